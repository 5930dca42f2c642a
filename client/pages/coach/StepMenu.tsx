import type { VNode } from "preact";
import { whyUnplayable } from "../../common/practice/PlayOut.tsx";
import { IceOptions } from "../../common/practice/tools.tsx";
import { pageText } from "../../strings/page-text.ts";
import { Card } from "../../ui/parts.tsx";
import { Row, Rows } from "../../ui/Rows.tsx";
import type { Chalkboard } from "./chalkboard.ts";

const words = pageText.lessons;

export interface StepProps {
  readonly board: Chalkboard;
  onDone(): void;
}

export function StepMenu({ board }: StepProps): VNode {
  const { layout, arrows = [], exercise, playOut = false } = board.made.value;
  const fault = playOut && whyUnplayable(layout);
  return (
    <Card title={words.step(board.number)} onClose={() => board.set({ menuOpen: false })}>
      <IceOptions practice={board} />
      <Rows>
        <Row
          icon="chart"
          label={pageText.practice.situation}
          note={words.aboutSituation}
          onClick={() => board.set({ menuOpen: false, settingUp: true })}
        />
        <Row
          icon="play"
          label={words.playOut}
          note={words.aboutPlayOut}
          aria-pressed={playOut}
          onClick={() => board.amend({ playOut: !playOut || undefined })}
        />
        {exercise && (
          <Row
            icon="close"
            label={words.dropGoal}
            onClick={() => board.amend({ exercise: undefined })}
          />
        )}
        {arrows.length > 0 && (
          <Row
            icon="undo"
            label={words.dropArrow}
            onClick={() => board.amend({ arrows: arrows.slice(0, -1) })}
          />
        )}
      </Rows>
      {fault && <p role="alert">{fault}</p>}
    </Card>
  );
}
