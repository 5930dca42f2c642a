/** Chooses a shot. The work is counted in forecasts and never in time, so a seed repeats. */
import type { Situation } from "../../shared/analysis/features.ts";
import { delivered, missOf, type Miss } from "../../shared/curling/calls.ts";
import { HALF_WIDTH } from "../../shared/curling/sheet.ts";
import { clamp, mean, round } from "../../shared/math.ts";
import { callFor, scan, spacingFor, type Candidate } from "./candidates.ts";
import { Trial } from "./trial.ts";

export interface Effort {
  /** For finding and weighing its own shots. */
  readonly forecasts: number;
  /** For working out the reply to each of the best, late in an end. */
  readonly replies: number;
}

export interface RatedShot {
  readonly shot: Candidate;
  /** For the team that throws, on average over its misses. */
  readonly score: number;
}

/** The share of the forecasts that goes on the scan. */
const SCAN_SHARE = 0.55;
/** The rest is split between rounds, each with fewer shots and more misses for each. */
const ROUNDS = [
  { keep: 32, nudge: false },
  { keep: 6, nudge: true },
  { keep: 5, nudge: false },
] as const;
/** Replies are looked at with this many stones left, the one being chosen among them. */
const LATE = { from: 3, shots: 4, misses: 16 } as const;
/** A last stone that has next to nothing to gain is thrown away, down one side. */
const THROUGH: readonly Candidate[] = [
  { weight: "control", curl: "cw", x: 2.2 },
  { weight: "control", curl: "ccw", x: -2.2 },
];
const NOT_WORTH_A_RISK = 0.005;
const GOLDEN = (Math.sqrt(5) - 1) / 2;

/** `count` misses that cover the bell evenly, in opposite pairs. Every shot is tried with the same. */
export function likelyMisses(spread: Miss, count: number, phase: number): Miss[] {
  const pairs = Math.max(1, Math.round(count / 2));
  return Array.from({ length: pairs }, (_, index) =>
    missOf(spread, (index + 0.5) / pairs, (phase + index * GOLDEN) % 1),
  ).flatMap(({ speed, line }) => [
    { speed, line },
    { speed: -speed, line: -line },
  ]);
}

const bestFirst = (shots: readonly RatedShot[]): RatedShot[] =>
  shots.toSorted((a, b) => b.score - a.score);

export const outcomesOf = (trial: Trial, shot: Candidate, misses: readonly Miss[]): Situation[] =>
  misses.map((miss) => trial.after(delivered(callFor(trial.ice, shot), miss)));

const weigh = (trial: Trial, shot: Candidate, misses: readonly Miss[]): RatedShot => ({
  shot,
  score: mean(outcomesOf(trial, shot, misses).map((next) => trial.score(next))),
});

const nudged = (shot: Candidate, by: number): Candidate => ({
  ...shot,
  x: round(clamp(shot.x + by, 0.01 - HALF_WIDTH, HALF_WIDTH - 0.01), 3),
});

/** `spreads` are the thrower's and then the other team's. `phase` is a random number from 0 to 1. */
export function chooseShot(
  trial: Trial,
  spreads: readonly [Miss, Miss],
  effort: Effort,
  phase: number,
): RatedShot {
  const best = shortlist(trial, spreads[0], effort.forecasts, phase);
  const { left } = trial.from;
  if (left === 1) {
    const misses = likelyMisses(spreads[0], LATE.misses, phase);
    return (
      THROUGH.map((shot) => weigh(trial, shot, misses)).find(
        ({ score }) => score > best[0]!.score - NOT_WORTH_A_RISK,
      ) ?? best[0]!
    );
  }
  if (effort.replies === 0 || left > LATE.from) return best[0]!;

  // The few replies correct the evaluation, which has been averaged over many more misses.
  const misses = likelyMisses(spreads[0], LATE.misses, phase);
  const each = effort.replies / (LATE.shots * LATE.misses);
  const corrected = best.slice(0, LATE.shots).map(({ shot, score }) => {
    const surprises = outcomesOf(trial, shot, misses).map(
      (next) =>
        -shortlist(new Trial(trial.ice, trial.rules, next), spreads[1], each, phase)[0]!.score -
        trial.score(next),
    );
    return { shot, score: score + mean(surprises) };
  });
  return bestFirst(corrected)[0]!;
}

/** The best few shots, no two alike, the best first. */
function shortlist(trial: Trial, spread: Miss, forecasts: number, phase: number): RatedShot[] {
  const spacing = spacingFor(trial.ice, SCAN_SHARE * forecasts);
  const perRound = ((1 - SCAN_SHARE) * forecasts) / ROUNDS.length;
  let shots: RatedShot[] = scan(trial, spread, spacing, phase).map((shot) => ({ shot, score: 0 }));

  for (const { keep, nudge } of ROUNDS) {
    // A small budget goes on fewer shots, since a shot tried with two misses is a guess.
    const kept = shots.slice(0, clamp(Math.floor(perRound / (nudge ? 24 : 8)), 2, keep));
    const offsets = nudge ? [-0.4 * spacing - 0.01, 0, 0.4 * spacing + 0.01] : [0];
    const misses = likelyMisses(spread, perRound / (kept.length * offsets.length), phase);
    shots = bestFirst(
      kept.map(
        ({ shot }) =>
          bestFirst(offsets.map((offset) => weigh(trial, nudged(shot, offset), misses)))[0]!,
      ),
    );
  }
  return shots;
}
