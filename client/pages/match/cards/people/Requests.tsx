import type { VNode } from "preact";
import { TEAMS } from "../../../../../shared/curling/stones.ts";
import type { RequestView } from "../../../../../shared/protocol/room-view.ts";
import { seatOf } from "../../../../../shared/protocol/room.ts";
import { peopleIn } from "../../../../connection/people.ts";
import type { Snapshot } from "../../../../connection/snapshot.ts";
import { nameOf } from "../../../../sheet/match-state.ts";
import { text } from "../../../../strings/text.ts";
import type { GameProps } from "../../controller.ts";
import { requestsToAnswer } from "../../owners.ts";

const words = text.people;

const isFromRemoved = (state: Snapshot, { player }: RequestView): boolean =>
  peopleIn(state).some(({ id, removed }) => id === player && removed);

export function RequestToAnswer({
  game,
  view: { state },
  request,
}: GameProps & { request: RequestView }): VNode {
  const { player, name, wants } = request;
  const team = TEAMS.find((each) => seatOf(each) === wants);
  const removed = isFromRemoved(state, request);
  const answer = (allowed: boolean) => (): boolean => game.send("allow", { player, allowed });
  return (
    <div class="request">
      <p>
        {wants === "say"
          ? words.wantsSay(name)
          : words.wantsSeat(name, team ? nameOf(state, team) : words.bothTeams)}
        {removed && ` ${words.wasRemoved}`}
      </p>
      <div class="row small">
        <button onClick={answer(false)}>{words.decline}</button>
        <button class={removed ? undefined : "primary"} onClick={answer(true)}>
          {words.allow}
        </button>
      </div>
    </div>
  );
}

/** The first request that this player can answer, between stones. One from someone who was removed waits under People. */
export function RequestNotice({ game, view }: GameProps): VNode | undefined {
  const { state, panel, picture } = view;
  const request = requestsToAnswer(state).find((each) => !isFromRemoved(state, each));
  if (!request || picture.sliding || picture.delivering || panel.kind === "people")
    return undefined;
  return (
    <div class="notice">
      <RequestToAnswer key={request.player} game={game} view={view} request={request} />
    </div>
  );
}
