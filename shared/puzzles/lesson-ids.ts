/** Names that both a page and the server can work out, so that a lesson has its link before it has been sent. */
import { sha256 } from "@noble/hashes/sha2.js";
import { bytesToHex, utf8ToBytes } from "@noble/hashes/utils.js";
import type { Lesson, LessonStep } from "./lesson.ts";

const digest = (text: string): string => bytesToHex(sha256(utf8ToBytes(text))).slice(0, 12);

export const isLessonKey = (key: unknown): key is string =>
  typeof key === "string" && /^[0-9a-f]{32,64}$/.test(key);
export const isLessonId = (id: string): boolean => /^[0-9a-f]{12}$/.test(id);

export const lessonIdFor = (key: string): string => digest(`lesson ${key}`);

function taskOf({ layout, exercise, playOut = false }: LessonStep): string {
  const { stones, left, rules, stonesEach, ice = "classic", conditions, score, endsLeft } = layout;
  const { checks, least, most } = exercise?.goal ?? {};
  const lying = stones.map(({ team, x, y }) => [team, x, y]);
  const situation = [left, rules, stonesEach, ice, conditions?.friction, score, endsLeft];
  return JSON.stringify([lying, situation, checks, least, most, playOut]);
}

/**
 * The ids under which tries are counted. An id moves with its step and survives a change of note, but
 * changes with a new task. Steps with the same task are told apart by their order.
 */
export const stepIdsOf = ({ steps }: Lesson): string[] =>
  steps
    .map(taskOf)
    .map((task, at, all) =>
      digest(`${task} ${all.slice(0, at).filter((each) => each === task).length}`),
    );
