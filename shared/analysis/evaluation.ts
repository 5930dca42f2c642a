/** How an end is likely to turn out, as learned from the computer's games against itself. */
import type { Team } from "../curling/stones.ts";
import { isDrawing } from "../match/button-draw.ts";
import type { Match } from "../match/match.ts";
import { rulesOf } from "../match/rule-sets.ts";
import { counters } from "../match/scoring.ts";
import { chanceInDraw } from "./button-odds.ts";
import { describe, FEATURE_COUNT, type Situation } from "./features.ts";
import learned from "./learned.json" with { type: "json" };
import { Network } from "./network.ts";
import { resultIndex, RESULTS, stakesOf, worthOf } from "./winning.ts";

/** For an even and an odd number of stones left: the hammer team throws when it is odd. */
export const NETWORKS = learned.map((weights) => new Network(Float64Array.from(weights)));

const CERTAIN = RESULTS.map((_, index) =>
  Float64Array.from(RESULTS, (__, other) => Number(other === index)),
);
const features = new Float32Array(FEATURE_COUNT);

export function situationOf(match: Match): Situation {
  const rules = rulesOf(match);
  return {
    stones: match.stones,
    hammer: match.hammer,
    left: 2 * rules.stones - match.thrown,
    protectedFor: Math.max(0, (rules.protection?.throws ?? 0) - match.thrown),
    worth: worthOf(stakesOf(match)),
  };
}

/** The chance of each of the `RESULTS`. The answer is overwritten by the next. */
export function prospects(situation: Situation): Float64Array {
  if (situation.left === 0) {
    const counting = counters(situation.stones);
    const sign = counting[0]?.team === situation.hammer ? 1 : -1;
    return CERTAIN[resultIndex(sign * counting.length)]!;
  }
  describe(situation, features);
  return NETWORKS[situation.left % 2]!.run(features);
}

export function weighted(chances: ArrayLike<number>, values: readonly number[]): number {
  let sum = 0;
  for (let index = 0; index < values.length; index++) sum += chances[index]! * values[index]!;
  return sum;
}

/** From 0 to 1, for the team with hammer. */
export const valueOf = (situation: Situation): number =>
  weighted(prospects(situation), situation.worth);

/** The chance that `team` wins, for a match in which the stones are at rest and placed. */
export function chanceOf(match: Match, team: Team): number {
  if (match.winner) return Number(match.winner === team);
  if (isDrawing(match)) return chanceInDraw(match, team);
  const forHammer = weighted(prospects(situationOf(match)), stakesOf(match));
  return team === match.hammer ? forHammer : 1 - forHammer;
}
