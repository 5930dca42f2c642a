import { isOpen, newBonspiel } from "../../bonspiel/bonspiel.ts";
import { drawOn } from "../../bonspiel/draw.ts";
import { enter } from "../../bonspiel/entry.ts";
import { callGames, start, withResult } from "../../bonspiel/play.ts";
import { DEFAULT_SETTINGS } from "../../match/settings.ts";

let matches = 0;
export const called = (event) =>
  callGames(event, () => ({ code: `CODE${++matches}`, matchId: `match${matches}` }));

/** `teams` is how many, or their names. */
export function entered(format, teams, more = {}, seed = 1) {
  const plan = { name: "Test", format, playoff: "none", settings: DEFAULT_SETTINGS, ...more };
  const names = Array.isArray(teams)
    ? teams
    : Array.from({ length: teams }, (_, at) => `Rink ${at}`);
  return names.reduce((event, name) => enter(event, { name }), newBonspiel("EVENT", seed, plan));
}

export const started = (...given) => called(start(entered(...given)));
export const open = (event) => event.games.filter(isOpen);

/** `ends` and `points` are the winner's, and then the loser's. */
export function win(event, game, winner, ends = [1, 0], points = ends) {
  const order = (pair) => (game.teams[0] === winner ? pair : pair.toReversed());
  const result = { winner, how: "played", ends: order(ends), points: order(points) };
  return called(drawOn(withResult(event, game.id, result)));
}
