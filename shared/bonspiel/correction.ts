/** A result from the organiser, and what it does to the games that were drawn from the old one. */
import { dequal } from "dequal";
import { sum } from "../math.ts";
import { Refused } from "../problems.ts";
import {
  type Board,
  type Bonspiel,
  type Game,
  gameIn,
  NO_BOARD,
  teamIn,
  VACANT,
} from "./bonspiel.ts";
import { drawOn } from "./draw.ts";
import { withResult } from "./play.ts";
import { tableOf } from "./table.ts";

export interface Correction {
  readonly event: Bonspiel;
  /** Games that would not have been drawn, but have begun or have a result. */
  readonly stands: readonly Game[];
}

/** In a playoff the order matters too, since it gives first hammer. */
const sameGame = (a: Game, b: Game, event: Bonspiel): boolean =>
  a.round === b.round &&
  a.slot === b.slot &&
  (a.slot && event.format !== "knockout"
    ? a.teams.join() === b.teams.join()
    : a.teams.every((team) => b.teams.includes(team)));

/** A `winner`, a score, or both. */
export interface Verdict extends Partial<Pick<Board, "points" | "ends">> {
  readonly winner?: string;
}

function winnerBy({ teams }: Game, { winner, points, ends }: Verdict): string {
  const ahead =
    points && points[0] !== points[1] ? teams[Number(points[1] > points[0])] : undefined;
  const team = winner ?? ahead;
  if (team === undefined) throw new Refused({ code: "levelScore" });
  if (!teams.includes(team)) throw new Refused({ code: "notInGame" });
  if (team !== (ahead ?? team)) throw new Refused({ code: "winnerBehind" });
  if (ends?.some((won, side) => won > (points?.[side] ?? 0)))
    throw new Refused({ code: "tooManyEnds" });
  return team;
}

/** A new score takes the place of the whole board, whose ends no longer go with it. */
function boardBy({ points, ends }: Verdict, standing: Board): Board {
  const { unplayed, typed } = standing;
  const same = dequal(
    [points ?? standing.points, ends ?? standing.ends],
    [standing.points, standing.ends],
  );
  if (same)
    return {
      ends: standing.ends,
      points: standing.points,
      ...(unplayed && { unplayed }),
      ...(typed && { typed }),
    };
  return { points: points ?? standing.points, ends: ends ?? NO_BOARD.ends, typed: true };
}

/** `board` is as the game stands, and `begun` are the games in which a stone has been thrown. */
export function giveResult(
  before: Bonspiel,
  id: string,
  verdict: Verdict,
  board: Board,
  begun: ReadonlySet<string>,
): Correction {
  const game = gameIn(before, id);
  const result = { ...boardBy(verdict, game.result ?? board), winner: winnerBy(game, verdict) };
  // Of any number of extra ends, only the last is won.
  const most = before.settings.ends + 1;
  if (sum(verdict.ends ?? []) > most) throw new Refused({ code: "endsBeyondGame", most });
  if (dequal({ ...game.result, ...result }, game.result)) return { event: before, stands: [] };
  if (result.winner !== game.result?.winner && teamIn(before, result.winner).withdrawn)
    throw new Refused({ code: "winnerWithdrawn" });
  const given = withResult(before, id, { ...result, how: "given" });
  if (!game.result) return { event: drawOn(given), stands: [] };

  const later = given.games.filter(
    ({ round, slot }) => round > game.round && (slot || given.format === "schenkel"),
  );
  const loose = looseAmong(later, begun);
  const [event, ideal] = [loose, later].map((games) => redraw(given, games));
  return {
    event: event!,
    stands: later
      .filter((old) => !ideal!.games.includes(old))
      .filter((each) => event!.games.includes(each) && !loose.includes(each)),
  };
}

/**
 * The games that can be drawn again. A walkover is one, unless one of its teams has gone on to a game that
 * cannot be.
 */
function looseAmong(games: readonly Game[], begun: ReadonlySet<string>): Game[] {
  const firm: Game[] = [];
  for (const game of games.toSorted((a, b) => b.round - a.round)) {
    const { id, result, slot, venue } = game;
    const walkover = result?.how === "withdrawn" && slot && !venue;
    const ledOn = firm.some(({ teams }) => teams.some((team) => game.teams.includes(team)));
    if (result ? !walkover || ledOn : begun.has(id)) firm.push(game);
  }
  return games.filter((game) => !firm.includes(game));
}

/** A team keeps its seed while it has a playoff game. The other seeds go by the table, each within its pool. */
function reseeded(event: Bonspiel): string[] | undefined {
  const pinned = event.games.flatMap(({ slot, teams }) => (slot ? teams : []));
  if (!event.seeds || pinned.length === 0) return undefined;
  const rest = tableOf({ ...event, seeds: pinned }).filter((team) => !pinned.includes(team));
  const nextBeside = (team: string): string => {
    const pool = event.groups?.find((teams) => teams.includes(team)) ?? rest;
    return rest.splice(
      rest.findIndex((each) => pool.includes(each)),
      1,
    )[0]!;
  };
  return event.seeds.map((team) =>
    team === VACANT || pinned.includes(team) ? team : nextBeside(team),
  );
}

/** Draws again without the `dropped` games. One that comes out the same is kept as it was. */
function redraw(event: Bonspiel, dropped: readonly Game[]): Bonspiel {
  const games = event.games.filter((game) => !dropped.includes(game));
  let next: Bonspiel = {
    ...event,
    games,
    byes: event.byes.filter((bye) => !dropped.some(({ round }) => round === bye.round)),
    seeds: reseeded({ ...event, games }),
  };
  // A game that is kept may bring a result, from which the next round follows.
  for (let count = -1; next.games.length > count;) {
    count = next.games.length;
    const drawn = drawOn(next);
    const kept = drawn.games.map(
      (game) => dropped.find((old) => sameGame(old, game, event)) ?? game,
    );
    next = { ...drawn, games: kept };
  }
  return next;
}
