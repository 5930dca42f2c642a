/** The keys of the lessons that this device can change. They go with it to another browser. */
import { isLessonKey, lessonIdFor } from "../../../shared/puzzles/lesson-ids.ts";
import { recallJson, remember } from "../../device/storage.ts";

interface OwnLesson {
  readonly id: string;
  readonly key: string;
  readonly title: string;
}

/** This device's own lessons, latest first. */
export const ownLessons = (): OwnLesson[] =>
  [recallJson("lessons") ?? []]
    .flat()
    .map((saved) => Object(saved) as Partial<OwnLesson>)
    .flatMap(({ key, title }) =>
      isLessonKey(key) ? { id: lessonIdFor(key), key, title: String(title ?? "") } : [],
    );

export const keyOf = (id: string): string | undefined =>
  ownLessons().find((own) => own.id === id)?.key;

const others = (id: string): OwnLesson[] => ownLessons().filter((own) => own.id !== id);

export function keepKey(key: string, title: string): void {
  const id = lessonIdFor(key);
  remember("lessons", JSON.stringify([{ id, key, title }, ...others(id)]));
}

export const dropKey = (id: string): void => remember("lessons", JSON.stringify(others(id)));
