/** What anyone may know of an event. */
import { type Bonspiel, computersIn, type Game, isOpen } from "../../shared/bonspiel/bonspiel.ts";
import { bracketOf } from "../../shared/bonspiel/bracket.ts";
import { phaseOf, winnerOf } from "../../shared/bonspiel/draw.ts";
import { planOf } from "../../shared/bonspiel/plan.ts";
import type { Slot } from "../../shared/bonspiel/slots.ts";
import { standingsOf } from "../../shared/bonspiel/standings.ts";
import type { EventGame, EventTeam, EventView, Part } from "../../shared/protocol/events.ts";
import type { StoredEvent } from "./store.ts";

function gameView(event: Bonspiel, game: Game, bracket: readonly Slot[]): EventGame {
  const { id, round, slot, teams, venue, due, reminded, waited, untold } = game;
  const { winner = null, ...result } = game.result ?? {};
  const computers = isOpen(game) ? computersIn(event, game) : [];
  return {
    id,
    round,
    slot,
    stage: bracket.find((each) => each.slot === slot)?.stage,
    teams,
    code: venue?.code ?? null,
    matchId: venue?.matchId ?? null,
    sheet: venue?.sheet ?? null,
    due,
    overdue: (reminded === "overdue" && !game.result) || undefined,
    waited,
    untold,
    computers: computers.length > 0 ? computers : undefined,
    winner,
    result: game.result && (result as EventGame["result"]),
  };
}

export function viewOf(event: Bonspiel, version = 0): EventView {
  const { id, paused = false, byes, next } = event;
  const bracket = bracketOf(event);
  return {
    id,
    version,
    ...planOf(event),
    phase: phaseOf(event),
    paused,
    closed: event.closed === true || event.lot !== undefined,
    teams: event.teams.map(({ renewals: _renewals, ...team }) => ({
      ...team,
      players: event.players
        .filter((player) => player.team === team.id)
        .map((player) => ({ id: player.id, name: player.name })),
    })),
    games: event.games
      .toSorted((a, b) => a.round - b.round)
      .map((game) => gameView(event, game, bracket)),
    byes,
    bracket,
    standings: standingsOf(event),
    winner: winnerOf(event) ?? null,
    next,
  };
}

const views = new WeakMap<StoredEvent, EventView>();

/** The event's view, which is built once for each change. */
export function eventView(stored: StoredEvent): EventView {
  if (!views.has(stored)) views.set(stored, viewOf(stored.event, stored.version));
  return views.get(stored)!;
}

/** How many of each team's players are named in a list of teams. */
const NAMED = 2;

/**
 * What one phone's page shows. Of the games it has the team's own, the first that is not over, the last
 * that is drawn, and those of the `part`. Of the players it has the asker, and during entry a few of each team.
 */
export function partOf(
  view: EventView,
  part: Part,
  asker: { player?: string; team?: string },
): EventView {
  const isAsker = ({ id }: { id: string }): boolean => id === asker.player;
  const own = view.teams.find(({ players }) => players.some(isAsker))?.id ?? asker.team;
  const named = view.phase === "entry" ? NAMED : 0;
  const teams = view.teams.map((team): EventTeam => ({
    ...team,
    size: team.players.length,
    players: team.players.filter((player, at) => at < named || isAsker(player)),
  }));
  const landmarks = [view.games.find(({ result }) => !result), view.games.at(-1)];
  const games = view.games.filter(
    (game) =>
      part === "draw" ||
      landmarks.includes(game) ||
      (own !== undefined && game.teams.includes(own)) ||
      (part === "watch" && game.code !== null && !game.result),
  );
  return { ...view, teams, games };
}
