/** Where things lie in the HUD, in CSS pixels. The scene draws by it, and buttons sit on it. */
import { clamp } from "../../../shared/math.ts";
import type { MatchView } from "../../../shared/protocol/match-view.ts";
import { lastColumn } from "../match-state.ts";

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

const COLUMN = { min: 13, roomy: 22, max: 30 } as const;
/** About the width of a letter in a team's name, at its full size and in small print. */
const LETTER = { full: 8, small: 6.5 } as const;

interface Columns {
  /** The ends on show. In a very long match the earliest give way. */
  readonly ends: readonly number[];
  readonly left: number;
  readonly width: number;
}

export function scoreColumns(hudWidth: number, state: MatchView): Columns {
  const last = lastColumn(state);
  const shared = hudWidth - HUD.totalWidth - HUD.menuWidth;
  const letters = Math.max(...state.teams.map(({ name }) => name.length));
  const claim = (letter: number, column: number): number =>
    Math.min(HUD.margin + letter * letters, shared - last * column);
  // A long name gets the space that roomy columns leave, and narrows them if it would be too small to read.
  const left = Math.floor(
    Math.max(
      clamp(hudWidth * 0.2, 68, 130),
      claim(LETTER.full, COLUMN.roomy),
      claim(LETTER.small, COLUMN.min),
    ),
  );
  const room = shared - left;
  const count = Math.max(1, Math.min(last, Math.floor(room / COLUMN.min)));
  return {
    ends: Array.from({ length: count }, (_, index) => last - count + 1 + index),
    left,
    width: Math.min(COLUMN.max, room / count),
  };
}
