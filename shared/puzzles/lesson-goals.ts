/** The goals that a coach can set, and the task that a step comes to. */
import { dequal } from "dequal";
import type { Effect } from "../analysis/effect.ts";
import { faultIn, FREEZING, type Goal } from "../analysis/tasks/goals.ts";
import type { Task } from "../analysis/tasks/verdict.ts";
import { COUNTS } from "../analysis/winning.ts";
import { touchesHouse } from "../curling/sheet.ts";
import { nextStone } from "../match/advance.ts";
import { judge } from "../match/judging.ts";
import { type Layout, practiceMatch } from "../match/practice.ts";
import { rulesOf } from "../match/rule-sets.ts";
import { countFor } from "../match/scoring.ts";
import type { Exercise } from "./lesson.ts";

export const GOALS = {
  blank: { least: 0, most: 0 },
  remove: { checks: ["hits", "removes"] },
  peel: { checks: ["hits", "removes", "rollsOut"] },
  runBack: { checks: ["hits", "hitsRedFirst", "removes"] },
  rollBehind: { checks: ["hits", "removes", "staysInHouse", "hides"] },
  comeAround: { checks: ["touchesNothing", "stops", "inHouse", "hides"] },
  freeze: FREEZING,
  guard: { checks: ["stopsShort", "stops", "guards"] },
  cornerGuard: { checks: ["touchesNothing", "stops", "inCorner"] },
  centreGuard: { checks: ["touchesNothing", "stops", "onCentre"] },
  fourFoot: { checks: ["stops", "inFourFoot"] },
} as const satisfies Record<string, Goal>;

export type GoalName = keyof typeof GOALS;
const NAMES = Object.keys(GOALS) as GoalName[];

/** A goal's name. A goal without one asks the player to lie `least` stones or more. */
export const nameOfGoal = (goal: Goal): GoalName | undefined =>
  NAMES.find((name) => dequal(GOALS[name], goal));

/** Whether a goal can be set from this layout. Some goals need certain stones to be there. */
export function makesSense(goal: Goal, { stones, left }: Layout): boolean {
  const name = nameOfGoal(goal);
  if (!name) return COUNTS.some((least) => dequal(goal, { least }));
  if (name === "blank") return left === 1;
  if (name === "guard") return countFor(1, stones) > 0;
  if (name === "freeze") return stones.some(touchesHouse);
  const removes = GOALS[name].checks.some((check) => check === "removes");
  return !removes || stones.some(({ team }) => team === 2);
}

function breaksRule(layout: Layout, { outcome }: Effect): boolean {
  const match = practiceMatch(layout);
  const lie = judge(rulesOf(match), match.thrown, match.stones, nextStone(match), outcome);
  return lie.violation !== undefined;
}

/** The goals that a throw from `layout` has met, the most particular first. */
export function goalsMet(layout: Layout, effect: Effect): Goal[] {
  if (breaksRule(layout, effect)) return [];
  const least = countFor(1, effect.after);
  const gained = least > countFor(1, layout.stones) ? [{ least }] : [];
  return [...NAMES.map((name) => GOALS[name]), ...gained].filter(
    (goal) => makesSense(goal, layout) && !faultIn(goal, effect),
  );
}

export const taskIn = (layout: Layout, { goal, answer, cameOut }: Exercise): Task => ({
  layout,
  answer,
  cameOut,
  faultIn: (effect) => (breaksRule(layout, effect) ? "foul" : faultIn(goal, effect)),
});
