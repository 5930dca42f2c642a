import { stepIdsOf } from "../../../shared/puzzles/lesson-ids.ts";
import type { Lesson } from "../../../shared/puzzles/lesson.ts";
import { SHORT_LESSONS, shortLesson } from "../../../shared/puzzles/short-lessons.ts";
import { keyOf } from "../../common/lessons/keys.ts";
import { openLesson } from "../../common/lessons/opening.ts";
import { noteTry, tellTries } from "../../common/lessons/tries.ts";
import { Unopened } from "../../common/lessons/Unopened.tsx";
import { tidy } from "../../device/address.ts";
import { thisPage } from "../../device/page-life.ts";
import { pageText } from "../../strings/page-text.ts";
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
      lesson: shortLesson(name, pageText.lessons.short[name]),
    });

  // A coach's own tries are not counted.
  const own = keyOf(id) !== undefined;
  function sit(whole: Lesson): void {
    // A step that the coach has only just added has nothing to show yet.
    const ready = whole.steps.filter(
      ({ note, arrows, exercise, playOut }) => note || arrows?.length || exercise || playOut,
    );
    const lesson = ready.length > 0 ? { ...whole, steps: ready } : whole;
    const ids = stepIdsOf(whole);
    const count = (at: number, made: boolean): void =>
      noteTry(id, ids[whole.steps.indexOf(lesson.steps[at]!)]!, made);
    teach({
      id,
      step,
      lesson,
      onTry: own ? undefined : count,
      after: own ? `?coach=${id}` : "?lesson",
    });
  }
  const wanted = thisPage();
  openLesson(id, own).then(
    ({ lesson }) => wanted() && sit(lesson),
    (error: unknown) => wanted() && showText(<Unopened error={error} />),
  );
}
