import type { VNode } from "preact";
import { DRILL_NAMES } from "../../../shared/analysis/tasks/drills.ts";
import { otherTeam, TEAMS } from "../../../shared/curling/stones.ts";
import type { Practice } from "../../common/practice/practice.ts";
import { AddStone } from "../../common/practice/tools.tsx";
import { describeVerdict } from "../../common/practice/verdict-words.ts";
import { DeliveryCard } from "../../sheet/controls/DeliveryCard.tsx";
import { SweepPad } from "../../sheet/controls/SweepPad.tsx";
import { ThrowControls } from "../../sheet/controls/ThrowControls.tsx";
import { pageText } from "../../strings/page-text.ts";
import { text } from "../../strings/text.ts";
import { Card, IconButton } from "../../ui/parts.tsx";
import { HintsCard } from "./HintsCard.tsx";
import { PracticeMenu } from "./PracticeMenu.tsx";
import { SituationCard } from "../../common/practice/SituationCard.tsx";

const words = pageText.practice;

interface Props {
  readonly practice: Practice;
}

export function PracticeDock({ practice }: Props): VNode {
  const { verdict, ticked, drill } = practice.step;
  if (practice.mode.value.menuOpen) return <PracticeMenu practice={practice} />;
  if (practice.mode.value.settingUp) return <SituationCard practice={practice} />;
  if (practice.mode.value.hints) return <HintsCard practice={practice} />;
  if (verdict)
    return drill ? <VerdictCard practice={practice} /> : <SecondTryCard practice={practice} />;
  if (ticked) return <TickCard practice={practice} />;
  const view = practice.view.value;
  if (view.picture.delivering) return <DeliveryCard source={practice} view={view} />;
  return (
    <>
      <Tools practice={practice} />
      <ThrowControls
        source={practice}
        view={view}
        instead={view.sweeps && <SweepPad source={practice} view={view} />}
      />
    </>
  );
}

function Tools({ practice }: Props): VNode {
  const { showing = false } = practice.mode.value;
  const { drill, cleared } = practice.step;
  const disabled = !practice.view.value.aiming;
  const other = otherTeam(practice.layout.team);
  const undo = (
    <IconButton
      icon="undo"
      label={words.undo}
      disabled={disabled || practice.steps.value.length === 1}
      onClick={() => practice.undo()}
    />
  );
  return (
    <div class="row choices tools">
      {!drill && (
        <>
          {TEAMS.map((team) => (
            <AddStone key={team} practice={practice} team={team} />
          ))}
          {undo}
          <button disabled={disabled} onClick={() => practice.swapColour()}>
            {words.throwAs[other]}
          </button>
        </>
      )}
      {drill && cleared && undo}
      <button
        aria-pressed={showing}
        disabled={disabled}
        onClick={() => practice.set({ showing: !showing })}
      >
        {words.showMe}
      </button>
      <button disabled={disabled} onClick={() => practice.hint()}>
        {words.hint}
      </button>
      {drill && (
        <button
          disabled={disabled}
          onClick={() => practice.set({ menuOpen: true, list: "drills" })}
        >
          {words.allDrills}
        </button>
      )}
    </div>
  );
}

const TickCard = ({ practice }: Props): VNode => (
  <Card title={text.decision.tick} body={text.decision.aboutTick} team={practice.layout.team}>
    <div class="row">
      <button onClick={() => practice.decide("leave")}>{text.decision.choices.leave}</button>
      <button class="primary" onClick={() => practice.decide("restore")}>
        {text.decision.choices.restore}
      </button>
    </div>
  </Card>
);

function VerdictCard({ practice }: Props): VNode {
  const [drill, verdict] = [practice.step.drill!, practice.step.verdict!];
  const made = !verdict.fault;
  const lesson = words.drills[drill][2];
  const next = DRILL_NAMES[DRILL_NAMES.indexOf(drill) + 1];
  return (
    <Card
      title={made ? words.made : words.missed}
      body={made ? lesson : `${describeVerdict(verdict, practice.step)}\n${lesson}`}
      onBack={() => practice.undo()}
    >
      <div class="row">
        <button class={made ? undefined : "primary"} onClick={() => practice.undo()}>
          {words.again}
        </button>
        <button
          class={made ? "primary" : undefined}
          onClick={() =>
            next ? practice.begin(next) : practice.set({ menuOpen: true, list: "drills" })
          }
        >
          {next ? words.next : words.allDrills}
        </button>
      </div>
    </Card>
  );
}

function SecondTryCard({ practice }: Props): VNode {
  const { step } = practice;
  const verdict = step.verdict!;
  const chances = words.against(verdict.chance!, step.task!.chance!.toBeat);
  return (
    <Card
      title={verdict.fault ? words.missed : words.better}
      body={`${chances} ${describeVerdict(verdict, step)}`.trim()}
      onBack={() => practice.undo()}
    >
      <div class="row">
        <button class={verdict.fault && "primary"} onClick={() => practice.undo()}>
          {words.again}
        </button>
        <button class={verdict.fault ? undefined : "primary"} onClick={() => practice.playOn()}>
          {text.concede.cancel}
        </button>
      </div>
    </Card>
  );
}
