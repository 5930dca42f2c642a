/** A result from the organiser, and what it does to the games that were drawn from the old one. */
import { Refused } from "../problems.ts";
import { gameIn, teamIn, type Board, type Bonspiel, type Game, type Result } from "./bonspiel.ts";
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

/** `board` is as the game stands, and `begun` are the games in which a stone has been thrown. */
export function giveResult(
  before: Bonspiel,
  id: string,
  winner: string,
  board: Board,
  begun: ReadonlySet<string>,
): Correction {
  const game = gameIn(before, id);
  if (!game.teams.includes(winner)) throw new Refused({ code: "notInGame" });
  if (game.result?.winner === winner) return { event: before, stands: [] };
  if (teamIn(before, winner).withdrawn) throw new Refused({ code: "winnerWithdrawn" });
  const { finish: _finish, ...onBoard }: Board & Pick<Result, "finish"> = game.result ?? board;
  const given = withResult(before, id, { ...onBoard, winner, how: "given" });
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

/** Those that can be drawn again. A walkover can, unless its winner has gone on to one that cannot. */
function looseAmong(games: readonly Game[], begun: ReadonlySet<string>): Game[] {
  const firm: Game[] = [];
  for (const game of games.toSorted((a, b) => b.round - a.round)) {
    const { id, result, slot, venue } = game;
    const walkover = result?.how === "withdrawn" && slot && !venue;
    const ledOn = firm.some(({ teams }) => teams.includes(result?.winner ?? ""));
    if (result ? !walkover || ledOn : begun.has(id)) firm.push(game);
  }
  return games.filter((game) => !firm.includes(game));
}

/** A team keeps its seed while it has a playoff game. The other seeds go by the table. */
function reseeded(event: Bonspiel): string[] | undefined {
  const pinned = event.games.flatMap(({ slot, teams }) => (slot ? teams : []));
  if (!event.seeds || pinned.length === 0) return undefined;
  const rest = tableOf({ ...event, seeds: pinned }).filter((team) => !pinned.includes(team));
  return event.seeds.map((team) => (pinned.includes(team) ? team : rest.shift()!));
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
