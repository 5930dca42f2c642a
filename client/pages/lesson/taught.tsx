/** A lesson that a coach has made, or one of the short ones that come with the game. */
import type { VNode } from "preact";
import { hammerIn } from "../../../shared/match/practice.ts";
import { clamp } from "../../../shared/math.ts";
import type { Lesson, LessonStep } from "../../../shared/puzzles/lesson.ts";
import { describeGoal } from "../../common/lessons/words.ts";
import { showPractice } from "../../common/practice/page.tsx";
import { PlayOut } from "../../common/practice/PlayOut.tsx";
import { siteUrl } from "../../device/address.ts";
import { showAddress } from "../../device/history.ts";
import { leadTo, leaveFor } from "../../device/leaving.ts";
import { pageEffect } from "../../device/page-life.ts";
import { pageText } from "../../strings/page-text.ts";
import { text } from "../../strings/text.ts";
import { ReportRow, Rows } from "../../ui/Rows.tsx";
import { Card, IconButton } from "../../ui/parts.tsx";
import { Attempt, Head } from "./parts.tsx";
import { Pupil } from "./pupil.ts";

const words = pageText.lessons;

interface Props {
  readonly pupil: Pupil;
  /** The query of the page to go to afterwards. */
  readonly after: string;
}

const linkToStep = (id: string, at: number): string =>
  siteUrl(`?lesson=${id}${at > 0 ? `&step=${at + 1}` : ""}`);

function briefOf({ layout, exercise, playOut }: LessonStep): string {
  const { score, endsLeft, left } = layout;
  const stakes =
    score && pageText.practice.stakes(...score, endsLeft!, text.hud.colours[hammerIn(layout)]);
  const goal = exercise && words.goal(describeGoal(exercise.goal, left));
  return [stakes, (score || playOut || left > 1) && words.stonesLeft(left), goal]
    .filter(Boolean)
    .join(" ");
}

function Top({ pupil, after }: Props): VNode {
  const [at, busy] = [pupil.at.value, pupil.mode.value.busy !== undefined];
  return (
    <Head pupil={pupil} brief={briefOf(pupil.current)}>
      <IconButton
        icon="left"
        class="bare"
        label={words.previous}
        disabled={busy || at === 0}
        onClick={() => pupil.open(at - 1)}
      />
      <IconButton
        icon="right"
        class="bare"
        label={words.skipStep}
        disabled={busy || pupil.onLast}
        onClick={() => pupil.open(at + 1)}
      />
      <IconButton icon="close" class="bare" label={text.controls.close} onClick={leadTo(after)} />
    </Head>
  );
}

function Dock({ pupil, after, id }: Props & { id: string }): VNode {
  const { current: step, onLast, lesson } = pupil;
  if (!pupil.passed.value) return <Attempt pupil={pupil} />;
  const title = step.exercise
    ? pageText.practice.made
    : step.playOut
      ? words.playOut
      : lesson.title;
  return (
    <Card title={title} aside={title !== lesson.title && lesson.title}>
      {step.playOut && (
        <PlayOut
          layout={step.layout}
          lesson={onLast ? siteUrl(after) : linkToStep(id, pupil.at.value + 1)}
          onGo={() => pupil.onTry?.(pupil.at.peek(), false)}
        />
      )}
      <button
        class={step.playOut ? "quiet" : "primary big"}
        onClick={() => (onLast ? leaveFor(after) : pupil.open(pupil.at.value + 1))}
      >
        {onLast ? words.finish : pageText.lesson.next}
      </button>
      {pupil.onTry && (onLast || pupil.at.value === 0) && (
        <Rows>
          <ReportRow kind="lesson" id={id} />
        </Rows>
      )}
    </Card>
  );
}

interface Sitting {
  readonly id: string;
  readonly lesson: Lesson;
  /** The step's number, counted from 1. */
  readonly step: number;
  readonly after: string;
  readonly onTry?: Pupil["onTry"];
}

export function teach({ id, lesson, step, after, onTry }: Sitting): void {
  const pupil = new Pupil(lesson, onTry);
  pupil.open(clamp(step || 1, 1, lesson.steps.length) - 1);
  document.title = `${lesson.title} · ${text.appName}`;
  pageEffect(() => showAddress(linkToStep(id, pupil.at.value)));
  // A step that is only read counts as tried once it has been seen.
  pageEffect(
    () =>
      void (!pupil.current.exercise && !pupil.current.playOut && onTry?.(pupil.at.value, false)),
  );
  showPractice(pupil, {
    head: <Top pupil={pupil} after={after} />,
    dock: <Dock pupil={pupil} after={after} id={id} />,
  });
}
