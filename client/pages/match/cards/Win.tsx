import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { otherTeam, type Team } from "../../../../shared/curling/stones.ts";
import { playsFor, seatOf } from "../../../../shared/protocol/room.ts";
import { nameOf, teamOf } from "../../../sheet/match-state.ts";
import { inArena } from "../../../sheet/view-choice.ts";
import { text } from "../../../strings/text.ts";
import { Confetti } from "../../../common/Confetti.tsx";
import type { GameProps, MatchController } from "../controller.ts";

/** A few seconds of the winner's colour over all but the card, for those who won. It takes no taps. */
export function Win({ game }: { game: MatchController }): VNode | undefined {
  const view = game.view.value;
  // A last stone that was missed is played first.
  if (!view?.state.winner || view.panel.kind !== "final" || view.seeingAgain) return undefined;
  const won = playsFor(game.visit.playedAs ?? "watch", view.state.winner);
  return won ? <Celebration key={view.state.matchId} game={game} view={view} /> : undefined;
}

function Celebration({ game, view }: GameProps): VNode | undefined {
  const [done] = useState(game.visit.celebrated);
  if (done) return undefined;
  const [winner, side] = [view.state.winner as Team, game.visit.playedAs];
  const [own, other] = [winner, otherTeam(winner)].map((team) => teamOf(view.state, team).total);
  const afterCheer = view.cheer?.key === view.state.shot || view.picture.measuring;
  // While the stones are being measured, the arena keeps out of the way.
  if (inArena(view) && !view.picture.measuring)
    return (
      <div class="win over-arena" aria-hidden="true" onAnimationStart={() => game.celebrated()}>
        <Confetti />
      </div>
    );
  return (
    <div
      class={`win ${seatOf(winner)}${afterCheer ? " late" : ""}`}
      aria-hidden="true"
      onAnimationStart={() => game.celebrated()}
    >
      <Confetti />
      <b
        data-words={
          side === "both" ? text.result.winsAnyway(nameOf(view.state, winner)) : text.result.youWin
        }
      />
      {own! > other! && <span data-words={`${own}–${other}`} />}
    </div>
  );
}
