/** Where a moving stone will stop, as a sweeper would judge it: roughly at first, and better as it comes. */
import { BACK_LINE_Y } from "../../shared/curling/sheet.ts";
import { delivered } from "../../shared/curling/calls.ts";
import { stoneAmong, type Stone } from "../../shared/curling/stones.ts";
import type { Shot } from "../../shared/match/match.ts";

export interface Band {
  readonly from: number;
  readonly to: number;
}

/** Half its width, in metres: the least, and what each metre still to go adds. */
const DOUBT = { least: 0.1, perMetre: 0.026 } as const;

/** The truth is somewhere in it, and seldom in its middle. A hit has none. */
export function bandOf(
  shot: Shot,
  stones: readonly Stone[],
  stopsAt: number | undefined,
): Band | undefined {
  const stone = stoneAmong(stones, shot);
  if (!stone || stopsAt === undefined || stopsAt > BACK_LINE_Y + 3) return undefined;
  const doubt = DOUBT.perMetre * Math.max(0, stopsAt - stone.y);
  // The same for everyone who watches this stone.
  const bias = 0.7 * Math.sin(9973 * delivered(shot.call, shot.miss).speed + shot.n);
  const middle = stopsAt + bias * doubt;
  return { from: middle - DOUBT.least - doubt, to: middle + DOUBT.least + doubt };
}
