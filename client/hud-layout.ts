/** Where things lie in the HUD, in CSS pixels. The scene draws by it, and buttons sit on it. */
import type { Snapshot } from "./net/snapshot.ts";

export const HUD = {
  /** On a big screen the box is taller than this, and all is drawn larger to match. */
  height: 116,
  margin: 10,
  /** The middles of the rows. */
  endsY: 12,
  teamY: { 1: 29, 2: 48 },
  markersY: 71,
  statusY: 99,
  scoreHeight: 60,
  menuWidth: 44,
  totalWidth: 34,
} as const;

const COLUMN = { min: 13, max: 30 } as const;

export interface Columns {
  /** The ends on show. In a very long match the earliest give way. */
  readonly ends: readonly number[];
  readonly left: number;
  readonly width: number;
}

export function scoreColumns(hudWidth: number, state: Snapshot): Columns {
  const left = Math.round(Math.min(130, Math.max(68, hudWidth * 0.2)));
  const room = hudWidth - left - HUD.totalWidth - HUD.menuWidth;
  const last = Math.max(state.settings.ends, state.end);
  const count = Math.max(1, Math.min(last, Math.floor(room / COLUMN.min)));
  return {
    ends: Array.from({ length: count }, (_, index) => last - count + 1 + index),
    left,
    width: Math.min(COLUMN.max, room / count),
  };
}
