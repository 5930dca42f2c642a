import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { isName, MAX_NAME_LENGTH } from "../../../shared/curling/names.ts";
import { TEAMS } from "../../../shared/curling/stones.ts";
import { CRESTS } from "../../../shared/curling/teams.ts";
import { policyOf } from "../../../shared/match/policy.ts";
import { actsFor, seatOf } from "../../../shared/protocol/room.ts";
import { teamOf } from "../../sheet/match-state.ts";
import { explain, text } from "../../strings/text.ts";
import { Icon } from "../../ui/Icon.tsx";
import { Card, Options } from "../../ui/parts.tsx";
import type { GameProps } from "../controller.ts";
import { me } from "../snapshot.ts";

export function NamesCard({ game, view: { state, seat } }: GameProps): VNode {
  const { reservedSeats } = policyOf(state);
  const teams = TEAMS.filter(
    (team) => actsFor(seat, team, state.settings) && state.phase !== "over",
  );
  return (
    <Card title={text.names.title} onClose={() => game.open(undefined)}>
      <NameField
        label={text.names.own}
        name={me(state)?.name ?? ""}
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
              fixed={reservedSeats}
              onName={(next) => game.send("badge", { team, name: next })}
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

interface FieldProps {
  readonly label: string;
  readonly name: string;
  /** In reserved seats, players go by the names of their accounts. */
  readonly fixed: boolean;
  onName(name: string): void;
}

/** A name that is too long stays in the field, to be shortened. */
function NameField({ label, name, fixed, onName }: FieldProps): VNode {
  const [draft, setDraft] = useState<string>();
  const fits = isName((draft ?? name).trim());
  return (
    <label class="field">
      <span role={fits ? undefined : "alert"}>
        {fits ? label : explain({ code: "badName", most: MAX_NAME_LENGTH })}
      </span>
      <input
        value={draft ?? name}
        disabled={fixed}
        aria-label={label}
        aria-invalid={!fits}
        autocomplete="off"
        enterKeyHint="done"
        onFocus={({ currentTarget }) => currentTarget.select()}
        onInput={({ currentTarget }) => setDraft(currentTarget.value)}
        onKeyDown={({ key, currentTarget }) => key === "Enter" && currentTarget.blur()}
        onBlur={() => draft !== undefined && fits && draft.trim() !== name && onName(draft.trim())}
      />
    </label>
  );
}
