import type { Aimed, Call } from "../../curling/calls.ts";
import type { Outcome, Stone, StoneId } from "../../curling/stones.ts";
import { callOn, type Ice } from "../../ice/conditions.ts";
import { forecast } from "../../ice/forecast.ts";
import { nextStone } from "../../match/advance.ts";
import { type Layout, practiceMatch } from "../../match/practice.ts";
import { iceOf } from "../../match/settings.ts";
import { type Effect, effectOf } from "../effect.ts";

/** The distance between two brooms that are tried, in metres. It is one tap of a nudge key. */
export const SPACING = 0.02;

type Physics = (ice: Ice, stones: readonly Stone[], thrown: StoneId, call: Call) => Outcome;

/** Gives what a shot would do from `layout`. */
export function thrower(layout: Layout, physics: Physics = forecast): (aim: Aimed) => Effect {
  const match = practiceMatch(layout);
  const [ice, stone] = [iceOf(match), nextStone(match)];
  return (aim) => {
    const call = callOn(ice, aim);
    return effectOf(ice, match.stones, { ...stone, call }, physics(ice, match.stones, stone, call));
  };
}
