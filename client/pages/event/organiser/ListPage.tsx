/** Adding many teams: a list is pasted, shown as it was read, and then approved. */
import type { VNode } from "preact";
import { useState } from "preact/hooks";
import type { TeamList } from "../../../../shared/protocol/events.ts";
import { text } from "../../../strings/text.ts";
import { Frame } from "../../../ui/Frame.tsx";
import { useClosing } from "../../../ui/parts.tsx";
import type { EventController, EventProps } from "../controller.ts";

const words = text.organiser;

interface PreviewProps {
  readonly event: EventController;
  readonly list: TeamList;
  onColumn(column: number): void;
  onBack(): void;
}

function Preview({ event, list, onColumn, onBack }: PreviewProps): VNode {
  const rows = [...list.names, ...list.leftOut];
  const [ticked, setTicked] = useState(rows.map((_, at) => at < list.names.length));
  const names = rows.filter((_, at) => ticked[at]);
  useClosing(onBack);
  return (
    <>
      <p role="status">{words.aboutPreview}</p>
      {list.columns.length > 1 && (
        <label class="field">
          <span>{words.column}</span>
          <select
            value={list.column}
            onChange={({ currentTarget }) => onColumn(Number(currentTarget.value))}
          >
            {list.columns.map((title, at) => (
              <option value={at}>{title}</option>
            ))}
          </select>
        </label>
      )}
      {rows.map((name, at) => (
        <label class="tick">
          <input
            type="checkbox"
            checked={ticked[at]}
            onChange={() => setTicked(ticked.with(at, !ticked[at]))}
          />
          <bdi>{name}</bdi>
        </label>
      ))}
      <button onClick={onBack}>{words.changeList}</button>
      <button
        class="primary big"
        disabled={names.length === 0}
        onClick={() => event.organise("list", { names }, () => event.close(true))}
      >
        {words.addThese(names.length)}
      </button>
    </>
  );
}

export function ListPage({ event }: EventProps): VNode {
  const [pasted, setPasted] = useState("");
  const [list, setList] = useState<TeamList>();
  const read = (column?: number): void =>
    event.organise<TeamList>("list", { text: pasted, column, trial: true }, setList);
  return (
    <Frame title={words.addTeams} notices={event.notices} onClose={() => event.close()}>
      {list ? (
        <Preview
          key={list.column}
          event={event}
          list={list}
          onColumn={read}
          onBack={() => setList(undefined)}
        />
      ) : (
        <>
          <p>{words.aboutList}</p>
          <textarea
            aria-label={words.names}
            rows={7}
            spellcheck={false}
            value={pasted}
            onInput={({ currentTarget }) => setPasted(currentTarget.value)}
          />
          <button class="primary" disabled={pasted.trim() === ""} onClick={() => read()}>
            {words.checkList}
          </button>
        </>
      )}
    </Frame>
  );
}
