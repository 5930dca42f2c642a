import type { VNode } from "preact";
import { TEAMS } from "../../../shared/curling/stones.ts";
import { seatOf } from "../../../shared/protocol/room.ts";
import { leaveFor } from "../../device/address.ts";
import { teamOf } from "../../sheet/match-state.ts";
import { endResult, matchResult } from "../../sheet/results.ts";
import { text } from "../../strings/text.ts";
import { Card, NotedButton, useSteady } from "../../ui/parts.tsx";
import { copyResult } from "../../ui/sharing.ts";
import type { GameProps } from "../controller.ts";
import { peopleOn } from "../people.ts";
import { deciding } from "../snapshot.ts";
import { Choices } from "./DecisionCard.tsx";

type EndProps = GameProps & { readonly end: number };

export const ResultCard = ({ game, view, end }: EndProps): VNode => (
  <Card {...endResult(view.state, end, view.state.lastEnd?.hammer)}>
    {deciding(view.state) ? (
      <Choices game={game} view={view} />
    ) : (
      <div class="row">
        {view.picture.live && (
          <button onClick={() => game.review(end)}>{text.hud.seeEnd(end)}</button>
        )}
        <button class="primary" onClick={() => game.dismissResult()}>
          {text.result.nextEnd}
        </button>
      </div>
    )}
  </Card>
);

export const ReviewCard = ({ game, view, end }: EndProps): VNode => (
  <Card
    {...endResult(view.state, end, game.ends.get(view.state.matchId, end)?.hammer)}
    aside={text.hud.end(end)}
  >
    <button class="primary" onClick={() => game.review(undefined)}>
      {text.result.backToGame}
    </button>
  </Card>
);

export function FinalCard({ game, view }: GameProps): VNode {
  const { state, seat } = view;
  const result = matchResult(state);
  const won = state.winner !== 0 && seat === seatOf(state.winner);
  const rating =
    state.ratingChange &&
    seat !== "watch" &&
    text.club.change(won ? state.ratingChange : -state.ratingChange);
  return (
    <Card
      {...result}
      aside={rating || (won && text.result.youWin)}
      onClose={() => game.showFinal(false)}
    >
      <div class="row small">
        <RematchButton game={game} view={view} />
        <button onClick={() => leaveFor(`?replay=${state.matchId}`)}>{text.replay.title}</button>
        <button onClick={() => copyResult(result, game.notices)}>{text.result.copy}</button>
      </div>
    </Card>
  );
}

export function RematchButton({ game, view: { state, seat } }: GameProps): VNode {
  const steady = useSteady();
  const asking = TEAMS.find((team) => teamOf(state, team).wantsRematch);
  const mine = asking !== undefined && seat === seatOf(asking);
  const mustSit =
    seat === "watch" &&
    TEAMS.some((team) => peopleOn(state, team).some(({ connected }) => connected));
  return (
    <NotedButton
      class="primary"
      notes={[asking && (mine ? text.result.rematchWaiting : text.result.rematchAsked)]}
      disabled={mine || !steady}
      onClick={() =>
        mustSit ? game.open("seats") : game.send("rematch", { matchId: state.matchId })
      }
    >
      {text.result.rematch}
    </NotedButton>
  );
}
