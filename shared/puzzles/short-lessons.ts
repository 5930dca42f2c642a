/** The four lessons that come with the game, after the first. Their notes are in each language. */
import type { Goal } from "../analysis/tasks/goals.ts";
import { DRILLS } from "../analysis/tasks/drills.ts";
import { aim, red, yellow } from "../analysis/tasks/placing.ts";
import type { Aimed } from "../curling/calls.ts";
import type { Layout } from "../match/practice.ts";
import type { Placed } from "../match/scoring.ts";
import { GOALS } from "./lesson-goals.ts";
import type { Arrow, Lesson } from "./lesson.ts";

interface Step {
  readonly layout: Layout;
  readonly arrows?: readonly Arrow[];
  /** Without a task, the step is played out. */
  readonly task?: readonly [goal: Goal, answer: Aimed];
}

const arrow = (x: number, y: number, toX: number, toY: number): Arrow => ({
  from: { x, y },
  to: { x: toX, y: toY },
});
/** A layout with `left` stones left in the end. Red has hammer if that number is odd. */
const at = (
  left: number,
  score: [number, number],
  endsLeft: number,
  ...stones: Placed[]
): Layout => ({
  stones,
  team: 1,
  left,
  rules: "world",
  score,
  endsLeft,
});
const onClubIce = (...stones: Placed[]): Layout => ({
  stones,
  team: 1,
  left: 1,
  rules: "world",
  ice: "club",
});

const LESSONS = {
  hammer: [
    {
      layout: at(1, [2, 2], 4, red(-0.9, 0.5), yellow(0.6, -0.3)),
      task: [{ least: 2 }, aim("normal", "cw", 0.21)],
    },
    {
      layout: at(1, [3, 3], 2, yellow(0.8, -0.4)),
      arrows: [arrow(1.1, -0.5, 2.1, 0.1)],
      task: [GOALS.blank, aim("peel", "cw", 0.7)],
    },
    {
      layout: at(2, [3, 3], 3, red(1.1, -0.3), yellow(-0.8, -0.2)),
      task: [{ least: 2 }, aim("normal", "ccw", -0.43)],
    },
    { layout: at(5, [3, 4], 1, red(-1, -2.8), red(0.9, 0.4), yellow(0.1, -0.6)) },
  ],
  guards: [
    { layout: at(16, [2, 4], 3), task: [GOALS.centreGuard, aim("2", "cw", -1.3)] },
    {
      layout: at(15, [2, 4], 3, yellow(0, -0.6)),
      task: [GOALS.cornerGuard, aim("3", "cw", -0.3)],
    },
    {
      layout: at(11, [2, 4], 3, red(0.9, -3.2), yellow(-0.9, 0.9)),
      arrows: [arrow(0.35, -2.6, 0.85, -0.2)],
      task: [GOALS.comeAround, aim("7", "cw", -0.4)],
    },
    { layout: at(10, [5, 3], 2, yellow(1, -3)), task: [GOALS.peel, aim("peel", "cw", 1.02)] },
  ],
  angles: [
    {
      layout: onClubIce(red(0, -3), red(0.14, -4), red(-0.2, -2.4), yellow(0.72, -0.6)),
      arrows: [arrow(0.52, -0.8, 0.05, -0.6)],
      task: [GOALS.rollBehind, aim("board", "cw", 0.17)],
    },
    {
      layout: onClubIce(yellow(-0.4, -0.7), yellow(0.3, 0.1)),
      arrows: [arrow(-0.28, -0.56, 0.18, -0.04)],
      task: [GOALS.remove, aim("peel", "ccw", 0)],
    },
    {
      layout: onClubIce(...DRILLS.drag.stones),
      arrows: [arrow(0.02, -2.65, 0.28, 0)],
      task: [GOALS.runBack, DRILLS.drag.answer],
    },
  ],
  "last-end": [
    {
      layout: at(9, [5, 5], 1, yellow(0.05, -3.4), red(1.2, 0.2)),
      task: [GOALS.peel, aim("peel", "cw", 0)],
    },
    {
      layout: at(2, [5, 5], 1, red(0.1, -0.2), yellow(-1.1, 0.6)),
      task: [GOALS.guard, aim("2", "cw", -1.2)],
    },
    {
      layout: at(
        1,
        [5, 5],
        1,
        yellow(-0.55, -0.55),
        yellow(-0.6, -3.3),
        yellow(-0.2, -2.4),
        red(1.3, 0.9),
      ),
      task: [{ least: 1 }, aim("7", "ccw", 1.3)],
    },
    { layout: at(7, [4, 6], 1, red(1, -2.9), red(-1.1, -3.4), yellow(0, -0.5), red(1, -0.3)) },
  ],
} satisfies Record<string, Step[]>;

export type ShortLesson = keyof typeof LESSONS;
export const SHORT_LESSONS = Object.keys(LESSONS) as ShortLesson[];

/** A step has its note, and if it has a task, what is said once that is made. */
export interface LessonWords {
  readonly title: string;
  readonly steps: readonly (readonly string[])[];
}

export const shortLesson = (name: ShortLesson, { title, steps }: LessonWords): Lesson => ({
  title,
  steps: LESSONS[name].map(({ task, ...step }: Step, index) => {
    const [note = "", made = ""] = steps[index]!;
    const asked = task ? { exercise: { goal: task[0], answer: task[1], made } } : { playOut: true };
    return { ...step, note, ...asked };
  }),
});
