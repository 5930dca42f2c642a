/** Every shot that the controls can call from a position, by forecast, and which of them meet a goal. */
import type { Effect } from "../analysis/effect.ts";
import { faultIn, type Goal } from "../analysis/tasks/goals.ts";
import { SPACING, thrower } from "../analysis/tasks/thrower.ts";
import type { Aimed } from "../curling/calls.ts";
import { CURLS } from "../curling/turns.ts";
import type { Layout } from "../match/practice.ts";
import { round } from "../math.ts";
import { WEIGHTS } from "../weights.ts";
import { type Answer, widthOf, WINDOW } from "./puzzle.ts";

/** How far the brooms reach to each side, in metres. */
const REACH = 2.3;
const BROOMS = Array.from({ length: Math.round((2 * REACH) / SPACING) + 1 }, (_, at) =>
  round(at * SPACING - REACH, 2),
);

export interface Lane extends Pick<Aimed, "weight" | "curl"> {
  /** One for each broom. */
  readonly effects: readonly Effect[];
}

/** Yields the lanes one at a time, so that a page can draw between them. */
export function* lanesOf(
  layout: Layout,
  weights = WEIGHTS as readonly Aimed["weight"][],
): Generator<Lane> {
  const play = thrower(layout);
  for (const weight of weights)
    for (const curl of CURLS)
      yield {
        weight,
        curl,
        effects: BROOMS.map((x) => play({ weight, curl, broom: { x, y: 0 } })),
      };
}

/** The widest run of brooms that meet the goal, if a thumb can hit it. */
export function answerIn(
  lanes: readonly Lane[],
  goal: Goal,
  only: (effect: Effect) => boolean = () => true,
): Answer | undefined {
  let best: Answer | undefined;
  for (const { weight, curl, effects } of lanes) {
    let first = 0;
    for (const [at, effect] of effects.entries()) {
      if (faultIn(goal, effect) || !only(effect)) first = at + 1;
      else if (!best || BROOMS[at]! - BROOMS[first]! > widthOf(best) + SPACING / 2)
        best = { weight, curl, from: BROOMS[first]!, to: BROOMS[at]! };
    }
  }
  if (!best || widthOf(best) < WINDOW.least) return undefined;
  const spare = SPACING * Math.max(0, Math.round((widthOf(best) - WINDOW.most) / SPACING / 2));
  const from = round(best.from + spare, 2);
  return { ...best, from, to: round(Math.min(best.to, from + WINDOW.most), 2) };
}
