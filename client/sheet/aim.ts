/** The shot that this device is lining up. */
import type { Aimed } from "../../shared/curling/calls.ts";
import { BROOM_AREA, HOG_Y, type Point } from "../../shared/curling/sheet.ts";
import type { Curl } from "../../shared/curling/turns.ts";
import type { Ice } from "../../shared/ice/conditions.ts";
import { clamp, round } from "../../shared/math.ts";
import type { Weight } from "../../shared/weights.ts";

export interface Aim {
  /** Until the player places it, the broom stands where weight 7 finds the button. */
  readonly broom?: Point;
  readonly weight: Weight;
  readonly curl: Curl;
}

/** How far one nudge moves the broom, in metres. */
export const NUDGE = 0.02;

export const FIRST_AIM: Aim = { weight: "7", curl: "cw" };

export const aimedOn = ({ buttonBroom: { x, y } }: Ice, { broom, weight, curl }: Aim): Aimed => ({
  broom: broom ?? { x: curl === "cw" ? x : -x, y },
  weight,
  curl,
});

export const withBroom = (aim: Aim, { x, y }: Point): Aim => ({
  ...aim,
  broom: {
    x: clamp(round(x, 3), BROOM_AREA.left, BROOM_AREA.right),
    y: clamp(round(y, 3), BROOM_AREA.near, BROOM_AREA.far),
  },
});

export function nudged(ice: Ice, aim: Aim, dx: number, dy = 0): Aim {
  const { x, y } = aimedOn(ice, aim).broom;
  return withBroom(aim, { x: x + dx, y: y + dy });
}

/** A broom left far down the sheet would be out of sight, so it goes back to its first place. */
export const forNextShot = (aim: Aim): Aim =>
  aim.broom && aim.broom.y < HOG_Y ? { ...aim, broom: undefined } : aim;
