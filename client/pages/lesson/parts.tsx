/** What every lesson shows. */
import type { ComponentChildren, VNode } from "preact";
import { SweepPad } from "../../sheet/controls/SweepPad.tsx";
import { ThrowControls } from "../../sheet/controls/ThrowControls.tsx";
import { pageText } from "../../strings/page-text.ts";
import { Prose } from "../../ui/help/Prose.tsx";
import type { Pupil } from "./pupil.ts";
import "./lesson.css";

const words = pageText.lesson;

interface HeadProps {
  readonly pupil: Pupil;
  /** Under the note: what is at stake, and what is asked. */
  readonly brief?: string;
  /** The buttons in the corner. */
  readonly children: ComponentChildren;
}

export function Head({ pupil, brief, children }: HeadProps): VNode {
  const { note, exercise } = pupil.current;
  const [step, all] = [pupil.at.value + 1, pupil.lesson.steps.length];
  const made = exercise && pupil.passed.value;
  const advice = pupil.view.value.picture.sliding ? undefined : pupil.advice.value;
  const said = (made ? exercise.made || note : (advice ?? note)) || pupil.lesson.title;
  const long = brief !== undefined;
  return (
    <div class={long ? "lesson long" : "lesson"}>
      <span id="step">{words.step(step, all)}</span>
      <progress aria-labelledby="step" max={all} value={step - Number(!pupil.passed.value)} />
      <div class="corner">{children}</div>
      <p
        class="bubble"
        data-mood={made ? "made" : advice && "missed"}
        aria-live="polite"
        tabIndex={long ? 0 : undefined}
      >
        <span dir="auto">
          <Prose words={said} />
        </span>
        {long && !made && (
          <small>
            <Prose words={(advice && note) || brief} />
          </small>
        )}
      </p>
    </div>
  );
}

/** The controls, and after a miss, the offer of the model answer. */
export function Attempt({ pupil }: { pupil: Pupil }): VNode {
  const view = pupil.view.value;
  const missed = pupil.advice.value !== undefined;
  const answer = missed && (
    <button class="quiet" disabled={!view.aiming} onClick={() => pupil.showAnswer()}>
      {words.showMe}
    </button>
  );
  return (
    <>
      {!view.fewWeights && answer && <div class="row tools">{answer}</div>}
      <ThrowControls
        source={pupil}
        view={view}
        instead={view.sweeps && <SweepPad source={pupil} view={view} />}
        extra={answer}
      />
    </>
  );
}
