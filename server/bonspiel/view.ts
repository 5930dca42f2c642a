/** What anyone may know of an event. */
import type { Game } from "../../shared/bonspiel/bonspiel.ts";
import { bracketOf, type Slot } from "../../shared/bonspiel/bracket.ts";
import { phaseOf, winnerOf } from "../../shared/bonspiel/draw.ts";
import { standingsOf } from "../../shared/bonspiel/standings.ts";
import type { EventGame, EventView } from "../../shared/protocol/events.ts";
import type { StoredEvent } from "../store/events.ts";

export function gameView(game: Game, bracket: readonly Slot[]): EventGame {
  const { id, round, slot, teams, venue, waited, result } = game;
  return {
    id,
    round,
    slot,
    stage: bracket.find((each) => each.slot === slot)?.stage,
    teams,
    code: venue?.code ?? null,
    matchId: venue?.matchId ?? null,
    sheet: venue?.sheet ?? null,
    waited,
    winner: result?.winner ?? null,
    result: result && { how: result.how, ends: result.ends, points: result.points },
  };
}

export function eventView({ event, version }: StoredEvent): EventView {
  const { id, name, format, playoff, rounds, settings, paused = false, byes } = event;
  const bracket = bracketOf(event);
  return {
    id,
    version,
    name,
    format,
    playoff,
    rounds,
    settings,
    phase: phaseOf(event),
    paused,
    teams: event.teams.map((team) => ({
      ...team,
      players: event.players
        .filter((player) => player.team === team.id)
        .map((player) => ({ id: player.id, name: player.name })),
    })),
    games: event.games.toSorted((a, b) => a.round - b.round).map((game) => gameView(game, bracket)),
    byes,
    bracket,
    standings: standingsOf(event),
    winner: winnerOf(event) ?? null,
  };
}
