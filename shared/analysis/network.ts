/** A network as it is stored. `sizes` are the sizes of its layers, from the inputs on. */
export interface Learned {
  readonly sizes: readonly number[];
  readonly weights: readonly number[];
}

/**
 * Where each layer starts in the flat list of weights, followed by that list's length. A layer has a row
 * for each input, and a row of biases.
 */
export function offsetsOf(sizes: readonly number[]): number[] {
  const offsets = [0];
  for (let layer = 1; layer < sizes.length; layer++)
    offsets.push(offsets.at(-1)! + (sizes[layer - 1]! + 1) * sizes[layer]!);
  return offsets;
}

/** The inputs that `addRows` is to add, as their rows of weights and their values. */
const rows = new Int32Array(1024);
const values = new Float64Array(rows.length);

/**
 * Adds each input's row of weights, times the input, to `sums`. The first row starts at index `at`. Most
 * inputs are zero, and are passed over. The rest are taken four at a time, which halves the time.
 */
export function addRows(
  weights: Float32Array,
  at: number,
  inputs: Float32Array,
  sums: Float64Array,
): void {
  const width = sums.length;
  let count = 0;
  for (let input = 0; input < inputs.length; input++) {
    rows[count] = at + input * width;
    values[count] = inputs[input]!;
    count += Number(inputs[input] !== 0);
  }
  for (; count % 4 !== 0; count++) values[count] = rows[count] = 0;

  for (let next = 0; next < count; next += 4) {
    const a = rows[next]!;
    const b = rows[next + 1]!;
    const c = rows[next + 2]!;
    const d = rows[next + 3]!;
    const p = values[next]!;
    const q = values[next + 1]!;
    const r = values[next + 2]!;
    const s = values[next + 3]!;
    for (let unit = 0; unit < width; unit++)
      sums[unit]! +=
        p * weights[a + unit]! +
        q * weights[b + unit]! +
        r * weights[c + unit]! +
        s * weights[d + unit]!;
  }
}

/** From the features of a position to the chance of each result, through layers of rectifiers. */
export class Network {
  readonly sizes: readonly number[];
  readonly offsets: readonly number[];
  readonly weights: Float32Array;
  /** The values of the layers after the inputs, as of the latest `run`. */
  readonly layers: readonly Float32Array[];
  private readonly sums: readonly Float64Array[];

  constructor({ sizes, weights }: Learned) {
    this.sizes = sizes;
    this.offsets = offsetsOf(sizes);
    this.weights = Float32Array.from(weights);
    this.layers = sizes.slice(1).map((size) => new Float32Array(size));
    this.sums = sizes.slice(1).map((size) => new Float64Array(size));
  }

  /** Gives each result's chance, by adjusting `prior` if there is one. The next call overwrites the answer. */
  run(features: Float32Array, prior?: Float32Array): Float32Array {
    const { layers } = this;
    let units = features;
    for (let layer = 0; layer < layers.length; layer++) {
      const sums = this.sumsOf(layer, units);
      const least = layer < layers.length - 1 ? 0 : -Infinity;
      units = layers[layer]!;
      for (let unit = 0; unit < units.length; unit++)
        units[unit] = sums[unit]! < least ? least : sums[unit]!;
    }

    let most = -Infinity;
    let sum = 0;
    for (let out = 0; out < units.length; out++) most = Math.max(most, units[out]!);
    for (let out = 0; out < units.length; out++)
      sum += units[out] = Math.exp(units[out]! - most) * (prior ? prior[out]! : 1);
    for (let out = 0; out < units.length; out++) units[out]! /= sum;
    return units;
  }

  /** What the units of a layer add up to, before they are rectified. */
  protected sumsOf(layer: number, inputs: Float32Array): Float64Array {
    const { weights, offsets } = this;
    const sums = this.sums[layer]!;
    const biases = offsets[layer + 1]! - sums.length;
    for (let unit = 0; unit < sums.length; unit++) sums[unit] = weights[biases + unit]!;
    addRows(weights, offsets[layer]!, inputs, sums);
    return sums;
  }
}
