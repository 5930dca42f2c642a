/** How fast a throw is played out. Pace chooses when a step is run, never what it does. */
import { HACK, HOG_Y } from "../curling/sheet.ts";
import { lerp, progress } from "../math.ts";
import { isDrawing } from "./button-draw.ts";
import type { Match } from "./match.ts";
import type { Settings } from "./settings-schema.ts";

/** The brisk pace starts slowly enough that the stone is seen to leave the hack. */
const BRISK = { hack: 1.5, approach: 11, house: 2.5 } as const;
const AT_Y = { fullSpeed: HACK.y + 7, easing: -15, eased: HOG_Y + 0.5 } as const;

/** Seconds of play per second of watching, once the thrown stone has reached `y`. */
export function paceAt({ pace, sweeping }: Pick<Settings, "pace" | "sweeping">, y: number): number {
  if (pace === "real") return 1;
  // Any faster, and a sweeper would be acting on ice that the stone had left metres behind.
  if (sweeping) return BRISK.house;
  return y < AT_Y.fullSpeed
    ? lerp(BRISK.hack, BRISK.approach, progress(HACK.y, AT_Y.fullSpeed, y))
    : lerp(BRISK.approach, BRISK.house, progress(AT_Y.easing, AT_Y.eased, y));
}

/** Whether the last stone left a score or a measure, which people need a moment to read. */
export const followsResult = (match: Match): boolean =>
  match.lastShot !== undefined && (match.thrown === 0 || isDrawing(match));
