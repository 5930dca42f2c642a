import type { VNode } from "preact";
import { SHOUTS } from "../../../../shared/protocol/room.ts";
import { ClubNotice } from "../../../../shared/ui/ClubNotice.tsx";
import { TabBar } from "../../../../shared/ui/TabBar.tsx";
import { peopleOn, whoseCall } from "../../../connection/people.ts";
import { club } from "../../../device/club.ts";
import { toggleWeights } from "../../../device/preferences.ts";
import { DeliveryCard } from "../../../sheet/controls/DeliveryCard.tsx";
import { SweepPad } from "../../../sheet/controls/SweepPad.tsx";
import { ThrowControls } from "../../../sheet/controls/ThrowControls.tsx";
import { matchBegun } from "../../../sheet/match-state.ts";
import { text } from "../../../strings/text.ts";
import { FailureCard } from "../../../ui/FailureCard.tsx";
import { reload, toMembers } from "../../../ui/next-steps.ts";
import { Card, NextStepButton } from "../../../ui/parts.tsx";
import type { GameProps, MatchController } from "../controller.ts";
import { HomeCard, PlayNow } from "../home/HomeCard.tsx";
import { OfflineCard } from "../offline/OfflineCard.tsx";
import type { SpareCopy } from "../offline/spare-copy.ts";
import { ConcedeCard } from "./ConcedeCard.tsx";
import { DecisionCard } from "./DecisionCard.tsx";
import { EventMenu } from "./EventCards.tsx";
import { LeaveCard } from "./LeaveCard.tsx";
import { MenuCard, MoreCard } from "./MenuCard.tsx";
import { PauseCard } from "./PauseCard.tsx";
import { TourMenu } from "./TourCards.tsx";
import { nameOffer, OwnNameCard } from "./people/NameOffer.tsx";
import { NamesCard } from "./people/NamesCard.tsx";
import { PeopleCard } from "./people/PeopleCard.tsx";
import { PhrasesCard } from "./people/PhrasesCard.tsx";
import { FinalCard, MissedCard, ResultCard, ReviewCard, ShareOwnShot } from "./ResultCards.tsx";
import { ComputerCard } from "./setup/ComputerCard.tsx";
import { SettingsCard } from "./setup/SettingsCard.tsx";
import { Suggestions } from "./setup/Suggestions.tsx";
import { Waiting } from "./Waiting.tsx";

const CARDS = {
  pause: PauseCard,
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
  home: HomeCard,
  menu: Menu,
  more: MoreCard,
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
      extra={
        <button class="quiet" disabled={!view.aiming} onClick={toggleWeights}>
          {text.menu.allWeights}
        </button>
      }
      instead={pad ?? (waiting ? <Waiting game={game} view={view} /> : undefined)}
      beside={heard ? shouts.toReversed() : [offer]}
    />
  );
}

function Menu(props: GameProps): VNode {
  const { event, tour } = props.view.state;
  const Shown = event ? EventMenu : tour ? TourMenu : MenuCard;
  return <Shown {...props} />;
}

function Delivery({ game, view }: GameProps): VNode {
  return <DeliveryCard source={game} view={view} />;
}

/** The area under the ice, which holds the controls or one card. */
export function Dock({ game, spare }: { game: MatchController; spare?: SpareCopy }): VNode {
  const view = game.view.value;
  const { problem, refusal, status, unreachable } = game.connection;
  const tabs = <TabBar text={text} place="play" />;
  if (problem.value && (!view || status.value === "refused"))
    return (
      <>
        {refusal?.value?.code === "membersOnly" ? (
          <Card title={club().name || text.appName} body={problem.value}>
            {club().notice && <ClubNotice club={club()} />}
            <NextStepButton nextStep={toMembers(game.atHome ? "" : undefined)} />
          </Card>
        ) : (
          <FailureCard
            message={problem.value}
            nextStep={refusal?.value?.code === "banned" ? undefined : reload()}
          />
        )}
        {tabs}
      </>
    );
  if (!view && unreachable?.value)
    return (
      <>
        <OfflineCard game={game} spare={spare} />
        {tabs}
      </>
    );
  if (!view)
    return (
      <>
        <Card title={text.appName} body={text.connection.connecting}>
          {game.atHome && <PlayNow game={game} />}
        </Card>
        {game.atHome && tabs}
      </>
    );

  const { kind } = view.panel;
  const Shown = CARDS[kind];
  const suggests = kind === "controls" || (kind === "decision" && !matchBegun(view.state));
  const cutOff = kind === "home" && game.atHome && unreachable?.value;
  return (
    <>
      {suggests && <Suggestions game={game} view={view} />}
      {cutOff ? (
        <OfflineCard game={game} />
      ) : (
        <Shown game={game} view={view} end={view.panel.end!} />
      )}
      {kind === "home" && game.atHome && tabs}
    </>
  );
}
