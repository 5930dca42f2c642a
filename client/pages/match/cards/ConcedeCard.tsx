import type { VNode } from "preact";
import { TEAMS } from "../../../../shared/curling/stones.ts";
import { actsFor, seatOf } from "../../../../shared/protocol/room.ts";
import { nameOf } from "../../../sheet/match-state.ts";
import { text } from "../../../strings/text.ts";
import { Card } from "../../../ui/parts.tsx";
import { useSteady } from "../../../ui/steady.ts";
import type { GameProps } from "../controller.ts";

export function ConcedeCard({ game, view: { state, seat } }: GameProps): VNode {
  const steady = useSteady();
  return (
    <Card
      title={text.concede.title}
      body={state.tour?.round === undefined ? text.concede.about : text.tourGame.aboutConceding}
      onBack={() => game.open(undefined)}
    >
      <div class="row">
        {TEAMS.filter((team) => actsFor(seat, team, state.settings)).map((team) => (
          <button
            key={team}
            class={seatOf(team)}
            disabled={!steady || state.phase === "sliding"}
            onClick={() => game.send("concede", { matchId: state.matchId, team })}
          >
            {text.concede.confirm(nameOf(state, team))}
          </button>
        ))}
      </div>
      <button class="primary" onClick={() => game.open(undefined)}>
        {text.concede.cancel}
      </button>
    </Card>
  );
}
