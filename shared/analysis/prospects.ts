/** How an end is likely to turn out, by a pair of networks. */
import { countFor } from "../match/scoring.ts";
import { describe, FEATURE_COUNT } from "./features.ts";
import type { Network } from "./network.ts";
import type { Situation } from "./situation.ts";
import { countIndex, resultIndex, RESULTS } from "./winning.ts";

/** Two networks: one for an even number of stones left, and one for an odd number. */
export type Networks = readonly Network[];

const CERTAIN = RESULTS.map((_, index) =>
  Float32Array.from(RESULTS, (__, other) => Number(other === index)),
);
const features = new Float32Array(FEATURE_COUNT);

/** What the hammer team would score if the end stopped now. A steal is negative. */
export const countIn = ({ stones, terms }: Situation): number => countFor(terms.hammer, stones);

/** The chance of each of the `RESULTS`. The next call overwrites the answer. */
export function prospectsBy(networks: Networks, situation: Situation): Float32Array {
  if (situation.left === 0) return CERTAIN[resultIndex(countIn(situation))]!;
  describe(situation, features);
  return networks[situation.left % 2]!.run(features);
}

export function weighted(chances: Float32Array, values: readonly number[]): number {
  let sum = 0;
  for (let index = 0; index < values.length; index++) sum += chances[index]! * values[index]!;
  return sum;
}

/**
 * The hammer team's expected `figure`, from the `chances` of the `RESULTS`, or from the count itself after
 * the last stone.
 */
export const expected = (
  figure: "stakes" | "worth",
  situation: Situation,
  chances: Float32Array,
): number =>
  situation.left === 0
    ? situation.terms.final[figure][countIndex(countIn(situation))]!
    : weighted(chances, situation.terms[figure]);
