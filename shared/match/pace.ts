/** How fast a throw is played out. Pace chooses when a step is run, never what it does. */
import { HOG_Y } from "../curling/sheet.ts";
import { lerp, progress } from "../math.ts";
import type { Pace } from "./settings.ts";

const BRISK = { approach: 10, house: 2.5, easeFromY: -15, easeToY: HOG_Y + 0.5 } as const;

/** Seconds of play per second of watching, once the thrown stone has reached `y`. */
export function paceAt(pace: Pace, y: number): number {
  if (pace === "real") return 1;
  return lerp(BRISK.approach, BRISK.house, progress(BRISK.easeFromY, BRISK.easeToY, y));
}
