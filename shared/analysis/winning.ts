/** The chance of winning a match, from the start of an end. */
import { rulesOf, stonesInEnd } from "../match/rule-sets.ts";
import type { Settings } from "../match/settings-schema.ts";
import { clamp, sum } from "../math.ts";

/** The results of an end that are told apart, as points for the team with hammer. */
export const RESULTS = [-4, -3, -2, -1, 0, 1, 2, 3, 4, 5] as const;
export const resultIndex = (points: number): number => Math.min(Math.max(points, -4), 5) + 4;

/** Every count that an end can have. Once it is over, nothing need be pooled. */
export const COUNTS = Array.from({ length: 17 }, (_, at) => at - 8);
export const countIndex = (points: number): number => clamp(points, -8, 8) + 8;
/** Picks the figures for the `RESULTS` from a list that has one for each of the `COUNTS`. */
export const forResults = (figures: readonly number[]): number[] =>
  RESULTS.map((points) => figures[countIndex(points)]!);

/** How often each of the `RESULTS` came about, and how often hammer wins when level in the last end. */
export const CHAMPIONSHIPS = {
  /** 37,624 ends (mikecalc/curling-shot-metrics, MIT). It pools three or more; the split is our estimate. */
  fours: {
    shares: [0.005, 0.015, 0.046, 0.143, 0.131, 0.344, 0.23, 0.065, 0.017, 0.004],
    level: 0.796,
  },
  /** 3,657 ends (ritchi12/CurlR, CC0). Too few were level at the last, so that is the share that hammer scores. */
  doubles: {
    shares: [0.006, 0.027, 0.086, 0.215, 0.002, 0.317, 0.197, 0.095, 0.04, 0.015],
    level: 0.664,
  },
} as const;

/** The chances of the `RESULTS` as seven, from −3 or worse to 3 or more. */
export const inSeven = (chances: ArrayLike<number>): number[] =>
  [-3, -2, -1, 0, 1, 2, 3].map((points) =>
    sum(RESULTS.map((result, at) => (clamp(result, -3, 3) === points ? chances[at]! : 0))),
  );

const known = new Map<number, number>();

/** The hammer team's chance of winning, when it is `lead` ahead with `ends` to play. */
export function chanceWithHammer(lead: number, ends: number, settings: Settings): number {
  const byDraw = settings.tiebreak === "draw";
  const { shares, level } = CHAMPIONSHIPS[rulesOf({ settings }).placed ? "doubles" : "fours"];
  if (lead === 0 && ends <= 1 && !byDraw) return level;
  if (ends <= 0) return (1 + Math.sign(lead)) / 2;
  // The number of stones tells doubles apart too.
  const key = 2 * (16 * (16 * lead + ends) + rulesOf({ settings }).stones) + Number(byDraw);
  if (!known.has(key)) {
    const chances = chancesAfter(lead, ends - 1, settings);
    known.set(key, sum(chances.map((chance, index) => chance * shares[index]!)));
  }
  return known.get(key)!;
}

/** The hammer team's chance of winning the match after each of the `results` of an end. */
export function chancesAfter(
  lead: number,
  endsAfter: number,
  settings: Settings,
  results: readonly number[] = RESULTS,
): number[] {
  const rules = rulesOf({ settings });
  return results.map((points) => {
    // Where ends open with a choice, a blank passes the hammer.
    const keeps = points < 0 || (points === 0 && !rules.placed);
    const own = lead + Math.min(points, stonesInEnd(rules));
    return keeps
      ? chanceWithHammer(own, endsAfter, settings)
      : 1 - chanceWithHammer(0 - own, endsAfter, settings);
  });
}

/** Keeps points worth having when the match is as good as decided. */
const PER_POINT = 0.002;

/** What each of the `COUNTS` is worth to the hammer team: the stakes, stretched so that the `RESULTS` run from 0 to 1. */
export function worthOf(stakes: readonly number[]): number[] {
  const raw = stakes.map((chance, at) => chance + PER_POINT * (COUNTS[at]! - RESULTS[0]));
  const pooled = forResults(raw);
  return raw.map((value) => (value - pooled[0]!) / (pooled.at(-1)! - pooled[0]!));
}
