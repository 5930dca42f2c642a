/** Filling the places, and closing the entry. */
import type { VNode } from "preact";
import { text } from "../../strings/text.ts";
import type { EventProps } from "../controller.ts";
import { Frame } from "../Frame.tsx";
import { describeFormat, describeLength } from "../words.ts";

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
