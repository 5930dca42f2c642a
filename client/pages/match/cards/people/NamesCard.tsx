import type { VNode } from "preact";
import { CRESTS } from "../../../../../shared/curling/crests.ts";
import { TEAMS } from "../../../../../shared/curling/stones.ts";
import { policyOf } from "../../../../../shared/match/policy.ts";
import { actsFor, seatOf } from "../../../../../shared/protocol/room.ts";
import { me } from "../../../../connection/snapshot.ts";
import { teamOf } from "../../../../sheet/match-state.ts";
import { text } from "../../../../strings/text.ts";
import { Icon } from "../../../../ui/Icon.tsx";
import { NameField } from "../../../../ui/NameField.tsx";
import { Card, Options } from "../../../../ui/parts.tsx";
import type { GameProps } from "../../controller.ts";

export function NamesCard({ game, view: { state, seat } }: GameProps): VNode {
  const { reservedSeats } = policyOf(state);
  const teams = TEAMS.filter(
    (team) => actsFor(seat, team, state.settings) && state.phase !== "over",
  );
  const unsent =
    game.connection.status.value !== "online" &&
    (["name", ...TEAMS] as const).some((topic) => game.pending.waitingOn(topic) !== undefined);
  return (
    <Card
      title={text.names.title}
      body={unsent ? text.names.unsent : undefined}
      onClose={() => game.open(undefined)}
    >
      <NameField
        label={text.names.own}
        name={me(state)?.name ?? ""}
        pending={game.pending.waitingOn("name")}
        fixed={reservedSeats && seat !== "watch"}
        onName={(name) => game.rename(name)}
      />
      {teams.map((team) => {
        const { name, crest } = teamOf(state, team);
        return (
          <div key={team} class={`badge of-${seatOf(team)}`}>
            <NameField
              label={text.names.team(team)}
              name={name}
              pending={game.pending.waitingOn(team)}
              fixed={reservedSeats}
              onName={(next) => game.rename(next, team)}
            />
            <Options
              label={text.names.crestOf(team)}
              values={CRESTS}
              chosen={crest || undefined}
              show={(each) => <Icon name={each} />}
              nameOf={(each) => text.names.crests[each]}
              onChoose={(each) => game.send("badge", { team, crest: each === crest ? "" : each })}
            />
          </div>
        );
      })}
    </Card>
  );
}
