/** The standings tables. The server works out places and tie-breaks, and these only show them. */
import type { VNode } from "preact";
import type { Placing } from "../../../shared/bonspiel/standings.ts";
import type { EventView } from "../../../shared/protocol/events.ts";
import { text } from "../../strings/text.ts";
import { poolName, teamName } from "./words.ts";

const words = text.event;
const FIGURES = ["wins", "losses", "ends", "points"] as const;

interface Props {
  readonly view: EventView;
  readonly rows: readonly Placing[];
  /** The pool's name, if the table is a pool's. */
  readonly name?: string;
  readonly figures?: readonly (typeof FIGURES)[number][];
  readonly own?: string;
  /** Renders a name, where plain text will not do. */
  readonly showName?: (name: string) => VNode;
}

/** The rows in the table's own order, which a playoff does not change. */
const rowsOf = ({ standings }: EventView): Placing[] =>
  standings.toSorted((a, b) => (a.row ?? 0) - (b.row ?? 0));

/** One table for each pool, or a single table with no name if there are no pools. */
export function tablesOf(view: EventView): { name?: string; rows: Placing[] }[] {
  const rows = rowsOf(view);
  const pools = [...new Set(rows.map(({ pool }) => pool))].toSorted((a, b) => a! - b!);
  return pools.map((pool) => ({
    name: pool === undefined ? undefined : poolName(pool),
    rows: rows.filter((row) => row.pool === pool),
  }));
}

function noteOn(
  { teams, games }: EventView,
  { team, wins, losses, tieBreak }: Placing,
): string | undefined {
  if (teams.find(({ id }) => id === team)!.withdrawn) return words.withdrawn;
  if (!tieBreak || wins + losses === 0) return undefined;
  const goesOn = games.some(({ slot, result }) => !slot && !result);
  return tieBreak === "lot" && goesOn ? words.levelSoFar : words.tieBreaks[tieBreak];
}

export function Standings(props: Props): VNode {
  const { view, rows, name, figures = FIGURES, own, showName = String } = props;
  return (
    <table class="standings" aria-label={name ?? words.tabs.standings}>
      <thead>
        <tr>
          <td />
          <th scope="col">{name ?? words.columns.team}</th>
          {figures.map((figure) => (
            <th scope="col">{words.columns[figure]}</th>
          ))}
        </tr>
      </thead>
      <tbody>
        {rows.map((row) => {
          const note = noteOn(view, row);
          return (
            <tr key={row.team} class={row.team === own ? "own" : undefined}>
              <td>{row.provisional ? "–" : (row.row ?? row.rank)}</td>
              <th scope="row">
                {showName(teamName(view, row.team))} {note && <small>{note}</small>}
              </th>
              {figures.map((figure) => (
                <td>{row[figure].toLocaleString(text.language)}</td>
              ))}
            </tr>
          );
        })}
      </tbody>
    </table>
  );
}
