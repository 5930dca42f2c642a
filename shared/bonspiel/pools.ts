/** Filling the pools, and seeding the knockout that follows them. */
import { type Bonspiel, teamIn, VACANT } from "./bonspiel.ts";
import { advanceIn, knockoutRounds } from "./plan.ts";
import { spread } from "./slots.ts";
import { rowsOf } from "./table.ts";

/** Snake-wise: A, B, C, C, B, A, A and so on. */
export function intoPools(teams: readonly string[], count: number): string[][] {
  const poolAt = (at: number): number =>
    Math.min(at % (2 * count), 2 * count - 1 - (at % (2 * count)));
  return Array.from({ length: count }, (_, pool) =>
    teams.filter((_team, at) => poolAt(at) === pool),
  );
}

/** For each pool, those who go on, best first. The pool with the best winner comes first. */
export function qualifiersOf(event: Bonspiel): string[][] {
  const rows = rowsOf(event).filter(({ team }) => !teamIn(event, team).withdrawn);
  return [...new Set(rows.map(({ pool }) => pool))].map((pool) =>
    rows
      .filter((row) => row.pool === pool)
      .slice(0, advanceIn(event))
      .map(({ team }) => team),
  );
}

const ordersOf = (items: readonly number[]): number[][] =>
  items.length === 0
    ? [[]]
    : items.flatMap((item, at) => ordersOf(items.toSpliced(at, 1)).map((rest) => [item, ...rest]));

/**
 * Pool winners have the top seeds, runners-up the next, and so on. The bracket is cut into as many
 * sections as there are teams from a pool, and each of those goes into another section.
 */
export function seedsFromPools(event: Bonspiel): string[] {
  const [pools, advance] = [event.groups!.length, advanceIn(event)];
  const seeds = Array.from({ length: pools * advance }, () => VACANT);
  const order = spread(knockoutRounds(seeds.length));
  const sectionOf = (seed: number): number =>
    Math.floor((order.indexOf(seed) * advance) / order.length);
  const halfOf = (seed = 0): boolean => order.indexOf(seed) < order.length / 2;
  const free = new Set(seeds.keys());
  const bestFree = (place: number, section: number): number | undefined =>
    [...free].find((seed) => Math.floor(seed / pools) === place && sectionOf(seed) === section);

  for (const [rank, teams] of qualifiersOf(event).entries()) {
    // Each section and each place has as many seeds free as there are pools left, so there is always a way.
    const ways = ordersOf([...Array(advance).keys()])
      .map((sections) => sections.map((section, place) => bestFree(place, section)))
      .filter((way) => way[0] === rank && !way.includes(undefined));
    const way = ways.find(([first, second]) => halfOf(first) !== halfOf(second)) ?? ways[0]!;
    for (const [place, seed] of way.entries()) {
      free.delete(seed!);
      seeds[seed!] = teams[place] ?? VACANT;
    }
  }
  return seeds;
}
