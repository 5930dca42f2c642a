/**
 * Finds the shots worth a closer look. For each weight and turn it scans the broom across the sheet,
 * and blurs the results by the thrower's error, so that a narrow success counts for little.
 */
import type { Call, Miss } from "../curling/calls.ts";
import { HACK, HALF_WIDTH, type Point } from "../curling/sheet.ts";
import { type Curl, CURLS } from "../curling/turns.ts";
import type { Ice } from "../ice/conditions.ts";
import { forecast } from "../ice/forecast.ts";
import { clamp, lerp } from "../math.ts";
import { type Weight, WEIGHTS } from "../weights.ts";
import type { Trial } from "./trial.ts";

/** A shot with the broom on the tee line, at `x`. */
export interface Candidate {
  readonly weight: Weight;
  readonly curl: Curl;
  readonly x: number;
}

export const callFor = (ice: Ice, { weight, curl, x }: Candidate): Call => ({
  broom: { x, y: 0 },
  speed: ice.speeds[weight],
  curl,
});

/** Where a stone stops on an empty sheet, or leaves it. */
export function finishOf(ice: Ice, call: Call): Point {
  const { stones, out } = forecast(ice, [], { team: 1, n: 1 }, call);
  return stones[0] ?? out[0]!;
}

/** How far to the right a shot curls by the time it stops or reaches the back line, in metres. */
export const driftOf = (ice: Ice, weight: Weight, curl: Curl): number =>
  finishOf(ice, callFor(ice, { weight, curl, x: 0 })).x;

/** No stone is aimed to finish further than this from the centre line, in metres. */
const USEFUL = 2.05;

/** For one weight and turn, the brooms that are worth trying. */
type Lane = Omit<Candidate, "x"> & { readonly from: number; readonly to: number };
const known = new WeakMap<Ice, Lane[]>();

function lanesOn(ice: Ice): Lane[] {
  const lanes =
    known.get(ice) ??
    WEIGHTS.flatMap((weight) =>
      CURLS.map((curl) => {
        const drift = driftOf(ice, weight, curl);
        const from = Math.max(-USEFUL - drift, 0.02 - HALF_WIDTH);
        const to = Math.min(USEFUL - drift, HALF_WIDTH - 0.02);
        return { weight, curl, from, to };
      }),
    );
  known.set(ice, lanes);
  return lanes;
}

/** The distance between neighbouring brooms in a scan that makes this many `forecasts`. */
export const spacingFor = (ice: Ice, forecasts: number): number =>
  lanesOn(ice).reduce((sum, { from, to }) => sum + to - from, 0) / forecasts;

/** No more than this many peaks come from one weight and turn, so that the choice stays wide. */
const PEAKS_PER_LANE = 3;
/** A smaller difference than this is rounding. */
const FLAT = 1e-9;

/** Brooms this far apart cannot both miss a stone that lies between them, in metres. */
const STRIDE = 0.45;

export interface RatedShot {
  readonly shot: Candidate;
  /** The shot's score for the team that throws, averaged over its misses. */
  readonly score: number;
}

/** Scores each shot. Between two shots that touch nothing, scores are interpolated without a forecast. */
function scoresAlong(trial: Trial, shots: readonly Candidate[], spacing: number): number[] {
  const scores: number[] = [];
  const touches = (step: number): boolean => {
    const outcome = trial.outcome(callFor(trial.ice, shots[step]!));
    scores[step] = trial.score(trial.after(outcome));
    return outcome.contacts.length > 0;
  };
  const stride = clamp(Math.floor(STRIDE / spacing), 1, 4);
  for (let from = 0, touched = touches(0); from < shots.length - 1; from += stride) {
    const to = Math.min(from + stride, shots.length - 1);
    const before = touched;
    touched = touches(to);
    for (let step = from + 1; step < to; step++) {
      if (before || touched) touches(step);
      else scores[step] = lerp(scores[from]!, scores[to]!, (step - from) / (to - from));
    }
  }
  return scores;
}

/** `phase`, from 0 to 1, shifts the grid of brooms. */
export function scan(trial: Trial, spread: Miss, spacing: number, phase: number): RatedShot[] {
  const sideways = (spread.line * -HACK.y) / spacing;
  const span = Math.ceil(2 * sideways);
  const kernel = Array.from({ length: 2 * span + 1 }, (_, index) =>
    Math.exp(-(((index - span) / sideways) ** 2) / 2),
  );
  const mass = kernel.reduce((sum, each) => sum + each);

  return lanesOn(trial.ice).flatMap(({ weight, curl, from, to }) => {
    const shots: Candidate[] = [];
    for (let x = from + phase * spacing; x < to; x += spacing) shots.push({ weight, curl, x });
    const scores = scoresAlong(trial, shots, spacing);
    const blurred = scores.map((own, step) => {
      let total = 0;
      for (let index = 0; index < kernel.length; index++) {
        const beside = step + index - span;
        total += kernel[index]! * (beside < 0 || beside >= scores.length ? own : scores[beside]!);
      }
      return total / mass;
    });
    const peaks: RatedShot[] = [];
    for (const [step, score] of blurred.entries()) {
      const rises = step === 0 || score > blurred[step - 1]! + FLAT;
      if (rises && (step === blurred.length - 1 || score >= blurred[step + 1]! - FLAT))
        peaks.push({ shot: shots[step]!, score });
    }
    return bestFirst(peaks).slice(0, PEAKS_PER_LANE);
  });
}

export const bestFirst = <Rated extends RatedShot>(shots: readonly Rated[]): Rated[] =>
  shots.toSorted((a, b) => b.score - a.score);
