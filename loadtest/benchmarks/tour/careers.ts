/** Whole careers, through the Tour's own draws and aftermath. */
import { byTeam } from "../../../shared/curling/teams.ts";
import type { TourGame } from "../../../shared/match/skill/rink-schema.ts";
import { mean } from "../../../shared/math.ts";
import { pick, type Random, seeded } from "../../../shared/random.ts";
import { aftermath } from "../../../shared/tour/aftermath.ts";
import { bestOrder, nextToGo, overallAt, strengthOf } from "../../../shared/tour/curlers.ts";
import { openingFor } from "../../../shared/tour/games.ts";
import { type Review, reviewOf } from "../../../shared/tour/review.ts";
import { newRink, nextGame, type Rink, withSigned } from "../../../shared/tour/rink.ts";
import { oddsOf } from "../../../shared/tour/seasons.ts";
import { shuffled, watch } from "./games.ts";

type Referee = (game: TourGame, seed: string, random: Random) => Review;

export const onTheIce: Referee = (game, seed, random) =>
  reviewOf(watch(game, seed, random() < 0.5 ? 1 : 2).record);

/** Of the games that are won. */
const SHUTOUTS = 0.15;

/** Thousands of times as fast. */
export const byTheOdds: Referee = ({ rinks }, _seed, random) => {
  const won = random() < oddsOf(strengthOf(rinks[1].curlers) - strengthOf(rinks[2].curlers));
  const score = won ? ([4, random() < SHUTOUTS ? 0 : 2] as const) : ([2, 4] as const);
  return { won, score, conceded: false, played: false, showings: byTeam(() => []) };
};

/** Gives the rink ready for its next game. */
type Keeper = (rink: Rink, random: Random) => Rink;

export const careful: Keeper = (rink) =>
  (rink.draft?.offer.map(({ id }) => withSigned(rink, id)) ?? [rink])
    .map((each) => ({ ...each, curlers: bestOrder(each.curlers) }))
    .toSorted((a, b) => mean(b.curlers.map(overallAt)) - mean(a.curlers.map(overallAt)))[0]!;

export const careless: Keeper = (rink, random) => {
  const signed = rink.draft ? withSigned(rink, pick(random, rink.draft.offer).id) : rink;
  return { ...signed, curlers: shuffled(signed.curlers, random) };
};

export interface Career {
  /** The games after which the first trophy and the world's were won. */
  readonly first: number;
  readonly last: number;
  /** After each game: whether the newest curler was the next to go, and the rink's strength. */
  readonly newestGoes: readonly boolean[];
  readonly strengths: readonly number[];
}

const GAMES = { least: 60, most: 400 } as const;

export function career(number: number, keeper: Keeper, referee: Referee): Career {
  const random = seeded(number);
  let rink = keeper(newRink("rink", `rink ${number}`, undefined, []), random);
  let [first, last] = [Infinity, Infinity];
  const [newestGoes, strengths]: [boolean[], number[]] = [[], []];
  for (let games = 1; games <= (last < Infinity ? GAMES.least : GAMES.most); games++) {
    const seed = `career ${number} game ${games}`;
    const game = openingFor(nextGame(rink), "watch").tour!;
    rink = keeper(
      aftermath(rink, { matchId: seed, seed, game, review: referee(game, seed, random) }, []),
      random,
    );
    if (rink.trophies.club) first = Math.min(first, games);
    if (rink.trophies.world) last = Math.min(last, games);
    newestGoes.push(nextToGo(rink.curlers).games === 0);
    strengths.push(strengthOf(rink.curlers));
  }
  return { first, last, newestGoes, strengths };
}
