import type { VNode } from "preact";
import { useState } from "preact/hooks";
import type { Tries } from "../../../shared/protocol/lessons.ts";
import { stepIdsOf } from "../../../shared/puzzles/lesson-ids.ts";
import { isLessonTitle, LESSON_LIMITS, type LessonStep } from "../../../shared/puzzles/lesson.ts";
import type { Draft } from "../../common/lessons/draft.ts";
import { describeTask } from "../../common/lessons/words.ts";
import { EMPTY } from "../../common/practice/link.ts";
import { whyUnplayable } from "../../common/practice/PlayOut.tsx";
import { ask } from "../../device/api.ts";
import { leadTo, leaveFor } from "../../device/leaving.ts";
import { pageText } from "../../strings/page-text.ts";
import { explain, text } from "../../strings/text.ts";
import { Frame } from "../../ui/Frame.tsx";
import { Notices } from "../../ui/notices.ts";
import { IconButton } from "../../ui/parts.tsx";
import { Row, Rows } from "../../ui/Rows.tsx";
import { useAnswer } from "../../ui/use-answer.ts";
import { DeletePage, KeyPage, MorePage, type PageProps, SharePage } from "./Links.tsx";
import { withSteps } from "./steps.ts";
import { TextField } from "./TextField.tsx";

const words = pageText.lessons;
const COUNTS_EVERY_MS = 5000;
const PAGES = { share: SharePage, more: MorePage, key: KeyPage, delete: DeletePage };

const titleFault = (typed: string): string | undefined =>
  isLessonTitle(typed) ? undefined : explain({ code: "badLessonTitle", most: LESSON_LIMITS.title });

/** A lesson as its coach sees it: the steps, and how people have done at each. */
export function LessonPage({ draft }: { draft: Draft }): VNode {
  const [notices] = useState(() => new Notices());
  const [page, open] = useState<Parameters<PageProps["open"]>[0]>();
  const [arranging, setArranging] = useState(false);
  const lesson = draft.lesson.value;
  const { answer } = useAnswer(
    draft.unsent.value,
    () => ask<Tries>(`lessons/${draft.id}/tries`, undefined, draft.key),
    COUNTS_EVERY_MS,
  );
  if (page) {
    const Page = PAGES[page];
    return <Page key={page} draft={draft} notices={notices} open={open} />;
  }

  function add(): void {
    const { length } = lesson.steps;
    if (length >= LESSON_LIMITS.steps) return notices.warn(words.mostSteps(LESSON_LIMITS.steps));
    // A lesson usually goes on from the position before.
    draft.change(
      withSteps(lesson, length, 0, { layout: lesson.steps.at(-1)?.layout ?? EMPTY, note: "" }),
    );
    leaveFor(`?coach=${draft.id}&step=${length + 1}`);
  }
  function remove(at: number): void {
    const step = lesson.steps[at]!;
    draft.change(withSteps(lesson, at, 1));
    notices.warn(words.removed(at + 1), {
      label: pageText.practice.undo,
      go: () => (draft.change(withSteps(draft.lesson.peek(), at, 0, step)), notices.clear()),
    });
  }
  const swap = (at: number) => (): void =>
    draft.change(withSteps(lesson, at, 2, lesson.steps[at + 1]!, lesson.steps[at]!));
  const ids = stepIdsOf(lesson);
  function about(step: LessonStep, at: number): string {
    const counts = answer?.steps.find(({ id }) => id === ids[at]);
    const done =
      counts?.tried &&
      (step.exercise
        ? words.madeBy(counts.made, counts.tried)
        : words[step.playOut ? "playedBy" : "seenBy"](counts.tried));
    return [
      describeTask(step) ?? (step.note || step.arrows?.length ? words.onlyRead : words.notShown),
      step.playOut && whyUnplayable(step.layout),
      done,
    ]
      .filter(Boolean)
      .join(" · ");
  }

  return (
    <Frame
      title={words.yours}
      place="train"
      notices={notices}
      corner={
        <IconButton
          icon="close"
          class="bare"
          label={text.controls.close}
          onClick={leadTo("?lesson")}
        />
      }
    >
      <TextField
        label={words.itsTitle}
        value={lesson.title}
        faultIn={titleFault}
        onChange={(title) => draft.change({ ...lesson, title })}
      />
      {draft.trouble.value && <p role="alert">{draft.trouble.value}</p>}
      <ol class="lesson-steps column">
        {lesson.steps.map((step, at) => (
          <li key={at}>
            <button class="entry" onClick={leadTo(`?coach=${draft.id}&step=${at + 1}`)}>
              <span>
                {at + 1}. <bdi>{step.note || words.noNote}</bdi>
              </span>{" "}
              <small>{about(step, at)}</small>
            </button>
            {arranging && (
              <>
                <IconButton
                  icon="up"
                  label={words.earlier(at + 1)}
                  disabled={at === 0}
                  onClick={swap(at - 1)}
                />
                <IconButton
                  icon="close"
                  label={words.remove(at + 1)}
                  disabled={lesson.steps.length === 1}
                  onClick={() => remove(at)}
                />
              </>
            )}
          </li>
        ))}
      </ol>
      <div class="column">
        {draft.gone.value && <p role="alert">{words.gone}</p>}
        <button
          class="primary big"
          onClick={() => (draft.gone.value ? draft.change(lesson) : open("share"))}
        >
          {draft.gone.value ? words.putBack : words.share}
        </button>
        <Rows>
          <Row icon="plus" label={words.addStep} onClick={add} />
          {(lesson.steps.length > 1 || arranging) && (
            <Row
              icon="list"
              label={words.arrange}
              aria-pressed={arranging}
              onClick={() => setArranging(!arranging)}
            />
          )}
          <Row icon="play" label={words.tryIt} onClick={leadTo(`?lesson=${draft.id}`)} />
          <Row icon="more" label={text.menu.more} onClick={() => open("more")} />
        </Rows>
      </div>
    </Frame>
  );
}
