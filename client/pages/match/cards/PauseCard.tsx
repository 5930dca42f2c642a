import type { VNode } from "preact";
import { nameOf } from "../../../sheet/match-state.ts";
import { text } from "../../../strings/text.ts";
import { Card } from "../../../ui/parts.tsx";
import type { GameProps } from "../controller.ts";

/** The card for the player who is being kept waiting in a rated match. */
export function PauseCard({ game, view: { state } }: GameProps): VNode {
  const { team, seconds, choices, closedBy, unseen } = state.pause!;
  const words = text.club;
  const choose = closedBy ? words.notBackSince[closedBy] : unseen ? words.neverSaw : words.choose;
  const about = seconds > 0 ? words.choiceIn(seconds) : choose;
  return (
    <Card title={(state.paused ? words.dropped : words.slow)(nameOf(state, team))} body={about}>
      <div class="row small">
        {choices.map((choice) => (
          <button
            key={choice}
            class={choice === "wait" ? "primary" : undefined}
            onClick={() => game.send("remedy", { matchId: state.matchId, choice })}
          >
            {words.remedies[choice]}
          </button>
        ))}
      </div>
    </Card>
  );
}
