import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { TEAMS } from "../../../shared/curling/stones.ts";
import { LESSON_LIMITS } from "../../../shared/puzzles/lesson.ts";
import { describeGoal } from "../../common/lessons/words.ts";
import { SituationCard } from "../../common/practice/SituationCard.tsx";
import { AddStone } from "../../common/practice/tools.tsx";
import { ThrowControls } from "../../sheet/controls/ThrowControls.tsx";
import { pageText } from "../../strings/page-text.ts";
import { explain, text } from "../../strings/text.ts";
import { Card, IconButton } from "../../ui/parts.tsx";
import { Row, Rows } from "../../ui/Rows.tsx";
import type { Chalkboard } from "./chalkboard.ts";
import { StepMenu, type StepProps } from "./StepMenu.tsx";
import { TextField } from "./TextField.tsx";

const words = pageText.lessons;

interface Props {
  readonly board: Chalkboard;
}

export function StepDock(props: StepProps): VNode {
  const { board } = props;
  const { menuOpen, settingUp } = board.mode.value;
  if (menuOpen) return <StepMenu {...props} />;
  if (settingUp) return <SituationCard practice={board} />;
  if (board.writing.value) return <NoteCard board={board} />;
  if (board.drawing.value) return <ArrowCard board={board} />;
  if (board.step.effect) return <GoalCard board={board} />;
  const view = board.view.value;
  const disabled = !view.aiming;
  const full = (board.made.value.arrows?.length ?? 0) >= LESSON_LIMITS.arrows;
  const draw = (): void =>
    full
      ? board.notices.mention(words.mostArrows(LESSON_LIMITS.arrows))
      : void (board.drawing.value = {});
  return (
    <>
      <div class="row choices tools chalk">
        {TEAMS.map((team) => (
          <AddStone practice={board} team={team} />
        ))}
        <IconButton
          icon="undo"
          label={pageText.practice.undo}
          disabled={disabled || board.steps.value.length === 1}
          onClick={() => board.undo()}
        />
        <button disabled={disabled} onClick={draw}>
          {words.arrow}
        </button>
        <button disabled={disabled} onClick={() => (board.writing.value = true)}>
          {words.note}
        </button>
        <IconButton
          icon="done"
          class="primary"
          label={text.settings.done}
          disabled={disabled}
          onClick={props.onDone}
        />
      </div>
      <ThrowControls source={board} view={view} note={words.modelAnswer} />
    </>
  );
}

function GoalCard({ board }: Props): VNode {
  const { goals, made } = board;
  return (
    <Card
      title={words.chooseGoal}
      body={goals.length > 0 ? words.aboutGoals : words.noGoal}
      onClose={() => board.undo()}
    >
      <Rows>
        {goals.map((goal) => (
          <Row
            icon="target"
            label={describeGoal(goal, made.value.layout.left)}
            onClick={() => board.setGoal(goal)}
          />
        ))}
        <Row icon="undo" label={pageText.practice.again} onClick={() => board.undo()} />
      </Rows>
    </Card>
  );
}

function ArrowCard({ board }: Props): VNode {
  const begun = board.drawing.value!.from !== undefined;
  return (
    <Card
      title={words.arrow}
      body={begun ? words.toHead : words.toStart}
      onClose={() => board.stopDrawing()}
    >
      <button class="primary big" onClick={() => board.markArrow()}>
        {begun ? words.endHere : words.startHere}
      </button>
    </Card>
  );
}

function NoteCard({ board }: Props): VNode {
  const { note, exercise } = board.made.value;
  const [unfit] = useState(() => new Set<string>());
  /** The card stays open while a text is too long, which would otherwise be lost. */
  const close = (): void => void (unfit.size === 0 && (board.writing.value = false));
  const check =
    (field: string) =>
    (typed: string): string | undefined => {
      const fits = typed.length <= LESSON_LIMITS.note;
      unfit[fits ? "delete" : "add"](field);
      return fits
        ? undefined
        : `${explain({ code: "noteTooLong", most: LESSON_LIMITS.note })} ${words.cut(typed.length - LESSON_LIMITS.note)}`;
    };
  return (
    <Card title={words.note} onClose={close}>
      <TextField
        label={words.before}
        rows={3}
        value={note}
        faultIn={check("note")}
        onChange={(typed) => board.amend({ note: typed })}
      />
      {exercise && (
        <TextField
          label={words.after}
          rows={2}
          value={exercise.made}
          faultIn={check("made")}
          onChange={(made) => board.amendExercise({ made })}
        />
      )}
      <button class="primary" onClick={close}>
        {words.backToIce}
      </button>
    </Card>
  );
}
