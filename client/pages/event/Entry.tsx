/** Before play starts: starting a team, and joining one. */
import type { VNode } from "preact";
import { useState } from "preact/hooks";
import type { EventTeam } from "../../../shared/protocol/events.ts";
import { describeTeam } from "../../common/event/words.ts";
import { ownName } from "../../device/storage.ts";
import { text } from "../../strings/text.ts";
import { LineForm } from "../../ui/LineForm.tsx";
import { NameField } from "../../ui/NameField.tsx";
import type { EventProps } from "./controller.ts";

const words = text.event;

export function OwnName({ event }: EventProps): VNode {
  const [name, setName] = useState(ownName() ?? "");
  return (
    <NameField
      label={text.names.own}
      name={name}
      onName={(typed) => (setName(typed), event.takeName(typed))}
    />
  );
}

/** For whoever entered the team. */
export function OwnTeamName({ event }: EventProps): VNode | undefined {
  const team = event.team.value;
  if (!team?.founder || team.founder !== event.own.value.player) return undefined;
  return (
    <NameField label={words.teamName} name={team.name} onName={(name) => event.renameTeam(name)} />
  );
}

export const StartTeam = ({ event }: EventProps): VNode => (
  <LineForm
    label={words.teamName}
    action={words.startTeam}
    leads={!event.own.value.key && !event.invitation.value}
    onSend={(name) => event.startTeam(name)}
  />
);

/** A tap joins a team, or for the organiser, opens it. */
export function Teams({ event, view }: EventProps): VNode {
  const organiser = event.own.value.key !== undefined;
  function row(team: EventTeam): VNode {
    const { id, name, computer } = team;
    const own = id === event.team.value?.id;
    const about = (
      <>
        <span>{name}</span> <small>{describeTeam(team)}</small>{" "}
      </>
    );
    if (!organiser && (own || computer || view.closed))
      return (
        <div key={id} class={own ? "entry own" : "entry"}>
          {about}
        </div>
      );
    return (
      <button
        key={id}
        class={own ? "entry own" : "entry"}
        onClick={() => (organiser ? event.open({ kind: "team", id }) : event.join(id))}
      >
        {about}
        <b>{organiser ? words.open : text.club.join}</b>
      </button>
    );
  }
  return <>{view.teams.map(row)}</>;
}
