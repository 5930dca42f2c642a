/**
 * Finds the shots worth a closer look. For each weight and turn it scans the broom across the sheet,
 * and blurs the results by the thrower's error, so that a narrow success counts for little.
 */
import { CURLS, type Call, type Curl, type Miss } from "../../shared/curling/calls.ts";
import { HACK, HALF_WIDTH } from "../../shared/curling/sheet.ts";
import type { Ice } from "../../shared/ice/conditions.ts";
import { forecast } from "../../shared/ice/forecast.ts";
import { WEIGHTS, type Weight } from "../../shared/weights.ts";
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

/** How far to the right a shot curls by the time it stops or reaches the back line, in metres. */
export function driftOf(ice: Ice, weight: Weight, curl: Curl): number {
  const call = callFor(ice, { weight, curl, x: 0 });
  const { stones, out } = forecast(ice, [], { team: 1, n: 1 }, call);
  return (stones[0] ?? out[0])!.x;
}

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

/** The distance between neighbouring brooms in a scan of so many forecasts. */
export const spacingFor = (ice: Ice, forecasts: number): number =>
  lanesOn(ice).reduce((sum, { from, to }) => sum + to - from, 0) / forecasts;

/** No more than this many peaks come from one weight and turn, so that the choice stays wide. */
const PEAKS_PER_LANE = 3;

/** The most promising first. `phase`, from 0 to 1, shifts the grid of brooms. */
export function scan(trial: Trial, spread: Miss, spacing: number, phase: number): Candidate[] {
  const sideways = (spread.line * -HACK.y) / spacing;
  const span = Math.ceil(2 * sideways);
  const kernel = Array.from({ length: 2 * span + 1 }, (_, index) =>
    Math.exp(-(((index - span) / sideways) ** 2) / 2),
  );
  const mass = kernel.reduce((sum, each) => sum + each);

  const peaks = lanesOn(trial.ice).flatMap(({ weight, curl, from, to }) => {
    const shots = Array.from({ length: Math.floor((to - from) / spacing) }, (_, step) => ({
      weight,
      curl,
      x: from + (step + phase) * spacing,
    }));
    const scores = shots.map((shot) => trial.score(trial.after(callFor(trial.ice, shot))));
    const blurred = scores.map(
      (own, step) =>
        kernel.reduce(
          (sum, share, index) => sum + share * (scores[step + index - span] ?? own),
          0,
        ) / mass,
    );
    return shots
      .map((shot, step) => ({ shot, score: blurred[step]! }))
      .filter(
        ({ score }, step) =>
          score > (blurred[step - 1] ?? -Infinity) && score >= (blurred[step + 1] ?? -Infinity),
      )
      .toSorted((a, b) => b.score - a.score)
      .slice(0, PEAKS_PER_LANE);
  });
  return peaks.toSorted((a, b) => b.score - a.score).map(({ shot }) => shot);
}
