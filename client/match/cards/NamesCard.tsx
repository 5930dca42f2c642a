import type { VNode } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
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
  const unsent =
    game.connection.status.value !== "online" &&
    (["name", ...TEAMS] as const).some((topic) => game.wishes.waitingOn(topic) !== undefined);
  return (
    <Card
      title={text.names.title}
      body={unsent ? text.names.unsent : undefined}
      onClose={() => game.open(undefined)}
    >
      <NameField
        label={text.names.own}
        name={me(state)?.name ?? ""}
        wished={game.wishes.waitingOn("name")}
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
              wished={game.wishes.waitingOn(team)}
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

interface FieldProps {
  readonly label: string;
  readonly name: string;
  /** A name that the room has yet to answer. */
  readonly wished: string | undefined;
  /** In reserved seats, players go by the names of their accounts. */
  readonly fixed: boolean;
  onName(name: string): void;
}

/** A name that is too long stays in the field, to be shortened. */
function NameField({ label, name, wished, fixed, onName }: FieldProps): VNode {
  const [draft, setDraft] = useState<string>();
  const shown = wished || name;
  const fits = isName((draft ?? shown).trim());
  const field = useRef<HTMLInputElement>(null);
  // Back closes the card without the field losing its focus first.
  useLayoutEffect(() => {
    const input = field.current!;
    return () => input.blur();
  }, []);

  function finish(): void {
    if (draft === undefined || !fits) return;
    if (draft.trim() !== shown) onName(draft.trim());
    setDraft(undefined);
  }
  // A form, since only the browser knows an Enter that ends a name from one that confirms a word.
  return (
    <form onSubmit={(event) => (event.preventDefault(), field.current!.blur())}>
      <label class="field">
        <span role={fits ? undefined : "alert"}>
          {fits ? label : explain({ code: "badName", most: MAX_NAME_LENGTH })}
        </span>
        <input
          ref={field}
          value={draft ?? shown}
          disabled={fixed}
          aria-label={label}
          aria-invalid={!fits}
          autocomplete="off"
          enterKeyHint="done"
          onFocus={({ currentTarget }) => currentTarget.select()}
          onInput={({ currentTarget }) => setDraft(currentTarget.value)}
          onBlur={finish}
        />
      </label>
    </form>
  );
}
