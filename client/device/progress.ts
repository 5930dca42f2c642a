/** What this device has done by way of training. */
import { recall, remember } from "./storage.ts";

export const drillsMade = (): string[] => recall("drills")?.split(",") ?? [];

type Lesson = "done" | "skipped";

export const lessonTaken = (): Lesson | undefined => recall("lesson") as Lesson | undefined;

/** Skipping the lesson later does not undo having done it. */
export function noteLesson(how: Lesson): void {
  if (lessonTaken() !== "done") remember("lesson", how);
}

/** The step at which the first lesson was left, counted from 1. */
export const lessonStep = (): number => Number(recall("lessonStep")) || 1;

export const noteLessonStep = (step: number): void => remember("lessonStep", String(step));
