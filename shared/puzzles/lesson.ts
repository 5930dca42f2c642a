/** A lesson is plain data, which can be written as JSON. The player is Team 1. */
import type { Goal } from "../analysis/tasks/goals.ts";
import type { Aimed, Miss } from "../curling/calls.ts";
import type { Point } from "../curling/sheet.ts";
import type { Layout } from "../match/practice.ts";

/** The limits on one lesson. Texts are counted in UTF-16 units, and `bytes` is the size of its JSON. */
export const LESSON_LIMITS = {
  steps: 50,
  title: 60,
  note: 280,
  arrows: 8,
  bytes: 200_000,
} as const;

/** Whether `text`, which must already be trimmed, can be a lesson's title. */
export const isLessonTitle = (text: string): boolean =>
  text !== "" && text.length <= LESSON_LIMITS.title && !/\p{Cc}/u.test(text);

export interface Arrow {
  readonly from: Point;
  readonly to: Point;
}

/** One stone to throw. */
export interface Exercise {
  readonly goal: Goal;
  /** A call that meets the goal. */
  readonly answer: Aimed;
  /** Every stone leaves the hand with this miss. */
  readonly cameOut?: Miss;
  /** What is said once it is made. */
  readonly made: string;
}

export interface LessonStep {
  /** The position, and its situation. */
  readonly layout: Layout;
  readonly note: string;
  readonly arrows?: readonly Arrow[];
  /** Without an exercise, the step is only read. */
  readonly exercise?: Exercise;
  /** In place of an exercise: the game goes on from here, against the computer or a friend. */
  readonly playOut?: boolean;
}

export interface Lesson {
  readonly title: string;
  /** The lesson offers only Guard, Draw and Hit. */
  readonly fewWeights?: boolean;
  readonly steps: readonly LessonStep[];
}
