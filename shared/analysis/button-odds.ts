/** The chance of winning a match, from the middle of a draw to the button. */
import type { Team } from "../curling/stones.ts";
import { latestTry } from "../match/button-draw.ts";
import type { Match } from "../match/match.ts";
import { lerp } from "../math.ts";
import { chanceWithHammer } from "./winning.ts";

/** Half of world-class doubles players' draws stop within 29 cm, and nine in ten within 107 cm. */
const DRAWS = { median: 0.29, steepness: 1.68 } as const;

export function chanceInDraw({ buttonDraw, settings }: Match, team: Team): number {
  const [first, second] = latestTry(buttonDraw!);
  if (!first || second) return 0.5;
  const stands = 1 / (1 + (first.distance / DRAWS.median) ** DRAWS.steepness);
  const prize = buttonDraw!.purpose === "hammer" ? chanceWithHammer(0, settings.ends, settings) : 1;
  return lerp(1 - prize, prize, first.team === team ? stands : 1 - stands);
}
