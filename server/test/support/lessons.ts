import { randomBytes } from "node:crypto";
import { answerTo } from "./released.ts";

export const TAKEOUT = {
  layout: { stones: [{ team: 2, x: 0, y: 0 }], team: 1, left: 1, rules: "classic" },
  note: "Take it out.",
  exercise: {
    goal: { checks: ["hits", "removes"] },
    answer: { broom: { x: -0.37, y: 0 }, weight: "normal", curl: "cw" },
    made: "Gone.",
  },
};
export const READING = { layout: { ...TAKEOUT.layout, stones: [] }, note: "An empty house." };
export const LESSON = { title: "Hits", steps: [TAKEOUT, READING] };

export const saveLesson = (url, token, lesson, revision) =>
  answerTo(url, { path: "api/lessons", token, body: { lesson, revision } });

export async function makeLesson(url, lesson = LESSON) {
  const key = randomBytes(16).toString("hex");
  return { key, ...(await saveLesson(url, key, lesson)).body };
}
