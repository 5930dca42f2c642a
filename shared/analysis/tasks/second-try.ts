/** A match's shot, thrown again to do better. */
import type { Aimed } from "../../curling/calls.ts";
import type { Outcome } from "../../curling/stones.ts";
import { nextStone } from "../../match/advance.ts";
import { judge } from "../../match/judging.ts";
import { type Layout, practiceMatch, withScore } from "../../match/practice.ts";
import { rulesOf } from "../../match/rule-sets.ts";
import { asPeoplePlay, chanceIn } from "../evaluation.ts";
import type { Task } from "./verdict.ts";

/** A gain of less than this would not show in a percentage. */
const BETTER = 0.01;

/** Gives the thrower's chance of winning after a stone from `layout`. */
export function chancesFrom(layout: Layout): (outcome: Outcome) => number {
  const match = practiceMatch(layout);
  const from = asPeoplePlay(withScore(match, layout.score ?? [0, 0], layout.endsLeft ?? 1));
  return (outcome) => {
    const { stones } = judge(rulesOf(match), match.thrown, match.stones, nextStone(match), outcome);
    return chanceIn({ ...from, stones, left: from.left - 1 }, layout.team);
  };
}

/** `toBeat` is the chance that the match's own stone left. */
export function secondTry(layout: Layout, answer: Aimed, toBeat: number): Task {
  const chanceAfter = chancesFrom(layout);
  return {
    layout,
    answer,
    faultIn: ({ outcome }) => (chanceAfter(outcome) < toBeat + BETTER ? "noBetter" : undefined),
    chance: { toBeat, after: ({ outcome }) => chanceAfter(outcome) },
  };
}
