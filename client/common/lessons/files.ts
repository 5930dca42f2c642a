/** A lesson as a file. */
import { Refused } from "../../../shared/problems.ts";
import { type Lesson, LESSON_LIMITS } from "../../../shared/puzzles/lesson.ts";
import { saveFile, textOf } from "../../device/files.ts";
import { pageText } from "../../strings/page-text.ts";
import { explain, text } from "../../strings/text.ts";

const VERSION = 1;
/** The largest file accepted. Indenting a lesson and saving it as UTF-16 makes it several times as long. */
const MOST_BYTES = 10 * LESSON_LIMITS.bytes;

export const saveLesson = (lesson: Lesson): void =>
  saveFile(`hogline-${lesson.title.replaceAll(/[^\p{L}\p{N}]+/gu, "-")}`, {
    hoglineLesson: VERSION,
    ...lesson,
  });

/** Throws an error whose message names the cause. */
export async function readLesson(file: Blob): Promise<Lesson> {
  const words = pageText.lessons.files;
  if (file.size > MOST_BYTES) throw new Error(words.notALesson);
  const json = await textOf(file);
  if (json.includes("\ufffd")) throw new Error(text.replay.notUtf8);
  const [{ lesson }, { parse }] = await Promise.all([
    import("../../../shared/protocol/lessons.ts"),
    import("../../../shared/protocol/messages.ts"),
  ]);
  let data: { hoglineLesson?: number; steps?: unknown } | null;
  try {
    data = JSON.parse(json) as typeof data;
  } catch (error) {
    throw new Error(json === "" || json.startsWith("{") ? words.cutShort : words.notALesson, {
      cause: error,
    });
  }
  if ((data?.hoglineLesson ?? VERSION) > VERSION) throw new Error(words.newer);
  if (!data?.steps) throw new Error(words.notALesson);
  try {
    return parse(lesson, data);
  } catch (error) {
    throw error instanceof Refused ? new Error(words.damaged(explain(error.problem))) : error;
  }
}
