/** The computer's part in a draw to the button. */
import { chanceOf } from "../analysis/evaluation.ts";
import { type Aimed, type Call, delivered, type Miss } from "../curling/calls.ts";
import { distanceToTee } from "../curling/sheet.ts";
import { CURLS } from "../curling/turns.ts";
import { callOn, type Ice } from "../ice/conditions.ts";
import { forecast } from "../ice/forecast.ts";
import { advance, nextStone } from "../match/advance.ts";
import type { Match } from "../match/match.ts";
import { iceOf } from "../match/settings.ts";
import { mean, round } from "../math.ts";
import { driftOf, finishOf } from "./candidates.ts";

/** On ice that runs long or short, a weight beside the 7 may be the one for the tee. */
const NEAR_THE_TEE = ["5", "6", "7", "8", "9"] as const;

/** The call that stops nearest the tee. */
export function drawToButton(ice: Ice): Aimed {
  const tried = CURLS.flatMap((curl) =>
    NEAR_THE_TEE.map((weight) => {
      const drift = driftOf(ice, weight, curl);
      const shot = { broom: { x: round(-drift, 3), y: 0 }, weight, curl };
      return { shot, distance: distanceToTee(finishOf(ice, callOn(ice, shot))) };
    }),
  );
  return tried.toSorted((a, b) => a.distance - b.distance)[0]!.shot;
}

/** The thrower's chance of winning the match with this call, over its likely `misses`. */
export function chanceAtButton(match: Match, call: Call, misses: readonly Miss[]): number {
  const { shot, turnTeam: team } = match;
  const sliding = advance(match, { type: "throw", shot, team, by: "", call });
  const chances = misses.map((miss) => {
    const stopped = forecast(iceOf(match), [], nextStone(match), delivered(call, miss));
    const after = advance(sliding, {
      type: "rest",
      outcome: { ...stopped, paths: [], hogToHog: 0 },
    });
    return chanceOf(after, team);
  });
  return mean(chances);
}
