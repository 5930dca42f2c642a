import { FEATURE_COUNT } from "./features.ts";
import { RESULTS } from "./winning.ts";

export const HIDDEN = 24;
const OUTPUTS = RESULTS.length;

/** Where each part lies in the one list of weights. Each layer has a last row for its biases. */
export const SECOND_LAYER = (FEATURE_COUNT + 1) * HIDDEN;
export const WEIGHT_COUNT = SECOND_LAYER + (HIDDEN + 1) * OUTPUTS;

/** From the features of a position to the chance of each result, through one hidden layer. */
export class Network {
  /** As of the latest `run`. */
  readonly hidden = new Float64Array(HIDDEN);
  private readonly chances = new Float64Array(OUTPUTS);

  constructor(readonly weights: Float64Array) {}

  /** The answer is overwritten by the next. */
  run(features: Float32Array): Float64Array {
    const { weights, hidden, chances } = this;
    for (let unit = 0; unit < HIDDEN; unit++)
      hidden[unit] = weights[FEATURE_COUNT * HIDDEN + unit]!;
    for (let input = 0; input < FEATURE_COUNT; input++) {
      const value = features[input]!;
      if (value === 0) continue;
      for (let unit = 0; unit < HIDDEN; unit++)
        hidden[unit]! += value * weights[input * HIDDEN + unit]!;
    }

    for (let out = 0; out < OUTPUTS; out++)
      chances[out] = weights[SECOND_LAYER + HIDDEN * OUTPUTS + out]!;
    for (let unit = 0; unit < HIDDEN; unit++) {
      const value = (hidden[unit] = Math.max(0, hidden[unit]!));
      if (value === 0) continue;
      for (let out = 0; out < OUTPUTS; out++)
        chances[out]! += value * weights[SECOND_LAYER + unit * OUTPUTS + out]!;
    }

    let sum = 0;
    for (let out = 0; out < OUTPUTS; out++) sum += chances[out] = Math.exp(chances[out]!);
    for (let out = 0; out < OUTPUTS; out++) chances[out]! /= sum;
    return chances;
  }
}
