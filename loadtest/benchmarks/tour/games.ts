/** Watched games, as the server plays them, between rinks whose ratings are set to order. */
import { playTurn } from "../../../shared/engine/unattended.ts";
import { advance, startMatch } from "../../../shared/match/advance.ts";
import type { FrozenRink, TourGame } from "../../../shared/match/skill/rink-schema.ts";
import {
  type Rating,
  RATINGS,
  type Ratings,
  TIERS,
} from "../../../shared/match/skill/rink-terms.ts";
import { pick, seeded } from "../../../shared/random.ts";
import { type MatchRecord, RECORD_VERSION } from "../../../shared/record/record.ts";
import { bestOrder, raised } from "../../../shared/tour/curlers.ts";
import { openingFor } from "../../../shared/tour/games.ts";
import { computersRink } from "../../../shared/tour/newcomers.ts";
import { TUNING } from "../../../shared/tour/tuning.ts";

export function watch(
  game: Omit<TourGame, "leaving">,
  seed: string,
  hammer: 1 | 2,
): { record: MatchRecord; won: boolean } {
  const secrets = { seed, version: RECORD_VERSION };
  const header = { ...secrets, ...openingFor(game, "watch"), hammer, id: seed, createdAt: "" };
  const actions: MatchRecord["actions"][number][] = [];
  let match = startMatch(header);
  while (match.phase !== "over") {
    const turn = playTurn({ match, secrets });
    actions.push(...turn);
    match = turn.reduce(advance, match);
  }
  return { record: { ...header, actions }, won: match.winner === 1 };
}

type Change = (rink: FrozenRink, side: 1 | -1) => FrozenRink;

/** Whether the first wins, of two copies of one rink that a `change` has set apart. */
function firstWins(number: number, change: Change, strength?: number): boolean {
  const random = seeded(number);
  const tier = pick(random, TIERS);
  const [least, most] = TUNING.tiers[tier].band;
  const rink = computersRink(random, strength ?? (least + most) / 2);
  const rinks = { 1: change(rink, 1), 2: change(rink, -1) };
  return watch({ tier, rinks }, `game ${number}`, random() < 0.5 ? 1 : 2).won;
}

const apartBy =
  (gaps: (rating: Rating) => number): Change =>
  (rink, side) => {
    const by = Object.fromEntries(
      RATINGS.map((each) => [each, (side * gaps(each)) / 2]),
    ) as Ratings;
    return { ...rink, curlers: rink.curlers.map((curler) => raised(curler, by)) };
  };

export const betterWins = (number: number, gap: number): boolean =>
  firstWins(
    number,
    apartBy(() => gap),
  );

/** Over every 64 games, each rating is ahead and behind with each mix of the others. */
export const isAhead = (number: number, rating: Rating): boolean =>
  ((number >> RATINGS.indexOf(rating)) & 1) === 1;

export const mixWins = (number: number, gap: number): boolean =>
  firstWins(
    number,
    apartBy((rating) => (isAhead(number, rating) ? gap : -gap)),
    65,
  );

export const shuffled = <Item>(items: readonly Item[], random: () => number): Item[] =>
  items
    .map((item) => ({ item, lot: random() }))
    .toSorted((a, b) => a.lot - b.lot)
    .map(({ item }) => item);

export const bestOrderWins = (number: number): boolean =>
  firstWins(number, (rink, side) => ({
    ...rink,
    curlers: side > 0 ? bestOrder(rink.curlers) : shuffled(rink.curlers, seeded(number)),
  }));
