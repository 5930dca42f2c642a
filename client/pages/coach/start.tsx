/** `?coach=ID` is a lesson for its coach, and with `step` one of its steps. Without an id it makes one, or adds a position to one. */
import { dequal } from "dequal";
import type { VNode } from "preact";
import { MAX_STONES } from "../../../shared/match/practice.ts";
import { isLessonKey, lessonIdFor } from "../../../shared/puzzles/lesson-ids.ts";
import { LESSON_LIMITS, type LessonStep } from "../../../shared/puzzles/lesson.ts";
import { Draft } from "../../common/lessons/draft.ts";
import { keyOf, ownLessons } from "../../common/lessons/keys.ts";
import { Unopened } from "../../common/lessons/Unopened.tsx";
import { readAim, readLayout } from "../../common/practice/link.ts";
import { showPractice } from "../../common/practice/page.tsx";
import { siteUrl, tidy } from "../../device/address.ts";
import { Failed } from "../../device/api.ts";
import { showAddress } from "../../device/history.ts";
import { moveTo } from "../../device/leaving.ts";
import { onLeave, pageEffect, thisPage } from "../../device/page-life.ts";
import type { Aim } from "../../sheet/aim.ts";
import { pageText } from "../../strings/page-text.ts";
import { Frame, showText } from "../../ui/Frame.tsx";
import { Notices } from "../../ui/notices.ts";
import { Row, Rows } from "../../ui/Rows.tsx";
import { Chalkboard } from "./chalkboard.ts";
import { LessonPage } from "./LessonPage.tsx";
import { StepDock } from "./StepDock.tsx";
import { forPupil, withSteps } from "./steps.ts";
import "./coach.css";

const words = pageText.lessons;

/** For the step that has just been added from another page. */
let brought: { readonly aim?: Aim; readonly swapped: boolean } | undefined;

function editStep(draft: Draft, at: number): void {
  const board = new Chalkboard(draft.lesson.peek().steps[at]!, at + 1);
  if (brought?.aim) board.aim.value = brought.aim;
  if (brought?.swapped) board.notices.warn(words.swapped);
  brought = undefined;

  const [opened, overtaken] = [board.made.peek(), draft.overtaken.peek()];
  const onDone = (): void => moveTo(siteUrl(`?coach=${draft.id}`), "replaceState");
  let saved = opened;
  pageEffect(() => {
    const step = board.made.value;
    if (draft.overtaken.value !== overtaken) return onDone();
    if (saved.exercise && !step.exercise && !dequal(step.layout, saved.layout))
      board.notices.warn(words.goalLapsed);
    if (board.sound && !dequal(step, saved))
      draft.change(withSteps(draft.lesson.peek(), at, 1, (saved = step)));
  });
  onLeave(() => void draft.send());
  showPractice(board, {
    dock: <StepDock board={board} onDone={onDone} />,
    onMenu() {
      const { busy, menuOpen } = board.mode.peek();
      if (!busy && !board.step.effect) board.set({ menuOpen: !menuOpen, settingUp: false });
    },
  });
}

const editLast = ({ id, lesson }: Draft): void =>
  moveTo(siteUrl(`?coach=${id}&step=${lesson.peek().steps.length}`), "replaceState");

const makeWith = (step: LessonStep): void =>
  editLast(Draft.make({ title: words.usualTitle(ownLessons().length + 1), steps: [step] }));

function WhichLesson({ step, notices }: { step: LessonStep; notices: Notices }): VNode {
  async function addTo(key: string): Promise<void> {
    const draft = await Draft.open(key);
    const lesson = draft.lesson.peek();
    if (lesson.steps.length >= LESSON_LIMITS.steps)
      return notices.warn(words.mostSteps(LESSON_LIMITS.steps));
    draft.change(withSteps(lesson, lesson.steps.length, 0, step));
    editLast(draft);
  }
  let adding = false;
  function choose(key: string): void {
    if (adding) return;
    adding = true;
    addTo(key)
      .catch((error: unknown) => notices.report(error, () => choose(key)))
      .finally(() => (adding = false));
  }
  return (
    <Frame title={words.addTo} place="train" notices={notices}>
      <Rows>
        {ownLessons().map(({ key, title }) => (
          <Row icon="pencil" label={title} onClick={() => choose(key)} />
        ))}
        <Row icon="plus" label={words.make} onClick={() => makeWith(step)} />
      </Rows>
    </Frame>
  );
}

function begin(query: URLSearchParams): void {
  const layout = readLayout(query);
  if ("error" in layout) return showText(<Unopened error={new Failed(layout.error, false)} />);
  if (layout.stones.length > MAX_STONES)
    return showText(<Unopened error={new Failed(pageText.practice.full, false)} />);
  const step = { layout: forPupil(layout), note: "" };
  brought = { aim: readAim(query), swapped: layout.team === 2 };
  if (query.has("practice") && ownLessons().length > 0)
    showText(<WhichLesson step={step} notices={new Notices()} />);
  else makeWith(step);
}

export function start(query: URLSearchParams): void {
  const id = tidy(query.get("coach")!).trim().toLowerCase();
  if (!id) return begin(query);
  const given = tidy(new URLSearchParams(location.hash.slice(1)).get("key") ?? "");
  const key = isLessonKey(given) && lessonIdFor(given) === id ? given : keyOf(id);
  if (!key) return showText(<Unopened error={new Failed(words.notYours, false)} />);

  const wanted = thisPage();
  Draft.open(key).then(
    (draft) => {
      if (!wanted()) return;
      const at = parseInt(query.get("step")!) - 1;
      if (draft.lesson.peek().steps[at]) return editStep(draft, at);
      // The key is kept now, and would be shared by mistake if it stayed in the address.
      showAddress(siteUrl(`?coach=${id}`));
      showText(<LessonPage draft={draft} />);
    },
    (error: unknown) => wanted() && showText(<Unopened error={error} />),
  );
}
