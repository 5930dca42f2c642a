/** Closing the entry, and starting. */
import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { serialOf } from "../../../../shared/bonspiel/entry.ts";
import {
  describeFormat,
  describeLength,
  playersOf,
  teamName,
} from "../../../common/event/words.ts";
import { text } from "../../../strings/text.ts";
import { Frame } from "../../../ui/Frame.tsx";
import type { EventProps } from "../controller.ts";
import { Confirmation } from "./Confirmation.tsx";

const words = text.organiser;

/** Closing the entry, and clearing out all that came from some moment on. */
export function EntryPage({ event, view }: EventProps): VNode {
  const [from, setFrom] = useState("");
  const open = view.phase === "entry";
  const entries = view.teams
    .flatMap((team) => [
      ...(open ? [{ id: team.id, label: words.teamEntry(teamName(view, team.id)) }] : []),
      ...playersOf(team).map((name, at) => ({
        id: team.players[at]!.id,
        label: words.playerEntry(name, teamName(view, team.id)),
      })),
    ])
    .toSorted((a, b) => serialOf(a.id) - serialOf(b.id));
  return (
    <Frame
      title={open ? words.entry : words.clearOut}
      notices={event.notices}
      onClose={() => event.back()}
    >
      {open && (
        <>
          <div class="row options">
            <button
              class="switch"
              aria-pressed={view.closed}
              onClick={() => event.organise("entry", { closed: !view.closed })}
            >
              {words.closeEntry}
            </button>
          </div>
          <p>{words.aboutClosing}</p>
          <h2>{words.clearOut}</h2>
        </>
      )}
      <p>{words.aboutClearing}</p>
      <label class="field">
        <span>{words.firstToGo}</span>
        <select value={from} onChange={({ currentTarget }) => setFrom(currentTarget.value)}>
          <option value="">{words.choose}</option>
          {entries.map(({ id, label }) => (
            <option key={id} value={id}>
              {label}
            </option>
          ))}
        </select>
      </label>
      {from && (
        <Confirmation
          key={from}
          event={event}
          view={view}
          path="clear"
          body={{ from }}
          label={words.clearOut}
          danger
          openEnded
        />
      )}
    </Frame>
  );
}

export function StartPage({ event, view }: EventProps): VNode {
  const empty = view.teams.filter(({ players, computer }) => !computer && players.length === 0);
  return (
    <Frame title={words.startTitle} notices={event.notices} onClose={() => event.back()}>
      <p class="done">{`${describeFormat(view)} · ${describeLength(view, view.teams.length)}`}</p>
      <p>{words.aboutStart}</p>
      {empty.length > 0 && (
        <p role="alert">{words.emptyTeams(empty.map(({ id }) => teamName(view, id)))}</p>
      )}
      <div class="row">
        <button onClick={() => event.close()}>{words.notYet}</button>
        <button class="primary" onClick={() => event.organise("start")}>
          {words.start}
        </button>
      </div>
    </Frame>
  );
}
