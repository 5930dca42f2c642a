/** Shorthand for writing down a position and its answer. */
import type { Aimed } from "../../curling/calls.ts";
import type { Placed } from "../../match/scoring.ts";

export const red = (x: number, y: number): Placed => ({ team: 1, x, y });
export const yellow = (x: number, y: number): Placed => ({ team: 2, x, y });
export const aim = (weight: Aimed["weight"], curl: Aimed["curl"], x: number): Aimed => ({
  weight,
  curl,
  broom: { x, y: 0 },
});
