import type { VNode } from "preact";
import { clamp } from "../../../shared/math.ts";
import { firstLesson } from "../../../shared/puzzles/first-lesson.ts";
import { computerChoice, settingsFor } from "../../common/matches/computer-choice.ts";
import { showPractice } from "../../common/practice/page.tsx";
import { linkTo, siteUrl } from "../../device/address.ts";
import { showAddress } from "../../device/history.ts";
import { moveTo } from "../../device/leaving.ts";
import { pageEffect } from "../../device/page-life.ts";
import { noteLesson } from "../../device/progress.ts";
import { SweepPad } from "../../sheet/controls/SweepPad.tsx";
import { ThrowControls } from "../../sheet/controls/ThrowControls.tsx";
import { text } from "../../strings/text.ts";
import { Prose } from "../../ui/help/Prose.tsx";
import { Card } from "../../ui/parts.tsx";
import { Pupil } from "./pupil.ts";
import "./lesson.css";

const words = text.lesson;

interface Props {
  readonly pupil: Pupil;
}

function leave(url: string): void {
  noteLesson("skipped");
  moveTo(url, "replaceState");
}

const play = (): void => leave(linkTo(undefined, settingsFor(computerChoice())));

const onward = (): string =>
  computerChoice().delivery === "hand" ? `${words.onward} ${words.byHand}` : words.onward;

function Head({ pupil }: Props): VNode {
  const { note, exercise } = pupil.current;
  const [step, all] = [pupil.at.value + 1, pupil.lesson.steps.length];
  const [passed, advice] = [
    pupil.passed.value,
    pupil.view.value.picture.sliding ? undefined : pupil.advice.value,
  ];
  const said = passed && exercise ? exercise.made : (advice ?? note);
  return (
    <div class="lesson">
      <span id="step">{words.step(step, all)}</span>
      <progress aria-labelledby="step" max={all} value={step - Number(!passed)} />
      <button class="quiet" onClick={() => leave(siteUrl())}>
        {passed && pupil.onLast ? text.menu.home : words.skip}
      </button>
      <p class="bubble" data-mood={passed ? "made" : advice && "missed"} aria-live="polite">
        <span>
          <Prose words={said} />
        </span>
      </p>
    </div>
  );
}

function Dock({ pupil }: Props): VNode {
  const view = pupil.view.value;
  if (pupil.passed.value)
    return (
      <Card
        body={pupil.onLast ? onward() : undefined}
        title={
          pupil.onLast
            ? words.finished
            : pupil.current.exercise
              ? text.practice.made
              : pupil.lesson.title
        }
      >
        <button
          class="primary big"
          onClick={pupil.onLast ? play : () => pupil.open(pupil.at.value + 1)}
        >
          {pupil.onLast ? text.computer.title : words.next}
        </button>
      </Card>
    );
  return (
    <ThrowControls
      source={pupil}
      view={view}
      instead={view.sweeps && <SweepPad source={pupil} view={view} />}
      extra={
        pupil.advice.value !== undefined && (
          <button class="quiet" disabled={!view.aiming} onClick={() => pupil.showAnswer()}>
            {words.showMe}
          </button>
        )
      }
    />
  );
}

export function start(query: URLSearchParams): void {
  const pupil = new Pupil(firstLesson(words));
  pupil.open(clamp(parseInt(query.get("learn")!) || 1, 1, pupil.lesson.steps.length) - 1);
  pageEffect(() =>
    showAddress(siteUrl(pupil.at.value > 0 ? `?learn=${pupil.at.value + 1}` : "?learn")),
  );
  pageEffect(() => void (pupil.onLast && pupil.passed.value && noteLesson("done")));
  showPractice(pupil, { head: <Head pupil={pupil} />, dock: <Dock pupil={pupil} /> });
}
