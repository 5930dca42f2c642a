/** The shot that this device is lining up. */
import type { Call, Curl } from "../../shared/curling/calls.ts";
import { BROOM_AREA, HOG_Y, type Point } from "../../shared/curling/sheet.ts";
import { clamp, round } from "../../shared/math.ts";
import { BUTTON_BROOM, SPEED_TABLE, type Weight } from "../../shared/weights.ts";

export interface Aim {
  /** Until the player places it, the broom stands where weight 7 finds the button. */
  readonly broom?: Point;
  readonly weight: Weight;
  readonly curl: Curl;
}

/** In metres. */
export const NUDGE = 0.02;

export const FIRST_AIM: Aim = { weight: "7", curl: "cw" };

export const broomOf = ({ broom, curl }: Aim): Point =>
  broom ?? (curl === "cw" ? BUTTON_BROOM : { ...BUTTON_BROOM, x: -BUTTON_BROOM.x });

export const callOf = (aim: Aim): Call => ({
  broom: broomOf(aim),
  speed: SPEED_TABLE[aim.weight],
  curl: aim.curl,
});

export const withBroom = (aim: Aim, { x, y }: Point): Aim => ({
  ...aim,
  broom: {
    x: clamp(round(x, 3), BROOM_AREA.left, BROOM_AREA.right),
    y: clamp(round(y, 3), BROOM_AREA.near, BROOM_AREA.far),
  },
});

export function nudged(aim: Aim, direction: -1 | 1): Aim {
  const { x, y } = broomOf(aim);
  return withBroom(aim, { x: x + direction * NUDGE, y });
}

/** A broom left far down the sheet would be out of sight, so it goes back to its first place. */
export const forNextShot = (aim: Aim): Aim =>
  broomOf(aim).y < HOG_Y ? { ...aim, broom: undefined } : aim;
