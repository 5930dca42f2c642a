/** Makes the evaluation of the chart and the report, from the computer's own and from championship ends. */
import { matchAt } from "../../shared/analysis/diagrams.ts";
import {
  asPeoplePlay,
  cluesFor,
  type Evaluation,
  prospects,
} from "../../shared/analysis/evaluation.ts";
import { describeError, isDoublesIn } from "../../shared/analysis/features.ts";
import type { Network } from "../../shared/analysis/network.ts";
import { type Networks, prospectsBy } from "../../shared/analysis/prospects.ts";
import { CHAMPIONSHIPS, inSeven, resultIndex, RESULTS } from "../../shared/analysis/winning.ts";
import { clamp, mean, round } from "../../shared/math.ts";
import { pick } from "../../shared/random.ts";
import type { RealEnd } from "./championships.ts";
import { type Example, Learner, untrained } from "./learner.ts";
import { teach } from "./skip.ts";

/**
 * Human error, in small misses. The doubles value predicts championship doubles best, and the fours value
 * gives as many steals as four players do.
 */
const HUMAN_ERROR = { doubles: 2.5, fours: 1.2 } as const;
/** The hidden layers, small enough to send to a phone. */
const HIDDEN = [32];
const COPYING = { lessons: 4_000_000, rates: [0.004, 0] } as const;
/** There are only a few thousand real ends, so the correction is one layer, and held close to none. */
const FITTING = { lessons: 1_000_000, rates: [0.002, 0], decay: 0.3 } as const;

/** Small networks that say what the computer's would, if the stones missed as people's do. */
export function atHumanError(
  own: Networks,
  examples: readonly Example[],
  random: () => number,
): Networks {
  const copied = examples.map(({ parity, features: given }) => {
    const features = given.slice();
    describeError(HUMAN_ERROR[isDoublesIn(features) ? "doubles" : "fours"], 0, features);
    const target = own[parity]!.run(features).slice();
    describeError(1, 0, features);
    return { parity, features, target };
  });
  const learners = own.map(() => new Learner(untrained(HIDDEN, random)));
  teach(learners, copied, COPYING.lessons, COPYING.rates, random);
  return learners.map(({ network }) => network);
}

export function correctionFor(
  networks: Networks,
  ends: readonly RealEnd[],
  random: () => number,
): Network {
  const examples = ends.flatMap(({ situations, result }) =>
    situations.map((situation) => {
      const prior = prospectsBy(networks, situation).slice();
      const target = Float32Array.from(RESULTS, (_, at) => Number(at === resultIndex(result)));
      return { parity: 0, features: cluesFor(situation, prior), prior, target };
    }),
  );
  const correction = untrained([], random, examples[0]!.features.length);
  correction.weights.fill(0);
  new Learner(correction, FITTING.decay).learn(
    () => pick(random, examples),
    FITTING.lessons,
    FITTING.rates,
  );
  return correction;
}

/**
 * The hammer team's leads, about as often as they occur. That team is mostly behind, having just been scored
 * on.
 */
const LEADS = [-4, -3, -2, -2, -1, -1, -1, -1, 0, 0, 0, 1, 1, 2];

/** What the networks expect of a four-player end before its first stone, over a spread of scores. */
export function expectedShares(networks: Networks): number[] {
  const starts = LEADS.flatMap((lead) =>
    [1, 2, 3, 4, 5, 6, 7, 8, 9].map((endsLeft) => {
      const match = matchAt({ rules: "world", stones: [], hammer: 1, thrown: 0, lead, endsLeft });
      return prospectsBy(networks, asPeoplePlay(match)).slice();
    }),
  );
  return RESULTS.map((_, at) => mean(starts.map((chances) => chances[at]!)));
}

export const leaningFor = (networks: Networks): number[] =>
  expectedShares(networks).map((share, at) => round(CHAMPIONSHIPS.fours.shares[at]! / share, 3));

/** The chances that were given to seven results, and the one that came about. */
interface Prediction {
  readonly chances: readonly number[];
  readonly actual: number;
}

export const predictionsOf = (evaluation: Evaluation, ends: readonly RealEnd[]): Prediction[] =>
  ends.flatMap(({ situations, result }) =>
    situations.map((situation) => ({
      chances: inSeven(prospects(situation, evaluation)),
      actual: clamp(result, -3, 3) + 3,
    })),
  );

export function summaryOf(predictions: readonly Prediction[]): string {
  const loss = mean(predictions.map(({ chances, actual }) => -Math.log(chances[actual]!)));
  const sure = predictions.filter(({ chances }) => Math.max(...chances) > 0.9);
  const right = sure.filter(({ chances, actual }) => chances[actual]! > 0.9);
  return `${predictions.length} positions, log-loss ${loss.toFixed(3)}; of ${sure.length} results rated over 90%, ${right.length} came about`;
}
