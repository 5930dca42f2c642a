/** Names that both a page and the server can work out, so that a lesson has its link before it has been sent. */
import { sha256 } from "@noble/hashes/sha2.js";
import { bytesToHex, utf8ToBytes } from "@noble/hashes/utils.js";
import type { LessonStep } from "./lesson.ts";

const digest = (text: string): string => bytesToHex(sha256(utf8ToBytes(text))).slice(0, 12);

export const isLessonKey = (key: unknown): key is string =>
  typeof key === "string" && /^[0-9a-f]{32,64}$/.test(key);
export const isLessonId = (id: string): boolean => /^[0-9a-f]{12}$/.test(id);

export const lessonIdFor = (key: string): string => digest(`lesson ${key}`);

/** Tries are counted under this, so they move with a step, outlast a change of note, and start again with a new task. */
export function stepIdOf({ layout, exercise, playOut = false }: LessonStep): string {
  const { stones, left, rules, ice = "classic" } = layout;
  const { checks, least, most } = exercise?.goal ?? {};
  const lying = stones.map(({ team, x, y }) => [team, x, y]);
  return digest(JSON.stringify([lying, left, rules, ice, checks, least, most, playOut]));
}
