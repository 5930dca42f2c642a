/** A keeper's rink, and the changes that they can ask for. Each is a pure function. Times are in ms since 1970. */
import type { FrozenRink, TourGame } from "../match/skill/rink-schema.ts";
import type { Tier } from "../match/skill/rink-terms.ts";
import { Refused } from "../problems.ts";
import { type Card, swapped } from "./curlers.ts";
import type { Mode } from "./games.ts";
import { founders, kitOf, randomFor } from "./newcomers.ts";
import type { Result } from "./result.ts";
import { drawSeason, type Season } from "./seasons.ts";
import { TUNING } from "./tuning.ts";

export interface OpenGame {
  readonly matchId: string;
  readonly code: string;
  /** It becomes `watch` when the game is handed to the skip. */
  readonly mode: Mode;
}

/** `left` were in hand at `at`. */
interface Watches {
  readonly left: number;
  readonly at: number;
}

export interface Rink extends Pick<FrozenRink, "name" | "colour" | "crest"> {
  readonly id: string;
  /** Never shown. Night ice is drawn from it. */
  readonly seed: string;
  /** From lead to fifth. While a draft is open, the one at its `vacancy` is missing. */
  readonly curlers: readonly Card[];
  readonly draft?: { readonly offer: readonly Card[]; readonly vacancy: number };
  readonly game?: OpenGame;
  readonly season: Season;
  readonly wins: number;
  readonly losses: number;
  /** Wins in a row: now, and at most. */
  readonly run: { readonly now: number; readonly best: number };
  readonly trophies: Readonly<Partial<Record<Tier, number>>>;
  /** Curlers who have left: `hall` has all who are in the Hall of Fame, and `greats` the five who did most. */
  readonly hall: readonly Card[];
  readonly greats: readonly Card[];
  readonly last?: Result;
  readonly watches: Watches;
  /** Since when the rink has been on night ice, and the minutes that it has `used` of that `day`. */
  readonly night?: { readonly since?: number; readonly day: number; readonly used: number };
}

/** `copies` are for its first draw. */
export function newRink(
  id: string,
  seed: string,
  name: string | undefined,
  copies: readonly FrozenRink[],
): Rink {
  const random = randomFor(seed, "founding");
  const kit = { ...kitOf(random), ...(name && { name }) };
  return {
    id,
    seed,
    ...kit,
    curlers: founders(random),
    season: drawSeason(random, "club", copies, kit.name),
    wins: 0,
    losses: 0,
    run: { now: 0, best: 0 },
    trophies: {},
    hall: [],
    greats: [],
    watches: { left: TUNING.watches.most, at: 0 },
  };
}

/** The rink as a game's record keeps it. The rink must have all five curlers. */
export const frozen = ({ id, name, colour, crest, wins, losses, curlers }: Rink): FrozenRink => ({
  id,
  name,
  colour,
  crest,
  games: wins + losses,
  curlers: curlers.map(({ id: own, name: called, face, rarity, ratings }) => ({
    id: own,
    name: called,
    face,
    rarity,
    ratings,
  })),
});

/** Throws `Refused` while a game or a draft is open. */
export function checkIdle({ game, draft }: Rink): void {
  if (game ?? draft) throw new Refused({ code: game ? "gameOpen" : "draftOpen" });
}

/** A game that is open keeps the order with which it began. */
export function inOrder(rink: Rink, ids: readonly string[]): Rink {
  if (rink.draft) throw new Refused({ code: "draftOpen" });
  const curlers = [...new Set(ids)].flatMap((id) => rink.curlers.filter((each) => each.id === id));
  if (ids.length !== rink.curlers.length || curlers.length !== ids.length)
    throw new Refused({ code: "notTheseCurlers" });
  return { ...rink, curlers };
}

/**
 * Signs a curler into the vacancy, or into `place`, whose holder then fills the vacancy. Asking twice does
 * no harm.
 */
export function withSigned(rink: Rink, id: string, place?: number): Rink {
  const { draft, ...rest } = rink;
  if (
    !draft &&
    rink.last?.offer?.some((each) => each.id === id) &&
    rink.curlers.some((each) => each.id === id)
  )
    return rink;
  const signed = draft?.offer.find((each) => each.id === id);
  if (!signed) throw new Refused({ code: "notOnOffer" });
  const { vacancy } = draft!;
  const curlers = swapped(rink.curlers.toSpliced(vacancy, 0, signed), vacancy, place ?? vacancy);
  return { ...rest, curlers };
}

export function watchesAt({ left, at }: Watches, now: number): Watches {
  const { most, every } = TUNING.watches;
  const gained = Math.max(0, Math.floor((now - at) / every));
  return left + gained >= most
    ? { left: most, at: now }
    : { left: left + gained, at: at + gained * every };
}

export function withWatchTaken(rink: Rink, now: number): Rink {
  const { left, at } = watchesAt(rink.watches, now);
  if (left > 0) return { ...rink, watches: { left: left - 1, at } };
  throw new Refused({
    code: "noWatches",
    minutes: Math.ceil((at + TUNING.watches.every - now) / 60_000),
  });
}

/** The next game of the rink's season, or a game against `friend` if one is given. */
export function nextGame(rink: Rink, friend?: FrozenRink): Omit<TourGame, "leaving"> {
  const { tier, round, rivals } = rink.season;
  const rinks = { 1: frozen(rink), 2: friend ?? rivals[round]! };
  return friend ? { tier, rinks } : { tier, round, rinks };
}
