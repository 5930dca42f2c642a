/** What follows from a curler's ratings, and from a rink's order. */
import type { Curler } from "../match/skill/rink-schema.ts";
import { POSITIONS, RATINGS, type Ratings } from "../match/skill/rink-terms.ts";
import { clamp, mean, sum } from "../math.ts";
import { TUNING } from "./tuning.ts";

type Rated = Pick<Curler, "ratings">;
type Character = keyof typeof TUNING.characters;

/** A curler on a keeper's rink, with all that they have done there. */
export interface Card extends Curler {
  /** The games of their whole career, with those from before they came. */
  readonly age: number;
  readonly games: number;
  readonly wins: number;
  /** Their stones that were graded, and the points, from 0 to 4 each, that those got. */
  readonly shots: number;
  readonly points: number;
  readonly mvps: number;
  readonly shutouts: number;
  readonly marks: number;
}

export const ratingsBy = (value: (rating: keyof Ratings) => number): Ratings =>
  Object.fromEntries(
    RATINGS.map((each) => [each, clamp(Math.round(value(each)), 1, 99)]),
  ) as Ratings;

export const raised = <Who extends Rated>(curler: Who, by: Partial<Ratings>): Who => ({
  ...curler,
  ratings: ratingsBy((each) => curler.ratings[each] + (by[each] ?? 0)),
});

/** `place` is from 0, the lead, to 4, the fifth. */
export function overallAt({ ratings }: Rated, place: number): number {
  const weights = TUNING.positions[POSITIONS[place]!];
  const total = sum(RATINGS.map((each) => weights[each] * ratings[each]));
  return Math.round(total / sum(Object.values(weights)));
}

const totalOf = (curlers: readonly Rated[]): number => sum(curlers.map(overallAt));

export const strengthOf = (curlers: readonly Rated[]): number =>
  Math.round(mean(curlers.map(overallAt)));

export function characterOf({ ratings }: Rated): Character {
  const all = Object.keys(TUNING.characters) as Character[];
  const rated = (character: Character): number => ratings[TUNING.characters[character].rating];
  return all.reduce((best, each) => (rated(each) > rated(best) ? each : best));
}

/**
 * Sorts curlers so that the next to go is last: the lowest overall, then the lower Grit, then the id that
 * is first as text.
 */
export function bySafety<Who extends Curler>(curlers: readonly Who[]): Who[] {
  const overall = (curler: Who): number => overallAt(curler, curlers.indexOf(curler));
  return curlers.toSorted(
    (a, b) => overall(b) - overall(a) || b.ratings.grit - a.ratings.grit || (a.id < b.id ? 1 : -1),
  );
}

export const nextToGo = <Who extends Curler>(curlers: readonly Who[]): Who =>
  bySafety(curlers).at(-1)!;

export const swapped = <Who>(curlers: readonly Who[], a: number, b: number): Who[] =>
  curlers.with(a, curlers[b]!).with(b, curlers[a]!);

const ordersOf = <Who>(all: readonly Who[]): (readonly Who[])[] =>
  all.length < 2
    ? [all]
    : all.flatMap((first, at) => ordersOf(all.toSpliced(at, 1)).map((rest) => [first, ...rest]));

function strongest<Who extends Rated>(orders: readonly (readonly Who[])[]): readonly Who[] {
  const totals = orders.map(totalOf);
  return orders[totals.indexOf(Math.max(...totals))]!;
}

/** The order as it stands, unless another is stronger. */
export const bestOrder = <Who extends Rated>(curlers: readonly Who[]): readonly Who[] =>
  strongest(ordersOf(curlers));

/** The strongest order in which someone else would be the next to go, if there is one. */
export function savingOrder<Who extends Curler>(
  curlers: readonly Who[],
): readonly Who[] | undefined {
  const leaver = nextToGo(curlers);
  const saving = ordersOf(curlers).filter((order) => nextToGo(order) !== leaver);
  return saving.length > 0 ? strongest(saving) : undefined;
}

/** The rink with a `newcomer` where they do most. Whoever had that place moves to the `vacancy`. */
export function withBestFit<Who extends Rated>(
  four: readonly Who[],
  vacancy: number,
  newcomer: Who,
): readonly Who[] {
  const five = four.toSpliced(vacancy, 0, newcomer);
  return strongest([five, ...five.map((_, place) => swapped(five, vacancy, place))]);
}
