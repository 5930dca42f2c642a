import { FEATURE_COUNT } from "../../shared/analysis/features.ts";
import { type Learned, Network, offsetsOf } from "../../shared/analysis/network.ts";
import { RESULTS } from "../../shared/analysis/winning.ts";
import { SearchNetwork } from "../../shared/computer/search-network.ts";
import { mean, round } from "../../shared/math.ts";

export interface Example {
  /** Which network the example is for: the stones left, modulo 2. */
  readonly parity: number;
  readonly features: Float32Array;
  /** The chance of each result. */
  readonly target: Float32Array;
  /** The starting chances, for a network that corrects them. */
  readonly prior?: Float32Array;
}

const BATCH = 128;
const ADAM = { momentum: 0.9, memory: 0.999 } as const;

export function untrained(
  hidden: readonly number[],
  random: () => number,
  inputs = FEATURE_COUNT,
): Network {
  const sizes = [inputs, ...hidden, RESULTS.length];
  const weights = Array.from({ length: offsetsOf(sizes).at(-1)! }, () => 0.3 * (random() - 0.5));
  return new Network({ sizes, weights });
}

export const toStore = ({ sizes, weights }: Network): Learned => ({
  sizes,
  weights: Array.from(weights, (weight) => round(weight, 3)),
});

/** The mean cross-entropy. */
export const lossOf = (networks: readonly Network[], examples: readonly Example[]): number =>
  mean(
    examples.map(({ parity, features, target }) =>
      networks[parity]!.run(features).reduce(
        (sum, chance, at) => sum - target[at]! * Math.log(chance + 1e-9),
        0,
      ),
    ),
  );

/** Lowers one network's cross-entropy, by Adam. */
export class Learner {
  private readonly gradient: Float64Array;
  private readonly drift: Float64Array;
  private readonly noise: Float64Array;
  private readonly blame: Float64Array[];
  private steps = 0;

  /** `decay` pulls every weight toward zero. */
  constructor(
    readonly network: Network,
    private readonly decay = 0.02,
  ) {
    if (network instanceof SearchNetwork) throw new Error("A SearchNetwork cannot be trained.");
    const zeros = (): Float64Array => new Float64Array(network.weights.length);
    [this.gradient, this.drift, this.noise] = [zeros(), zeros(), zeros()];
    this.blame = network.layers.map(({ length }) => new Float64Array(length));
  }

  /** Learns from `count` examples, at a rate that goes evenly from `from` to `to`. */
  learn(next: () => Example, count: number, [from, to]: readonly [number, number]): void {
    const { gradient, drift, noise } = this;
    const { weights } = this.network;
    for (let seen = 0; seen < count; seen += BATCH) {
      gradient.fill(0);
      for (let each = 0; each < BATCH; each++) this.addGradient(next());
      const rate = from + ((to - from) * seen) / count;
      const bias = Math.sqrt(1 - ADAM.memory ** ++this.steps) / (1 - ADAM.momentum ** this.steps);
      for (let index = 0; index < weights.length; index++) {
        const slope = gradient[index]! / BATCH;
        drift[index] = ADAM.momentum * drift[index]! + (1 - ADAM.momentum) * slope;
        noise[index] = ADAM.memory * noise[index]! + (1 - ADAM.memory) * slope * slope;
        const step = (bias * drift[index]!) / (Math.sqrt(noise[index]!) + 1e-8);
        weights[index]! -= rate * (step + this.decay * weights[index]!);
      }
    }
  }

  private addGradient({ features, target, prior }: Example): void {
    const { network, gradient, blame } = this;
    const { weights, layers, offsets } = network;
    const chances = network.run(features, prior);
    for (let out = 0; out < chances.length; out++)
      blame.at(-1)![out] = chances[out]! - target[out]!;
    for (let layer = layers.length - 1; layer >= 0; layer--) {
      const inputs = layer === 0 ? features : layers[layer - 1]!;
      const errors = blame[layer]!;
      const width = errors.length;
      if (layer > 0) blame[layer - 1]!.fill(0);
      for (let input = 0; input <= inputs.length; input++) {
        const value = input < inputs.length ? inputs[input]! : 1;
        if (value === 0) continue;
        const row = offsets[layer]! + input * width;
        for (let unit = 0; unit < width; unit++) gradient[row + unit]! += value * errors[unit]!;
        if (layer === 0 || input === inputs.length) continue;
        let sum = 0;
        for (let unit = 0; unit < width; unit++) sum += weights[row + unit]! * errors[unit]!;
        blame[layer - 1]![input] = sum;
      }
    }
  }
}
