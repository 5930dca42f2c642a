import type { VNode } from "preact";
import { SHOUTS } from "../../../../shared/protocol/room.ts";
import { peopleOn, whoseCall } from "../../../connection/people.ts";
import { DeliveryCard } from "../../../sheet/controls/DeliveryCard.tsx";
import { SweepPad } from "../../../sheet/controls/SweepPad.tsx";
import { ThrowControls } from "../../../sheet/controls/ThrowControls.tsx";
import { matchBegun } from "../../../sheet/match-state.ts";
import { text } from "../../../strings/text.ts";
import { FailureCard } from "../../../ui/FailureCard.tsx";
import { reload } from "../../../ui/next-steps.ts";
import { Card } from "../../../ui/parts.tsx";
import type { GameProps, MatchController } from "../controller.ts";
import { ConcedeCard } from "./ConcedeCard.tsx";
import { DecisionCard } from "./DecisionCard.tsx";
import { EventMenu } from "./EventCards.tsx";
import { LeaveCard } from "./LeaveCard.tsx";
import { PauseCard } from "./PauseCard.tsx";
import { nameOffer, OwnNameCard } from "./people/NameOffer.tsx";
import { NamesCard } from "./people/NamesCard.tsx";
import { PeopleCard } from "./people/PeopleCard.tsx";
import { PhrasesCard } from "./people/PhrasesCard.tsx";
import { FinalCard, MissedCard, ResultCard, ReviewCard, ShareOwnShot } from "./ResultCards.tsx";
import { CodeCard } from "./setup/CodeCard.tsx";
import { ComputerCard } from "./setup/ComputerCard.tsx";
import { SeatsCard } from "./setup/SeatsCard.tsx";
import { SettingsCard } from "./setup/SettingsCard.tsx";
import { Suggestions } from "./setup/Suggestions.tsx";
import { Unfinished } from "./setup/Unfinished.tsx";
import { Waiting } from "./Waiting.tsx";

const CARDS = {
  pause: PauseCard,
  code: CodeCard,
  phrases: PhrasesCard,
  settings: SettingsCard,
  computer: ComputerCard,
  name: OwnNameCard,
  names: NamesCard,
  people: PeopleCard,
  concede: ConcedeCard,
  leave: LeaveCard,
  share: ShareOwnShot,
  final: FinalCard,
  missed: MissedCard,
  seats: SeatsCard,
  decision: DecisionCard,
  result: ResultCard,
  review: ReviewCard,
  delivery: Delivery,
  controls: Controls,
};

function Controls({ game, view }: GameProps): VNode {
  const { state, sweeps, waiting } = view;
  const pad = sweeps && <SweepPad key={state.shot} source={game} view={view} />;
  const shouts = SHOUTS.map((phrase) => (
    <button key={phrase} class="shout" onClick={() => game.send("say", { phrase })}>
      {text.team.phrases[phrase]}
    </button>
  ));
  const heard = sweeps === "own" && peopleOn(state, state.turnTeam).length > 1;
  const offer = matchBegun(state) && !sweeps ? nameOffer({ game, view }) : undefined;
  return (
    <ThrowControls
      source={game}
      view={view}
      note={whoseCall(state)}
      instead={pad ?? (waiting ? <Waiting game={game} view={view} /> : undefined)}
      beside={heard ? shouts.toReversed() : [offer]}
    />
  );
}

function Delivery({ game, view }: GameProps): VNode {
  return <DeliveryCard source={game} view={view} />;
}

/** The area under the ice, which holds the controls or one card. */
export function Dock({ game }: { game: MatchController }): VNode {
  const view = game.view.value;
  const { problem, status } = game.connection;
  if (problem.value && (!view || status.value === "refused"))
    return <FailureCard message={problem.value} nextStep={reload()} />;
  if (!view) return <Card title={text.appName} body={text.connection.connecting} />;

  const { kind } = view.panel;
  const Shown = kind === "seats" && view.state.event ? EventMenu : CARDS[kind];
  const suggests = kind === "controls" || (kind === "decision" && !matchBegun(view.state));
  return (
    <>
      {(kind === "controls" || kind === "seats") && <Unfinished game={game} view={view} />}
      {suggests && <Suggestions game={game} view={view} />}
      <Shown game={game} view={view} end={view.panel.end!} />
    </>
  );
}
