/** A result from the organiser, and what it does to the games that were drawn from the old one. */
import { Refused } from "../problems.ts";
import { gameIn, type Board, type Bonspiel, type Game } from "./bonspiel.ts";
import { drawOn } from "./draw.ts";
import { withResult } from "./play.ts";

export interface Correction {
  readonly event: Bonspiel;
  /** Games that had not begun, and are no longer in the draw. */
  readonly redrawn: readonly Game[];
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
  if (game.result?.winner === winner) return { event: before, redrawn: [], stands: [] };
  const given = withResult(before, id, { ...(game.result ?? board), winner, how: "given" });
  if (!game.result) return { event: drawOn(given), redrawn: [], stands: [] };

  const later = given.games.filter(
    ({ round, slot }) => round > game.round && (slot || given.format === "schenkel"),
  );
  const loose = later.filter(({ id: each, result, slot, venue }) =>
    result ? result.how === "withdrawn" && slot && !venue : !begun.has(each),
  );
  const [event, ideal] = [loose, later].map((games) => redraw(given, games));
  const missingFrom =
    ({ games }: Bonspiel) =>
    (old: Game) =>
      !games.includes(old);
  return {
    event: event!,
    redrawn: loose.filter(missingFrom(event!)),
    stands: later
      .filter(missingFrom(ideal!))
      .filter((each) => event!.games.includes(each) && !loose.includes(each)),
  };
}

/** Draws again without the `dropped` games. One that comes out the same is kept as it was. */
function redraw(event: Bonspiel, dropped: readonly Game[]): Bonspiel {
  const games = event.games.filter((game) => !dropped.includes(game));
  let next: Bonspiel = {
    ...event,
    games,
    byes: event.byes.filter((bye) => !dropped.some(({ round }) => round === bye.round)),
    seeds: games.some(({ slot }) => slot) ? event.seeds : undefined,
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
