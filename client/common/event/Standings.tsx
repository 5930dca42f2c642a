import type { VNode } from "preact";
import type { Placing } from "../../../shared/bonspiel/standings.ts";
import type { EventView } from "../../../shared/protocol/events.ts";
import { text } from "../../strings/text.ts";

const FIGURES = ["wins", "losses", "ends", "points"] as const;

interface Props {
  readonly view: EventView;
  readonly rows?: readonly Placing[];
  readonly figures?: readonly (typeof FIGURES)[number][];
  readonly own?: string;
}

/** In a knockout, those who came equally far share a place. */
export const placeOf = ({ format, standings }: EventView, row: Placing): number =>
  format === "knockout"
    ? standings.find(({ wins, losses }) => wins === row.wins && losses === row.losses)!.rank
    : row.rank;

export function Standings({ view, rows = view.standings, figures = FIGURES, own }: Props): VNode {
  const { columns } = text.event;
  const teams = new Map(view.teams.map((team) => [team.id, team]));
  return (
    <table class="standings" aria-label={text.event.tabs.standings}>
      <thead>
        <tr>
          <td />
          <th scope="col">{columns.team}</th>
          {figures.map((figure) => (
            <th scope="col">{columns[figure]}</th>
          ))}
        </tr>
      </thead>
      <tbody>
        {rows.map((row) => {
          const { name, withdrawn } = teams.get(row.team)!;
          return (
            <tr key={row.team} class={row.team === own ? "own" : undefined}>
              <td>{placeOf(view, row)}</td>
              <th scope="row">
                {name} {withdrawn && <small>{text.event.withdrawn}</small>}
              </th>
              {figures.map((figure) => (
                <td>{row[figure]}</td>
              ))}
            </tr>
          );
        })}
      </tbody>
    </table>
  );
}
