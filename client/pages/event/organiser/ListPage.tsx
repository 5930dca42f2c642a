/** Adding many teams: a list is pasted, shown as it was read, and then approved. */
import type { VNode } from "preact";
import { useMemo, useState } from "preact/hooks";
import { isName, keyOf } from "../../../../shared/curling/names.ts";
import type { EventView, TeamList } from "../../../../shared/protocol/events.ts";
import { pageText } from "../../../strings/page-text.ts";
import { Frame } from "../../../ui/Frame.tsx";
import { useClosing } from "../../../ui/parts.tsx";
import type { EventProps } from "../controller.ts";

const words = pageText.organiser;

/** Why the name at `at` cannot be added, if it cannot. */
function unfit({ teams }: EventView, names: readonly string[], at: number): string | undefined {
  const isSame = (name: string): boolean => keyOf(name) === keyOf(names[at]!);
  if (!isName(names[at]!)) return words.unfit.long;
  if (teams.some(({ name }) => isSame(name))) return words.unfit.entered;
  return names.slice(0, at).some(isSame) ? words.unfit.twice : undefined;
}

interface PreviewProps extends EventProps {
  readonly list: TeamList;
  onColumn(column: number): void;
  onBack(): void;
}

function Preview({ event, view, list, onColumn, onBack }: PreviewProps): VNode {
  const rows = [...list.names, ...list.leftOut];
  const [ticked, setTicked] = useState(rows.map((_, at) => at < list.names.length));
  const reasons = useMemo(() => rows.map((_, at) => unfit(view, rows, at)), [list, view.teams]);
  const isTicked = (at: number): boolean => ticked[at]! && !reasons[at];
  const names = rows.filter((_, at) => isTicked(at));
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
            {[...list.columns, words.allColumns].map((title, at) => (
              <option value={at}>{title}</option>
            ))}
          </select>
        </label>
      )}
      {rows.map((name, at) => (
        <label class="tick">
          <input
            type="checkbox"
            checked={isTicked(at)}
            disabled={reasons[at] !== undefined}
            onChange={() => setTicked(ticked.with(at, !ticked[at]))}
          />
          <bdi>{name}</bdi> <small>{reasons[at]}</small>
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

export function ListPage({ event, view }: EventProps): VNode {
  const [pasted, setPasted] = useState("");
  const [list, setList] = useState<TeamList>();
  const read = (column?: number): void =>
    event.organise<TeamList>("list", { text: pasted, column, trial: true }, setList);
  return (
    <Frame title={words.addTeams} notices={event.notices} onClose={() => event.back()}>
      {list ? (
        <Preview
          key={list.column}
          event={event}
          view={view}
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
