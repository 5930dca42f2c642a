import { stepIdsOf } from "../../../shared/puzzles/lesson-ids.ts";
import type { Lesson } from "../../../shared/puzzles/lesson.ts";
import { SHORT_LESSONS, shortLesson } from "../../../shared/puzzles/short-lessons.ts";
import { keyOf } from "../../common/lessons/keys.ts";
import { openLesson } from "../../common/lessons/opening.ts";
import { noteTry, tellTries } from "../../common/lessons/tries.ts";
import { Unopened } from "../../common/lessons/Unopened.tsx";
import { tidy } from "../../device/address.ts";
import { thisPage } from "../../device/page-life.ts";
import { text } from "../../strings/text.ts";
import { showText } from "../../ui/Frame.tsx";
import { startFirstLesson } from "./first.tsx";
import { LessonsPage } from "./LessonsPage.tsx";
import { teach } from "./taught.tsx";

export function start(query: URLSearchParams): void {
  if (query.has("learn")) return startFirstLesson(query);
  tellTries();
  const id = tidy(query.get("lesson")!).trim().toLowerCase();
  if (!id) return showText(<LessonsPage />);

  const step = parseInt(query.get("step")!);
  const name = SHORT_LESSONS.find((each) => each === id);
  if (name)
    return teach({
      id,
      step,
      after: "?lesson",
      lesson: shortLesson(name, text.lessons.short[name]),
    });

  // A coach's own tries are not counted.
  const own = keyOf(id) !== undefined;
  const counting =
    (lesson: Lesson) =>
    (at: number, made: boolean): void =>
      noteTry(id, stepIdsOf(lesson)[at]!, made);
  const wanted = thisPage();
  openLesson(id, own).then(
    ({ lesson }) =>
      wanted() &&
      teach({
        id,
        step,
        lesson,
        onTry: own ? undefined : counting(lesson),
        after: own ? `?coach=${id}` : "?lesson",
      }),
    (error: unknown) => wanted() && showText(<Unopened error={error} />),
  );
}
