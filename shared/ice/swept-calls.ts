/** Sweepers can only add weight, and take off more curl than they can add. So the computer throws a little light and narrow. */
import type { Call } from "../curling/calls.ts";
import { HALF_WIDTH } from "../curling/sheet.ts";
import { handOf } from "../curling/turns.ts";
import { clamp } from "../math.ts";
import { type Weight, weightOf } from "../weights.ts";
import type { Ice } from "./conditions.ts";

/** How light and narrow the throw is: `speed` in m/s, and `line` in metres at the broom. */
const LEFT = { speed: 0.012, line: 0.03 } as const;

function shifted({ broom, speed, curl }: Call, times: number): Call {
  const x = clamp(broom.x - times * handOf(curl) * LEFT.line, -HALF_WIDTH, HALF_WIDTH);
  return { broom: { ...broom, x }, speed: speed - times * LEFT.speed, curl };
}

export const leftToSweepers = (call: Call): Call => shifted(call, 1);

/** The weight that was called, whether or not something was left to the sweepers. */
export const weightCalled = ({ speeds }: Ice, speed: number): Weight | undefined =>
  weightOf(speed, speeds) ?? weightOf(speed + LEFT.speed, speeds);

export function callMeant(ice: Ice, call: Call): Call {
  const weight = weightCalled(ice, call.speed);
  if (!weight) return call;
  const meant = weightOf(call.speed, ice.speeds) ? call : shifted(call, -1);
  return { ...meant, speed: ice.speeds[weight] };
}
