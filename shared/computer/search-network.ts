import { addRows, type Learned, Network } from "../analysis/network.ts";

/**
 * Weights and features are cut to whole multiples of 1 / `GRID`, so that adding up their products rounds
 * nothing. An answer then never depends on what was asked before it, and a seed repeats.
 */
const GRID = 2 ** 20;

/** This makes NaN zero, or one would stay in the sums for good. */
const snapped = (value: number): number => ((value * GRID) | 0) / GRID;

/**
 * A network whose weights are final, so it cannot be trained. In a search, one position differs from the last
 * in about a fifth of its features, so this keeps the first layer's sums and adds only the differences, as
 * chess engines do.
 */
export class SearchNetwork extends Network {
  /** The features of the latest `run`, and the first layer's sums for them. */
  private readonly features: Float32Array;
  private readonly firstSums: Float64Array;
  private readonly differences: Float32Array;

  constructor({ sizes, weights }: Learned) {
    super({ sizes, weights: weights.map(snapped) });
    this.features = new Float32Array(sizes[0]!);
    this.differences = new Float32Array(sizes[0]!);
    this.firstSums = super.sumsOf(0, this.features);
  }

  protected override sumsOf(layer: number, inputs: Float32Array): Float64Array {
    if (layer > 0) return super.sumsOf(layer, inputs);
    const { features, differences } = this;
    for (let at = 0; at < inputs.length; at++) {
      const feature = snapped(inputs[at]!);
      differences[at] = feature - features[at]!;
      features[at] = feature;
    }
    addRows(this.weights, 0, differences, this.firstSums);
    return this.firstSums;
  }
}
