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
import { pageText } from "../../../strings/page-text.ts";
import { text } from "../../../strings/text.ts";
import { Frame } from "../../../ui/Frame.tsx";
import { Switch } from "../../../ui/parts.tsx";
import { DateField } from "../DateField.tsx";
import { runAgain } from "../again.ts";
import type { EventProps } from "../controller.ts";
import { Confirmation } from "./Confirmation.tsx";

const words = pageText.organiser;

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
          <Switch
            label={words.closeEntry}
            on={view.closed}
            onSwitch={(closed) => event.organise("entry", { closed })}
          />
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
  const [start, setStart] = useState<string>();
  const begin = (): void =>
    start
      ? event.organise("plan", { start }, () => event.organise("start"))
      : event.organise("start");
  const empty = view.teams.filter(({ players, computer }) => !computer && players.length === 0);
  return (
    <Frame title={words.startTitle} notices={event.notices} onClose={() => event.back()}>
      <p class="done">{`${describeFormat(view)} · ${describeLength(view, view.teams.length)}`}</p>
      <p>{view.schedule ? words.aboutLeagueStart : words.aboutStart}</p>
      {view.schedule && (
        <DateField label={text.event.firstDate} time={view.schedule.start} onTime={setStart} />
      )}
      {empty.length > 0 && (
        <p role="alert">{words.emptyTeams(empty.map(({ id }) => teamName(view, id)))}</p>
      )}
      <div class="row">
        <button onClick={() => event.close()}>{words.notYet}</button>
        <button class="primary" onClick={begin}>
          {words.start}
        </button>
      </div>
    </Frame>
  );
}

/** Asks first, since the event is not over. */
export const AgainPage = ({ event }: EventProps): VNode => (
  <Frame title={words.again} notices={event.notices} onClose={() => event.back()}>
    <p>{words.againEarly}</p>
    <div class="row">
      <button onClick={() => event.close()}>{words.notYet}</button>
      <button class="primary" onClick={() => runAgain(event)}>
        {words.confirm}
      </button>
    </div>
  </Frame>
);
