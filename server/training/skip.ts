/** Teaches the computer's own networks, by self-play. */
import { leftIn } from "../../shared/analysis/features.ts";
import type { Networks } from "../../shared/analysis/prospects.ts";
import { pick } from "../../shared/random.ts";
import { keepExamples } from "./examples.ts";
import { type Example, Learner, lossOf } from "./learner.ts";
import { playEnd } from "./self-play.ts";

/**
 * Networks learn `afresh`, or go `onward` from the shipped ones, gently and in long rounds so as to forget
 * nothing. A round is a twentieth of what has been played, from `least` to `most` ends. `rehearsals` is how
 * many examples are learned from for each new one. The last fit goes over all of them `passes` times.
 */
export const COURSES = {
  afresh: { least: 12, most: 150, rehearsals: 50, rate: 0.0015, passes: 40 },
  onward: { least: 800, most: 800, rehearsals: 10, rate: 0.0003, passes: 12 },
} as const;
type Course = (typeof COURSES)[keyof typeof COURSES];
const ROUND_SHARE = 0.05;
/**
 * The share of all examples, the latest, that are still learned from. One from early in an end rests
 * on what the networks knew then of all the stones after it, and so goes out of date sooner.
 */
const rememberedWith = (left: number): number => Math.max(0.2, 0.95 - 0.1 * left);
const POSITIONS_IN_END = 13;

/** Teaches `count` examples in all, shared between the two networks. */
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
  readonly course: Course;
  readonly networks: Networks;
  /** The examples of earlier runs, read from `file`. New ones are added to both. */
  readonly examples: Example[];
  readonly file: string;
  readonly random: () => number;
  /** Called after each round. */
  report(line: string): void;
}

export function playAndLearn(
  { course, networks, examples, file, random, report }: Run,
  ends: number,
): void {
  const learners = networks.map((network) => new Learner(network));
  for (let played = 0; played < ends;) {
    const size = Math.min(
      course.most,
      course.least + Math.floor((ROUND_SHARE * examples.length) / POSITIONS_IN_END),
    );
    const fresh = Array.from({ length: size }, () => playEnd(networks, random)).flat();
    const loss = lossOf(networks, fresh);
    played += size;
    keepExamples(file, fresh);
    examples.push(...fresh);
    teach(
      learners,
      remembered(examples),
      course.rehearsals * fresh.length,
      [course.rate, course.rate / 4],
      random,
    );
    report(
      `${played} ends, ${examples.length} positions in all, loss on new ones ${loss.toFixed(3)}`,
    );
  }
}

/** The last fit. It starts from `networks` that owe nothing to the early rounds' mistakes. */
export function fit(
  { passes, rate }: Course,
  networks: Networks,
  examples: readonly Example[],
  random: () => number,
): Networks {
  const learners = networks.map((network) => new Learner(network));
  teach(learners, examples, passes * examples.length, [2 * rate, 0], random);
  return networks;
}
