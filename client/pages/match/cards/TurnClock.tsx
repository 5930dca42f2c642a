import type { VNode } from "preact";
import { useEffect } from "preact/hooks";
import { myTurn } from "../../../connection/snapshot.ts";
import { Clock, lowFrom, ThinkingTime } from "../../../sheet/controls/Clock.tsx";
import { chime } from "../../../sheet/feedback.ts";
import { text } from "../../../strings/text.ts";
import type { GameProps } from "../controller.ts";

export function TurnClock({ game, view: { state, home } }: GameProps): VNode {
  const left = game.feed.timeLeft.value;
  return (
    <>
      {!home && <ThinkingTime left={game.feed.thinkingLeft.value} state={state} />}
      {left !== undefined && <Clock left={left} of={state.settings.clock} />}
    </>
  );
}

/** One note, and one sentence for screen readers, when this player's time runs low. */
export function TimeWarning({ game, view: { state } }: GameProps): VNode {
  const from = lowFrom(state.settings.clock);
  const low = myTurn(state) && (game.feed.timeLeft.value ?? Infinity) <= from;
  useEffect(() => void (low && chime("mark")), [low]);
  return <p class="spoken">{low && text.clock.left(from)}</p>;
}
