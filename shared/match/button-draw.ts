/** The draw to the button: each team throws one stone at an empty house, and the nearer wins. */
import { distanceToTee, touchesHouse } from "../curling/sheet.ts";
import type { Outcome, Stone, Team } from "../curling/stones.ts";
import { round } from "../math.ts";
import { isNearer } from "./scoring.ts";

/** What World Curling counts for a stone that misses the house, in metres. */
export const MISSED_HOUSE = 1.996;
const TRIES = 3;

/** A stone where it stopped or went out. `distance` is from the tee to its centre. */
export interface Measured extends Stone {
  readonly distance: number;
}

export interface ButtonDraw {
  readonly purpose: "hammer" | "tiebreak";
  /** Two throws for each try. */
  readonly throws: readonly Measured[];
  readonly winner?: Team | 0;
  readonly byLot?: boolean;
}

/** Whether the stones on the sheet belong to a draw. A tie-break's stones stay after the match is over. */
export const isDrawing = ({ buttonDraw }: { readonly buttonDraw?: ButtonDraw }): boolean =>
  buttonDraw !== undefined && (!buttonDraw.winner || buttonDraw.purpose === "tiebreak");

/** The one or two stones thrown in the latest try. */
export const latestTry = ({ throws }: ButtonDraw): readonly Measured[] =>
  throws.slice(throws.length % 2 === 1 ? -1 : -2);

/** The draw after one more stone. `lot` wins if the last try is level too. */
export function withThrow(draw: ButtonDraw, outcome: Outcome, lot: Team): ButtonDraw {
  const { team, n, x, y, angle } = outcome.stones[0] ?? outcome.out[0]!;
  const counts = outcome.stones.length > 0 && touchesHouse({ x, y });
  const distance = counts ? round(distanceToTee({ x, y }), 4) : MISSED_HOUSE;
  const next = { ...draw, throws: [...draw.throws, { team, n, x, y, angle, distance }] };

  const [near, far] = latestTry(next).toSorted((a, b) => a.distance - b.distance);
  if (far && isNearer(near!.distance, far.distance)) return { ...next, winner: near!.team };
  return next.throws.length === 2 * TRIES ? { ...next, winner: lot, byLot: true } : next;
}
