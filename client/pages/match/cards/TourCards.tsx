/** What a game on the Tour has in place of seats, settings and a rematch. */
import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { peopleIn } from "../../../connection/people.ts";
import { forOthers, linkTo, siteUrl } from "../../../device/address.ts";
import { ask } from "../../../device/api.ts";
import { leadTo, moveTo } from "../../../device/leaving.ts";
import { keepRink, type OwnRink, ownRinks } from "../../../device/rinks.ts";
import { ViewRow } from "../../../sheet/controls/ViewRow.tsx";
import { text } from "../../../strings/text.ts";
import { Card, IconButton, SoundButton } from "../../../ui/parts.tsx";
import { HelpRow, Row, Rows, WeightsRow } from "../../../ui/Rows.tsx";
import { invite } from "../../../ui/sharing.ts";
import { useSteady } from "../../../ui/steady.ts";
import type { GameProps } from "../controller.ts";
import { ConcedeRow } from "./MenuCard.tsx";
import { People } from "./people/People.tsx";

const words = text.tourGame;

const rinkIn = (code: string): OwnRink | undefined => ownRinks().find((rink) => rink.code === code);

function openRink(rink: OwnRink | undefined): void {
  if (rink) keepRink(rink.id);
  moveTo(siteUrl("?tour"), "replaceState");
}

export function TourButton({ view: { state } }: GameProps): VNode {
  const rink = rinkIn(state.code);
  return (
    <button class="primary" onClick={() => openRink(rink)}>
      {rink ? words.goOn : words.title}
    </button>
  );
}

function HandOver({ game, rink, onBack }: GameProps & { rink: OwnRink; onBack(): void }): VNode {
  const steady = useSteady();
  const handOver = (): unknown =>
    ask(`rinks/${rink.id}/hand-over`, {}, rink.key).then(
      () => openRink(rink),
      (error: unknown) => game.notices.report(error, handOver),
    );
  return (
    <Card title={words.handOver} body={words.aboutHandingOver} onBack={onBack}>
      <div class="row">
        <button onClick={onBack}>{words.keepPlaying}</button>
        <button class="primary" disabled={!steady} onClick={handOver}>
          {words.handIt}
        </button>
      </div>
    </Card>
  );
}

export function TourMenu({ game, view }: GameProps): VNode {
  const { state } = view;
  const [asking, setAsking] = useState(false);
  const rink = state.phase === "over" ? undefined : rinkIn(state.code);
  const inviteFriend = (): unknown =>
    ask<{ pass: string }>(`rinks/${rink!.id}/invitation`, undefined, rink!.key).then(
      ({ pass }) => invite(forOthers(`${linkTo(state.code)}#seat=${pass}`), game.notices),
      (error: unknown) => game.notices.report(error, inviteFriend),
    );
  if (rink && asking)
    return <HandOver game={game} view={view} rink={rink} onBack={() => setAsking(false)} />;
  const tools = (
    <>
      <IconButton icon="cup" class="bare" label={words.title} onClick={leadTo("?tour")} />
      <SoundButton />
    </>
  );
  return (
    <Card title={text.controls.menu} tools={tools} onClose={() => game.open(undefined)}>
      {peopleIn(state).length > 1 && <People state={state} />}
      <Rows>
        {rink && <Row icon="computer" label={words.handOver} onClick={() => setAsking(true)} />}
        {rink && <Row icon="share" label={words.inviteFriend} onClick={inviteFriend} />}
        <ViewRow view={view} />
        <WeightsRow />
        <HelpRow />
        {rink && <ConcedeRow game={game} view={view} />}
      </Rows>
    </Card>
  );
}
