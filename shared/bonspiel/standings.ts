/** Every team's place. Pages show these, and work out none of their own. */
import type { Bonspiel } from "./bonspiel.ts";
import { bracketOf } from "./bracket.ts";
import { winnerOf } from "./draw.ts";
import { hasTable } from "./plan.ts";
import { type Row, rowsOf, tallyOf } from "./table.ts";

export interface Placing extends Row {
  readonly rank: number;
  /** In a knockout: games that are still to be played can change its `rank`. */
  readonly provisional?: true;
}

/** How far a team has come in a bracket. */
interface Run {
  /** The round of the team's last game, or of the one that it waits for. The champion's is past the final. */
  readonly round: number;
  readonly stillIn: boolean;
}

/**
 * Each team's run, judged by the games drawn, since a result can be corrected after the next game has
 * begun.
 */
function runsIn(event: Bonspiel): (team: string) => Run {
  const [bracket, champion] = [bracketOf(event), winnerOf(event)];
  return (team) => {
    if (team === champion) return { round: Infinity, stillIn: false };
    const last = bracket.findLast(({ teams }) => teams.includes(team));
    const over = event.games.some(({ slot, result }) => slot === last?.slot && result);
    return { round: last?.round ?? 0, stillIn: last !== undefined && !over };
  };
}

const further = (a: Run, b: Run): number =>
  a.round === b.round ? Number(b.stillIn) - Number(a.stillIn) : b.round - a.round;

/** Teams that go out in the same round share a place. */
function inKnockout(event: Bonspiel): Placing[] {
  const runOf = runsIn(event);
  const runs = event.lot!.map((team) => ({ team, ...runOf(team) })).toSorted(further);
  return runs.map((run, at) => {
    const first = run.stillIn ? at : runs.findIndex((other) => further(other, run) === 0);
    const open = runs.some(({ stillIn, round }) => stillIn && round <= run.round);
    return {
      ...tallyOf(event, run.team, event.games, event.byes),
      rank: first + 1,
      ...(open && { provisional: true }),
    };
  });
}

/** The table gives the places, until a playoff has its champion. */
function afterTable(event: Bonspiel): Placing[] {
  const rows = rowsOf(event);
  if (!event.seeds || !winnerOf(event)) return rows.map((row, at) => ({ ...row, rank: at + 1 }));
  const runOf = runsIn(event);
  const runs = rows.map((row) => ({ row, ...runOf(row.team) })).toSorted(further);
  return runs.map(({ row, round }, at) => ({
    ...row,
    rank: 1 + (round > 0 ? runs.findIndex((other) => other.round === round) : at),
  }));
}

export function standingsOf(event: Bonspiel): Placing[] {
  if (!event.lot)
    return event.teams.map(({ id }, at) => ({ ...tallyOf(event, id, [], []), rank: at + 1 }));
  return hasTable(event) ? afterTable(event) : inKnockout(event);
}
