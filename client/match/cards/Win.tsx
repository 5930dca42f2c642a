import type { VNode } from "preact";
import { useRef } from "preact/hooks";
import { otherTeam } from "../../../shared/curling/stones.ts";
import { playsFor, seatOf } from "../../../shared/protocol/room.ts";
import { nameOf, teamOf } from "../../sheet/match-state.ts";
import { text } from "../../strings/text.ts";
import type { MatchController } from "../controller.ts";

const CONFETTI = 44;

/** A few seconds of the winner's colour over all but the card, for those who won. It takes no taps. */
export function Win({ game }: { game: MatchController }): VNode | undefined {
  const view = game.view.value;
  /** The match whose card has been closed or covered since, and is not celebrated again. */
  const shown = useRef<{ matchId?: string; over?: boolean }>({}).current;
  if (!view) return undefined;
  const { winner, matchId } = view.state;
  const side = game.visit.playedAs;
  const due =
    winner !== 0 &&
    side &&
    playsFor(side, winner) &&
    view.panel.kind === "final" &&
    !view.seeingAgain;
  if (due && shown.matchId !== matchId) Object.assign(shown, { matchId, over: false });
  // A stone that was missed is played first.
  if (!due && !view.seeingAgain) shown.over = true;
  if (!due || shown.over) return undefined;

  const [own, other] = [winner, otherTeam(winner)].map((team) => teamOf(view.state, team).total);
  const afterCheer = view.cheer?.key === view.state.shot || view.picture.measuring;
  return (
    <div
      key={matchId}
      class={`win ${seatOf(winner)}${afterCheer ? " late" : ""}`}
      aria-hidden="true"
    >
      {Array.from({ length: CONFETTI }, (_, index) => (
        <i style={{ left: `${(index * 61.8) % 100}%`, "--after": `${(index * 137) % 1300}ms` }} />
      ))}
      <b
        data-words={
          side === "both" ? text.result.winsAnyway(nameOf(view.state, winner)) : text.result.youWin
        }
      />
      {own! > other! && <span data-words={`${own}–${other}`} />}
    </div>
  );
}
