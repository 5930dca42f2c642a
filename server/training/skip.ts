/** Teaches the computer's own networks, by self-play. */
import { leftIn } from "../../shared/analysis/features.ts";
import type { Networks } from "../../shared/analysis/prospects.ts";
import { pick } from "../../shared/random.ts";
import { keepExamples } from "./examples.ts";
import { type Example, Learner, lossOf, untrained } from "./learner.ts";
import { playEnd } from "./self-play.ts";

/** A round is a twentieth of what has been played, in ends, since what early ones teach is soon out of date. */
const ROUND = { share: 0.05, least: 12, most: 150 } as const;
/**
 * The share of all examples, the latest, that are still learned from. One from early in an end rests
 * on what the networks knew then of all the stones after it, and so goes out of date sooner.
 */
const rememberedWith = (left: number): number => Math.max(0.2, 0.95 - 0.1 * left);
/** For each new example, so many are learned from. */
const REHEARSALS = 50;
const RATE = 0.0015;
const FINAL = { hidden: [64, 32], passes: 40, rates: [0.003, 0] as const };
const POSITIONS_IN_END = 13;

/** `count` examples in all, shared between the two networks. */
export function teach(
  learners: readonly Learner[],
  examples: readonly Example[],
  count: number,
  rates: readonly [number, number],
  random: () => number,
): void {
  for (const [parity, learner] of learners.entries()) {
    const own = examples.filter((example) => example.parity === parity);
    learner.learn(() => pick(random, own), count / 2, rates);
  }
}

export const remembered = (examples: readonly Example[]): Example[] =>
  examples.filter(
    ({ features }, at) => at >= examples.length * (1 - rememberedWith(leftIn(features))),
  );

interface Run {
  readonly networks: Networks;
  /** Those of earlier runs, from `file`. New ones are added to both. */
  readonly examples: Example[];
  readonly file: string;
  readonly random: () => number;
  /** After each round. */
  report(line: string): void;
}

export function playAndLearn(
  { networks, examples, file, random, report }: Run,
  ends: number,
): void {
  const learners = networks.map((network) => new Learner(network));
  for (let played = 0; played < ends;) {
    const size = Math.min(
      ROUND.most,
      ROUND.least + Math.floor((ROUND.share * examples.length) / POSITIONS_IN_END),
    );
    const fresh = Array.from({ length: size }, () => playEnd(networks, random)).flat();
    const loss = lossOf(networks, fresh);
    played += size;
    keepExamples(file, fresh);
    examples.push(...fresh);
    teach(learners, remembered(examples), REHEARSALS * fresh.length, [RATE, RATE / 4], random);
    report(
      `${played} ends, ${examples.length} positions in all, loss on new ones ${loss.toFixed(3)}`,
    );
  }
}

/** New networks, which owe nothing to the early rounds' mistakes. */
export function afresh(
  examples: readonly Example[],
  random: () => number,
  hidden = FINAL.hidden,
): Networks {
  const learners = [0, 1].map(() => new Learner(untrained(hidden, random)));
  teach(learners, examples, FINAL.passes * examples.length, FINAL.rates, random);
  return learners.map(({ network }) => network);
}
