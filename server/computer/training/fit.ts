import { FEATURE_COUNT } from "../../../shared/analysis/features.ts";
import {
  HIDDEN,
  SECOND_LAYER,
  WEIGHT_COUNT,
  type Network,
} from "../../../shared/analysis/network.ts";
import { RESULTS } from "../../../shared/analysis/winning.ts";

export interface Example {
  readonly features: Float32Array;
  /** The chance of each result. */
  readonly target: Float64Array;
}

const OUTPUTS = RESULTS.length;
const BATCH = 64;
const ADAM = { rate: 0.004, momentum: 0.9, memory: 0.999, decay: 0.01 } as const;

const zeros = (): Float64Array => new Float64Array(WEIGHT_COUNT);

/** Lowers the cross-entropy by Adam, at a rate that falls to nothing over the batches. */
export function fit(
  network: Network,
  examples: readonly Example[],
  batches: number,
  random: () => number,
): void {
  const { weights } = network;
  const [gradient, drift, noise] = [zeros(), zeros(), zeros()];
  for (let batch = 1; batch <= batches; batch++) {
    gradient.fill(0);
    for (let count = 0; count < BATCH; count++)
      addGradient(network, examples[Math.floor(random() * examples.length)]!, gradient);

    const rate = ADAM.rate * (1 - batch / batches);
    const bias = Math.sqrt(1 - ADAM.memory ** batch) / (1 - ADAM.momentum ** batch);
    for (let index = 0; index < WEIGHT_COUNT; index++) {
      const slope = gradient[index]! / BATCH;
      drift[index] = ADAM.momentum * drift[index]! + (1 - ADAM.momentum) * slope;
      noise[index] = ADAM.memory * noise[index]! + (1 - ADAM.memory) * slope * slope;
      weights[index]! -=
        rate *
        ((bias * drift[index]!) / (Math.sqrt(noise[index]!) + 1e-8) + ADAM.decay * weights[index]!);
    }
  }
}

function addGradient(
  network: Network,
  { features, target }: Example,
  gradient: Float64Array,
): void {
  const errors = network.run(features);
  for (let out = 0; out < OUTPUTS; out++) errors[out]! -= target[out]!;
  const { weights, hidden } = network;
  for (let unit = 0; unit <= HIDDEN; unit++) {
    const value = hidden[unit] ?? 1;
    if (value === 0) continue;
    let blame = 0;
    for (let out = 0; out < OUTPUTS; out++) {
      gradient[SECOND_LAYER + unit * OUTPUTS + out]! += value * errors[out]!;
      blame += weights[SECOND_LAYER + unit * OUTPUTS + out]! * errors[out]!;
    }
    if (unit === HIDDEN) continue;
    for (let input = 0; input < FEATURE_COUNT; input++)
      gradient[input * HIDDEN + unit]! += features[input]! * blame;
    gradient[FEATURE_COUNT * HIDDEN + unit]! += blame;
  }
}
