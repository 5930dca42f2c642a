/**
 * Finds the shots worth a closer look. For each weight and turn it scans the broom across the sheet,
 * and blurs the results by the thrower's error, so that a narrow success counts for little.
 */
import { CURLS, type Call, type Curl, type Miss } from "../../shared/curling/calls.ts";
import { HACK, HALF_WIDTH } from "../../shared/curling/sheet.ts";
import { forecast } from "../../shared/ice/forecast.ts";
import { SPEED_TABLE, WEIGHTS, type Weight } from "../../shared/weights.ts";
import type { Trial } from "./trial.ts";

/** A shot with the broom on the tee line, at `x`. */
export interface Candidate {
  readonly weight: Weight;
  readonly curl: Curl;
  readonly x: number;
}

export const callOf = ({ weight, curl, x }: Candidate): Call => ({
  broom: { x, y: 0 },
  speed: SPEED_TABLE[weight],
  curl,
});

/** How far each weight curls by the time it stops or reaches the back line, in metres. */
export const CURL_OF = Object.fromEntries(
  WEIGHTS.map((weight) => {
    const { stones, out } = forecast([], { team: 1, n: 1 }, callOf({ weight, curl: "cw", x: 0 }));
    return [weight, (stones[0] ?? out[0])!.x];
  }),
) as Readonly<Record<Weight, number>>;

/** No stone is aimed to finish further than this from the centre line, in metres. */
const USEFUL = 2.05;
const LANES = WEIGHTS.flatMap((weight) =>
  CURLS.map((curl) => {
    const drift = (curl === "cw" ? 1 : -1) * CURL_OF[weight];
    const from = Math.max(-USEFUL - drift, 0.02 - HALF_WIDTH);
    const to = Math.min(USEFUL - drift, HALF_WIDTH - 0.02);
    return { weight, curl, from, to };
  }),
);
const SCANNED = LANES.reduce((sum, { from, to }) => sum + to - from, 0);

/** The distance between neighbouring brooms in a scan of so many forecasts. */
export const spacingFor = (forecasts: number): number => SCANNED / forecasts;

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

  const peaks = LANES.flatMap(({ weight, curl, from, to }) => {
    const shots = Array.from({ length: Math.floor((to - from) / spacing) }, (_, step) => ({
      weight,
      curl,
      x: from + (step + phase) * spacing,
    }));
    const scores = shots.map((shot) => trial.score(trial.after(callOf(shot))));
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
