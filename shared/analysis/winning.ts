/** The chance of winning a match, from the start of an end. */
import { otherTeam } from "../curling/stones.ts";
import type { Match } from "../match/match.ts";
import { rulesOf, stonesInEnd } from "../match/rule-sets.ts";
import { pointsOf, totals } from "../match/scoring.ts";
import type { Settings } from "../match/settings.ts";
import { sum } from "../math.ts";

/** The results of an end that are told apart, as points for the team with hammer. */
export const RESULTS = [-4, -3, -2, -1, 0, 1, 2, 3, 4, 5] as const;
export const resultIndex = (points: number): number => Math.min(Math.max(points, -4), 5) + 4;

/**
 * How often each came about in 37,624 championship ends (mikecalc/curling-shot-metrics, MIT). That
 * source pools three or more; the split of those is our estimate.
 */
const CHAMPIONSHIP = [0.005, 0.015, 0.046, 0.143, 0.131, 0.344, 0.23, 0.065, 0.017, 0.004];
/** For the team with hammer when level in the last end, from the same source. */
const LEVEL_IN_LAST_END = 0.796;

const known = new Map<number, number>();

/** For the team with hammer, which is `lead` ahead with `ends` to play. */
export function chanceWithHammer(lead: number, ends: number, settings: Settings): number {
  const byDraw = settings.tiebreak === "draw";
  if (lead === 0 && ends <= 1 && !byDraw) return LEVEL_IN_LAST_END;
  if (ends <= 0) return (1 + Math.sign(lead)) / 2;
  // The number of stones tells doubles apart too.
  const key = 2 * (16 * (16 * lead + ends) + rulesOf({ settings }).stones) + Number(byDraw);
  if (!known.has(key)) {
    const chances = chancesAfter(lead, ends - 1, settings);
    known.set(key, sum(chances.map((chance, index) => chance * CHAMPIONSHIP[index]!)));
  }
  return known.get(key)!;
}

function chancesAfter(lead: number, endsAfter: number, settings: Settings): number[] {
  const rules = rulesOf({ settings });
  return RESULTS.map((points) => {
    // Where ends open with a choice, a blank passes the hammer.
    const keeps = points < 0 || (points === 0 && !rules.placed);
    const own = lead + Math.min(points, stonesInEnd(rules));
    return keeps
      ? chanceWithHammer(own, endsAfter, settings)
      : 1 - chanceWithHammer(0 - own, endsAfter, settings);
  });
}

/** The hammer team's chance of winning the match after each of the `RESULTS` of this end. */
export function stakesOf(match: Match): number[] {
  const total = totals(match.scoreboard);
  const lead = pointsOf(total, match.hammer) - pointsOf(total, otherTeam(match.hammer));
  const endsAfter = Math.max(0, match.settings.ends - match.end);
  return chancesAfter(lead, endsAfter, match.settings);
}

/** Keeps points worth having when the match is as good as decided. */
const PER_POINT = 0.002;

/** What each result is worth to the hammer team: the stakes, stretched to run from 0 to 1. */
export function worthOf(stakes: readonly number[]): number[] {
  const raw = stakes.map((chance, index) => chance + PER_POINT * index);
  return raw.map((value) => (value - raw[0]!) / (raw.at(-1)! - raw[0]!));
}
