/** A match's menu has only that match's things: the usual ones, and the rest a tap down. */
import type { VNode } from "preact";
import { policyOf } from "../../../../shared/match/policy.ts";
import { chosenFormat } from "../../../common/matches/computer-choice.ts";
import { peopleIn, roomInUse } from "../../../connection/people.ts";
import { linkTo } from "../../../device/address.ts";
import { leadTo, leaveTo } from "../../../device/leaving.ts";
import { ViewRow } from "../../../sheet/controls/ViewRow.tsx";
import { matchBegun } from "../../../sheet/match-state.ts";
import { text } from "../../../strings/text.ts";
import { Card, IconButton, SoundButton } from "../../../ui/parts.tsx";
import { PushRow } from "../../../ui/PushButtons.tsx";
import { HelpRow, ReportRow, Row, Rows, WeightsRow } from "../../../ui/Rows.tsx";
import type { GameProps } from "../controller.ts";
import { People } from "./people/People.tsx";
import { startInviting } from "./setup/Invite.tsx";
import { Seats } from "./setup/Seats.tsx";
import { titleOf } from "./setup/SettingsCard.tsx";

export function ConcedeRow({ game, view: { state, seat } }: GameProps): VNode | undefined {
  if (seat === "watch" || state.phase === "over") return undefined;
  return <Row icon="flag" label={text.concede.button} onClick={() => game.open("concede")} />;
}

export function MenuCard({ game, view }: GameProps): VNode {
  const { state } = view;
  // The first card has the teams and Invite already.
  const first = view.home && !state.locked && state.phase !== "over";
  const inRoom = !state.onDevice;
  const underWay = state.phase !== "over" && (matchBegun(state) || state.locked);
  const tools = (
    <>
      {!game.atHome && (
        <IconButton icon="home" class="bare" label={text.menu.home} onClick={leadTo("")} />
      )}
      <SoundButton />
    </>
  );
  return (
    <Card title={text.controls.menu} tools={tools} onClose={() => game.open(undefined)}>
      {peopleIn(state).length > 2 && <People state={state} />}
      {inRoom && !first && <Seats game={game} view={view} watch />}
      <Rows>
        {inRoom && !(first && !roomInUse(state)) && (
          <Row
            icon="share"
            label={text.invite.button}
            onClick={() => startInviting(game, state.code)}
          />
        )}
        {!underWay && !policyOf(state).reservedSeats && (
          <Row icon="computer" label={text.computer.title} onClick={() => game.open("computer")} />
        )}
        {game.atHome && (
          <Row icon="eye" label={text.seats.watch} onClick={() => game.sit("watch")} />
        )}
        <ViewRow view={view} />
        <HelpRow />
        {underWay && <ConcedeRow game={game} view={view} />}
        <Row icon="more" label={text.menu.more} onClick={() => game.open("more")} />
      </Rows>
    </Card>
  );
}

export function MoreCard({ game, view }: GameProps): VNode {
  const { state } = view;
  const { settings, code } = state;
  const inRoom = !state.onDevice;
  const begun = matchBegun(state) || state.locked || state.phase === "over";
  return (
    <Card
      title={text.menu.more}
      onClose={() => game.open(undefined)}
      onBack={() => game.open("menu")}
    >
      <Rows>
        {!begun && !view.home && (
          <Row
            icon="tune"
            label={text.settings.title}
            note={titleOf(chosenFormat(settings))}
            onClick={() => game.open("settings")}
          />
        )}
        <Row icon="pencil" label={text.names.title} onClick={() => game.open("names")} />
        {inRoom && state.owner !== 0 && (roomInUse(state) || state.phase === "over") && (
          <Row icon="people" label={text.people.title} onClick={() => game.open("people")} />
        )}
        {settings.guide && <WeightsRow />}
        {inRoom && <PushRow notices={game.notices} />}
        {inRoom && (
          <Row icon="screen" label={text.screen.title} onClick={leadTo(`?room=${code}&tv`)} />
        )}
        {inRoom && !game.atHome && (
          <Row
            icon="plus"
            label={text.result.newMatch}
            onClick={() => leaveTo(linkTo(undefined, { ...settings, listed: false }))}
          />
        )}
        {!begun && !view.home && !policyOf(state).reservedSeats && (
          <ConcedeRow game={game} view={view} />
        )}
        {inRoom && roomInUse(state) && <ReportRow kind="room" id={code} />}
      </Rows>
    </Card>
  );
}
