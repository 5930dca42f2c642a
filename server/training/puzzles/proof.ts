import { faultIn } from "../../../shared/analysis/tasks/goals.ts";
import { SPACING, thrower } from "../../../shared/analysis/tasks/thrower.ts";
import type { Aimed } from "../../../shared/curling/calls.ts";
import { CURLS } from "../../../shared/curling/turns.ts";
import { layoutFault } from "../../../shared/match/position.ts";
import { RULE_SETS } from "../../../shared/match/rule-sets.ts";
import { round } from "../../../shared/math.ts";
import { simulate } from "../../../shared/physics/slide.ts";
import { layoutOf, type Puzzle, widthOf, WINDOW } from "../../../shared/puzzles/puzzle.ts";
import { BUTTON_BROOM, type Weight } from "../../../shared/weights.ts";

/**
 * Shots of these weights with either turn, and the broom where it first stands. The clockwise 7 is the
 * opening call.
 */
export const unaimed = (weights: readonly Weight[]): Aimed[] =>
  weights.flatMap((weight) =>
    CURLS.map((curl) => ({
      weight,
      curl,
      broom: { x: curl === "cw" ? BUTTON_BROOM.x : -BUTTON_BROOM.x, y: 0 },
    })),
  );

/** Plays the puzzle with Rapier. Returns what is wrong with it, if anything is. */
export function flawIn(puzzle: Puzzle): string | undefined {
  const { stones, goal, answer } = puzzle;
  if (layoutFault(RULE_SETS.world, stones)) return "its stones cannot lie so";
  if (widthOf(answer) < WINDOW.least) return "its window is too narrow for a thumb";
  const play = thrower(layoutOf(puzzle), simulate);
  const meets = (aim: Aimed): boolean => !faultIn(goal, play(aim));

  // Check from the edges in, since the forecast is most often wrong at the edges.
  for (let inset = 0; inset <= widthOf(answer) / 2 + 1e-9; inset += SPACING)
    for (const x of new Set([round(answer.from + inset, 2), round(answer.to - inset, 2)]))
      if (!meets({ ...answer, broom: { x, y: 0 } }))
        return `its answer fails with the broom at ${x}`;
  const plain = unaimed(["6", "7", "8"]).find(meets);
  return plain && `a plain ${plain.curl} ${plain.weight} meets its goal`;
}
