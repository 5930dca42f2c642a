/** The standings: any playoff, and under it the table that led to it. */
import type { VNode } from "preact";
import { hasTable } from "../../../shared/bonspiel/plan.ts";
import { Standings, tablesOf } from "../../common/event/Standings.tsx";
import { roundName, teamName } from "../../common/event/words.ts";
import { text } from "../../strings/text.ts";
import type { EventProps } from "./controller.ts";

const words = text.event;

function Playoff({ view }: EventProps): VNode {
  if (view.winner)
    return (
      <ol class="playoff">
        {view.standings
          .filter(({ team }) => view.bracket.some(({ teams }) => teams.includes(team)))
          .map(({ team, rank }) => (
            <li value={rank}>{teamName(view, team)}</li>
          ))}
      </ol>
    );
  return (
    <ul class="playoff">
      {view.bracket
        .filter(({ bye, teams }) => !bye && (view.playoff === "page" || teams.some(Boolean)))
        .map((slot) => {
          const [one, two] = slot.teams.map((team) => (team ? teamName(view, team) : "…"));
          return (
            <li>
              <small>{roundName(slot)}</small> {words.versus(one!, two!)}
            </li>
          );
        })}
    </ul>
  );
}

export function Places({ event, view }: EventProps): VNode {
  const playingOff = hasTable(view) && view.bracket.some(({ teams }) => teams[0]);
  return (
    <>
      {playingOff && (
        <>
          <h2>{view.playoff === "page" ? words.playoff : words.playoffs}</h2>
          <Playoff event={event} view={view} />
          <h2>{words.formats[view.format]}</h2>
        </>
      )}
      {tablesOf(view).map((table) => (
        <Standings key={table.name} view={view} own={event.team.value?.id} {...table} />
      ))}
    </>
  );
}
