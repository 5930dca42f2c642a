import assert from "node:assert/strict";
import { isOpen, newBonspiel, stillIn } from "../../bonspiel/bonspiel.ts";
import { drawOn, phaseOf, winnerOf } from "../../bonspiel/draw.ts";
import { enter } from "../../bonspiel/entry.ts";
import { hasTable } from "../../bonspiel/plan.ts";
import { callGames, start, withResult } from "../../bonspiel/play.ts";
import { standingsOf } from "../../bonspiel/standings.ts";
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

/** Holds the standings to the rules, which it works out from the games alone. */
export function assertPlaces(event) {
  const [standings, champion] = [standingsOf(event), winnerOf(event)];
  const firsts = standings.filter(({ rank }) => rank === 1).map(({ team }) => team);
  assert.deepEqual(firsts, [champion ?? firsts[0]], "one first place");
  const inBracket = event.games.filter(({ slot }) => slot);
  const lastRound = (team) =>
    Math.max(0, ...inBracket.filter(({ teams }) => teams.includes(team)).map(({ round }) => round));
  if (champion && inBracket.length > 0)
    for (const { team, rank } of standings.slice(1).filter((row) => lastRound(row.team) > 0)) {
      const further = standings.filter(
        (other) => other.team === champion || lastRound(other.team) > lastRound(team),
      );
      assert.equal(rank, further.length + 1, "placed by the round reached");
    }
  if (!hasTable(event)) return;
  for (const pool of new Set(standings.map((row) => row.pool)))
    assertTable(
      event,
      standings.filter((row) => row.pool === pool),
    );
}

function assertTable(event, standings) {
  const games = event.games.filter(({ slot, result }) => !slot && result);
  const won = (team) => games.filter(({ result }) => result.winner === team);
  const stayed = ({ team }) => [...stillIn(event), ...(event.seeds ?? [])].includes(team);
  const underWay =
    event.fullRanking &&
    event.games.some(
      ({ slot, result, teams }) =>
        !slot && !result && standings.some(({ team }) => team === teams[0]),
    );
  const rows = standings.toSorted((a, b) => a.row - b.row);
  for (const [at, row] of rows.entries()) {
    const [above, byes] = [rows[at - 1], event.byes.filter(({ team }) => team === row.team)];
    assert.equal(row.wins, won(row.team).length + byes.length);
    const level = rows.filter(
      (each) =>
        each.wins === row.wins &&
        stayed(each) === stayed(row) &&
        (!underWay || each.losses === row.losses),
    );
    assert.equal(row.tieBreak !== undefined, level.length > 1, "a reason for each tie");
    if (!above) continue;
    assert.ok(stayed(above) >= stayed(row));
    if (stayed(above) === stayed(row)) assert.ok(above.wins >= row.wins);
    if (underWay && stayed(above) === stayed(row) && above.wins === row.wins)
      assert.ok(above.losses <= row.losses);
    if (!level.includes(above)) continue;
    const beat = (a, b) => won(a.team).some(({ teams }) => teams.includes(b.team));
    if (event.format !== "schenkel" && level.length > 2) continue;
    if (event.format !== "schenkel" && (beat(above, row) || beat(row, above)))
      assert.ok(beat(above, row), "head to head");
    else assert.ok((above.ends - row.ends || above.points - row.points) >= 0, "ends, then points");
  }
}

export const repeats = (items) => items.filter((item, at) => items.indexOf(item) !== at);

export function assertSound(event) {
  assert.deepEqual(repeats(open(event).flatMap(({ teams }) => teams)), [], "two games at once");
  assert.deepEqual(repeats(open(event).map(({ venue }) => venue.sheet)), [], "a shared sheet");
  assert.deepEqual(repeats(event.byes.map(({ team }) => team)), [], "two byes");
  assert.deepEqual(repeats(event.games.map(({ id }) => id)), []);
  for (const round of new Set(event.games.map((game) => game.round))) {
    const placed = [
      ...event.games.filter((game) => game.round === round).flatMap(({ teams }) => teams),
      ...event.byes.filter((bye) => bye.round === round).map(({ team }) => team),
    ];
    assert.deepEqual(repeats(placed), [], `twice in round ${round}`);
  }
  assert.equal(open(event).length > 0, phaseOf(event) === "playing", "stuck, or over too soon");
}

export function assertFinished(event) {
  assert.equal(phaseOf(event), "over");
  assert.ok(event.games.every(({ result }) => result));
  const standings = standingsOf(event);
  assert.equal(standings[0].team, winnerOf(event));
  assertPlaces(event);
  assert.equal(new Set(standings.map(({ team }) => team)).size, event.teams.length);
}
