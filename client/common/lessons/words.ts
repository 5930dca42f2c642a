import type { Goal } from "../../../shared/analysis/tasks/goals.ts";
import { nameOfGoal } from "../../../shared/puzzles/lesson-goals.ts";
import type { LessonStep } from "../../../shared/puzzles/lesson.ts";
import { pageText } from "../../strings/page-text.ts";

const words = pageText.lessons;

export function describeGoal(goal: Goal, left: number): string {
  const name = nameOfGoal(goal);
  return name ? words.goals[name] : words.lie(goal.least!, left === 1);
}

/** What a step asks, if anything. */
export const describeTask = ({ exercise, playOut, layout }: LessonStep): string | undefined =>
  exercise ? describeGoal(exercise.goal, layout.left) : playOut ? words.playOut : undefined;
