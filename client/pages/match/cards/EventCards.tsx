/** What a game of an event has in place of seats, settings and a rematch. */
import type { VNode } from "preact";
import { useEffect, useState } from "preact/hooks";
import { NotedButton } from "../../../../shared/ui/NotedButton.tsx";
import type { Snapshot } from "../../../connection/snapshot.ts";
import { eventLink } from "../../../device/address.ts";
import { leaveTo, moveTo } from "../../../device/leaving.ts";
import { carriedPass } from "../../../device/storage.ts";
import { ViewRow } from "../../../sheet/controls/ViewRow.tsx";
import { nameOf } from "../../../sheet/match-state.ts";
import { text } from "../../../strings/text.ts";
import { Card, SoundButton } from "../../../ui/parts.tsx";
import { PushRow } from "../../../ui/PushButtons.tsx";
import { HelpRow, Rows, WeightsRow } from "../../../ui/Rows.tsx";
import type { GameProps } from "../controller.ts";
import { ConcedeRow } from "./MenuCard.tsx";
import { People } from "./people/People.tsx";

/**
 * The wait before going back to the event, in seconds: enough for the last stone, the confetti and the
 * score.
 */
const LEAD_BACK_S = 12;
const words = text.event;

const linkBack = ({ event, matchId }: Snapshot): string =>
  `${eventLink(event!.id)}${carriedPass() ? `#seat=${carriedPass()}&left=${matchId}` : ""}`;

export const EventButton = ({ view: { state } }: GameProps): VNode => (
  <button class="primary" onClick={() => leaveTo(linkBack(state))}>
    {words.back}
  </button>
);

/** Leads back to the event: automatically if the game has just ended, unless the player does something else. */
export function LeadBack({ game, view }: GameProps): VNode {
  const [left, setLeft] = useState(() => (game.justFinished ? LEAD_BACK_S : undefined));
  const link = linkBack(view.state);
  useEffect(() => {
    game.justFinished = false;
    if (left === 0) return moveTo(link, "replaceState");
    const timer = left && setTimeout(() => setLeft(left - 1), 1000);
    return () => clearTimeout(timer);
  }, [left]);
  return (
    <NotedButton
      class="primary"
      notes={[left !== undefined && words.backIn(left)]}
      onClick={() => moveTo(link, "replaceState")}
    >
      {words.back}
    </NotedButton>
  );
}

export function EventMenu({ game, view }: GameProps): VNode {
  const { state } = view;
  return (
    <Card title={state.event!.name} tools={<SoundButton />} onClose={() => game.open(undefined)}>
      <People state={state} />
      <EventButton game={game} view={view} />
      <Rows>
        <ViewRow view={view} />
        <HelpRow />
        {state.settings.guide && <WeightsRow />}
        <PushRow notices={game.notices} />
        <ConcedeRow game={game} view={view} />
      </Rows>
    </Card>
  );
}

/** A pause, or the wait for a team that has not come. */
export function EventNotice({ game, view: { state } }: GameProps): VNode | undefined {
  const { paused, missing, untold } = state.event!;
  const seconds = game.feed.forfeitIn.value;
  const late = missing.map((team) => nameOf(state, team));
  const message = paused
    ? words.pausedGame
    : untold
      ? words.organiserDecides(late)
      : seconds !== undefined && words.forfeitIn(late, Math.ceil(seconds / 60));
  if (!message || state.phase === "over") return undefined;
  return (
    <div class="notice">
      <p>{message}</p>
    </div>
  );
}
