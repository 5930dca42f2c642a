/** Filling the places, and closing the entry. */
import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { serialOf } from "../../../../shared/bonspiel/entry.ts";
import { describeFormat, describeLength, playersOf } from "../../../common/event/words.ts";
import { text } from "../../../strings/text.ts";
import { Frame } from "../../../ui/Frame.tsx";
import type { EventProps } from "../controller.ts";

const words = text.organiser;

/** A list that is refused stays in the box, to be mended. */
export function ListPage({ event }: EventProps): VNode {
  function add(submitted: SubmitEvent): void {
    submitted.preventDefault();
    const { value } = (submitted.currentTarget as HTMLFormElement).querySelector("textarea")!;
    event.organise("list", { text: value }, () => event.close(true));
  }
  return (
    <Frame title={words.addTeams} notices={event.notices} onClose={() => event.close()}>
      <p>{words.aboutList}</p>
      <form onSubmit={add}>
        <textarea aria-label={words.names} rows={7} spellcheck={false} />
        <button class="primary">{words.addTeams}</button>
      </form>
    </Frame>
  );
}

/** Closing the entry, and clearing out all that came from some moment on. */
export function EntryPage({ event, view }: EventProps): VNode {
  const [from, setFrom] = useState("");
  const open = view.phase === "entry";
  const entries = view.teams
    .flatMap((team) => [
      ...(open ? [{ id: team.id, team, label: words.teamEntry(team.name) }] : []),
      ...playersOf(team).map((name, at) => ({
        id: team.players[at]!.id,
        team,
        label: words.playerEntry(name, team.name),
      })),
    ])
    .toSorted((a, b) => serialOf(a.id) - serialOf(b.id));
  const late = (id: string): boolean => from !== "" && serialOf(id) >= serialOf(from);
  const going = entries.filter(({ id, team }) => late(id) || (open && late(team.id)));
  const teams = going.filter(({ id, team }) => id === team.id).length;
  return (
    <Frame
      title={open ? words.entry : words.clearOut}
      notices={event.notices}
      onClose={() => event.close()}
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
      <p role="status">{going.length > 0 && words.willGo(teams, going.length - teams)}</p>
      <button
        class="danger"
        disabled={going.length === 0}
        onClick={() => event.organise("clear", { from }, () => event.close(true))}
      >
        {words.clearOut}
      </button>
    </Frame>
  );
}

export function StartPage({ event, view }: EventProps): VNode {
  const empty = view.teams.filter(({ players, computer }) => !computer && players.length === 0);
  return (
    <Frame title={words.startTitle} notices={event.notices} onClose={() => event.close()}>
      <p class="done">{`${describeFormat(view)} · ${describeLength(view, view.teams.length)}`}</p>
      <p>{words.aboutStart}</p>
      {empty.length > 0 && <p role="alert">{words.emptyTeams(empty.map(({ name }) => name))}</p>}
      <div class="row">
        <button onClick={() => event.close()}>{words.notYet}</button>
        <button class="primary" onClick={() => event.organise("start")}>
          {words.start}
        </button>
      </div>
    </Frame>
  );
}
