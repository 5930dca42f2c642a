/** A coach's lesson as it is sent, stored and saved as a file. */
import { z } from "zod";
import type { Goal } from "../analysis/tasks/goals.ts";
import { count, typed } from "../curling/schemas.ts";
import { layoutFault } from "../match/position.ts";
import { RULE_SETS } from "../match/rule-sets.ts";
import { makesSense } from "../puzzles/lesson-goals.ts";
import { isLessonTitle, type Lesson, LESSON_LIMITS as MOST } from "../puzzles/lesson.ts";
import { broom, curl, weight } from "./messages.ts";
import { layoutAndScore } from "./practice.ts";

export const title = typed((text) => isLessonTitle(text.trim()), {
  code: "badLessonTitle",
  most: MOST.title,
}).transform((text) => text.trim());

const note = typed((text) => text.trim().length <= MOST.note, {
  code: "noteTooLong",
  most: MOST.note,
}).transform((text) => text.trim());

const GOAL_RULE = "A step's goal must be one of those that its position allows.";
const ARROWS_RULE = `A step has a list of up to ${MOST.arrows} arrows, each { from, to }.`;
const STEPS_RULE = `A lesson has a list of 1 to ${MOST.steps} steps.`;

const exercise = z.object(
  {
    goal: z.custom<Goal>((given) => typeof given === "object" && given !== null, GOAL_RULE),
    answer: z.object({ broom, weight, curl }, "A model answer is { broom, weight, curl }."),
    made: note.default(""),
  },
  "An exercise is { goal, answer, made }.",
);

const step = z
  .object(
    {
      layout: layoutAndScore.extend({ team: z.literal(1, "In a lesson, Team 1 throws.") }),
      note: note.default(""),
      arrows: z
        .array(z.object({ from: broom, to: broom }, ARROWS_RULE), ARROWS_RULE)
        .max(MOST.arrows, ARROWS_RULE)
        .optional(),
      exercise: exercise.optional(),
      playOut: z.boolean('The field "playOut" must be true or false.').optional(),
    },
    "A step is an object with a layout.",
  )
  .superRefine(({ layout, exercise: asked, playOut }, context) => {
    const params = layoutFault(RULE_SETS.world, layout.stones);
    if (params) context.addIssue({ code: "custom", params });
    else if (layout.score && !layout.endsLeft) context.addIssue('A "score" needs "endsLeft".');
    else if (asked && playOut)
      context.addIssue("A step has an exercise or is played out, not both.");
    else if (asked && !makesSense(asked.goal, layout)) context.addIssue(GOAL_RULE);
  });

export const lesson: z.ZodType<Lesson> = z.object(
  { title, steps: z.array(step, STEPS_RULE).min(1, STEPS_RULE).max(MOST.steps, STEPS_RULE) },
  "A lesson is an object with title and steps.",
);

/** `revision` is the revision that was edited, or 0 for a new lesson. */
export const savedLesson = z.object(
  { lesson, revision: count("The revision").default(0) },
  "Send an object with a lesson.",
);

const IDS_RULE = `"tried" and "made" are lists of up to ${MOST.steps} step ids.`;
const stepIds = z.array(z.string(IDS_RULE), IDS_RULE).max(MOST.steps, IDS_RULE).default([]);
export const tries = z.object({ tried: stepIds, made: stepIds }, IDS_RULE);

export interface KeptLesson {
  readonly id: string;
  readonly revision: number;
  readonly lesson: Lesson;
}

/** For each step, in order: on how many devices it was tried, and made. */
export interface Tries {
  readonly steps: readonly { readonly id: string; readonly tried: number; readonly made: number }[];
}
