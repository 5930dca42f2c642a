import type { VNode } from "preact";
import { LEVELS } from "../../../../shared/match/options.ts";
import { playersOf, teamName } from "../../../common/event/words.ts";
import { pageText } from "../../../strings/page-text.ts";
import { text } from "../../../strings/text.ts";
import { Frame } from "../../../ui/Frame.tsx";
import { NameField } from "../../../ui/NameField.tsx";
import { Options } from "../../../ui/parts.tsx";
import type { EventProps } from "../controller.ts";
import { Teams } from "../Entry.tsx";
import { Confirmation } from "./Confirmation.tsx";

const words = pageText.organiser;
type TeamProps = EventProps & { readonly id: string };

export const TeamsPage = ({ event, view }: EventProps): VNode => (
  <Frame title={text.event.teams} notices={event.notices} onClose={() => event.back()}>
    <Teams event={event} view={view} />
    {view.schedule && view.phase === "playing" && !view.games.some(({ slot }) => slot) && (
      <button onClick={() => event.open({ kind: "list" })}>{words.addTeams}</button>
    )}
    <button onClick={() => event.open({ kind: "entry" })}>{words.clearOut}</button>
  </Frame>
);

export function TeamPage({ event, view, id }: TeamProps): VNode {
  const team = view.teams.find((each) => each.id === id)!;
  const playing = view.phase !== "over" && !team.withdrawn;
  const places = view.teams.filter((each) => each === team || !(each.computer || each.withdrawn));
  const names = playersOf(team);
  return (
    <Frame title={team.name} notices={event.notices} onClose={() => event.back()}>
      <NameField
        label={text.event.teamName}
        name={team.name}
        onName={(name) => event.organise(`teams/${id}`, { name })}
      />
      {playing && (
        <>
          <h2>{words.playedBy}</h2>
          <Options
            label={words.playedBy}
            values={[null, ...LEVELS]}
            chosen={team.computer ?? null}
            show={(level) => (level ? text.computer.levels[level] : words.people)}
            nameOf={(level) =>
              level ? `${text.computer.name}: ${text.computer.levels[level]}` : words.people
            }
            onChoose={(computer) => event.organise(`teams/${id}`, { computer })}
          />
          <p>{words.aboutComputer}</p>
        </>
      )}
      {names.length > 0 && <h2>{words.players}</h2>}
      {team.players.map((player, at) => (
        <label key={player.id} class="field">
          <span>{names[at]}</span>
          <select
            aria-label={words.moveTo(names[at]!)}
            value={id}
            onChange={({ currentTarget }) =>
              event.organise(`players/${player.id}`, { team: currentTarget.value || null })
            }
          >
            {places.map((place) => (
              <option value={place.id}>{place.name}</option>
            ))}
            <option value="">{words.noTeam}</option>
          </select>
        </label>
      ))}
      {names.length > 0 && <p>{words.aboutTakingOff}</p>}
      {playing && !team.computer && (
        <div class="row small">
          <button onClick={() => event.open({ kind: "teamLink", id })}>
            {text.event.teamLink}
          </button>
          {event.team.value?.id !== id && (
            <button onClick={() => event.join(id)}>
              <span>{text.event.joinTeam(teamName(view, id))}</span>
            </button>
          )}
        </div>
      )}
      {playing && (
        <button class="danger" onClick={() => event.open({ kind: "leaving", id })}>
          {view.phase === "entry" ? words.remove : words.withdraw}
        </button>
      )}
    </Frame>
  );
}

/** Before the start a team is removed, and after it, withdrawn. */
export function LeavingPage({ event, view, id }: TeamProps): VNode {
  const verb = view.phase === "entry" ? "remove" : "withdraw";
  const title = words[`${verb}Title`](teamName(view, id));
  return (
    <Frame title={title} notices={event.notices} onClose={() => event.back()}>
      <Confirmation
        key={verb}
        event={event}
        view={view}
        path={`teams/${id}/${verb}`}
        label={words[verb]}
        danger
      />
      <button onClick={() => event.close()}>{words.cancel}</button>
    </Frame>
  );
}
