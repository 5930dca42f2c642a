/** Who plays whom, as far as the results so far decide it. */
import { seeded } from "../random.ts";
import {
  isOpen,
  NO_BOARD,
  teamIn,
  type Board,
  type Bonspiel,
  type Game,
  type Pairing,
  type Result,
} from "./bonspiel.ts";
import { bracketOf, hasPlayoff } from "./bracket.ts";
import { hasTable, PLAYOFF_TEAMS } from "./plan.ts";
import { seedsFromPools } from "./pools.ts";
import { roundRobin } from "./round-robin.ts";
import { roundToDraw, schenkelRound } from "./schenkel.ts";
import { tableOf } from "./table.ts";

export type EventPhase = "entry" | "playing" | "over";

/** The event with every game that can be drawn now. Those of a team that has withdrawn are lost at once. */
export function drawOn(event: Bonspiel): Bonspiel {
  const games = event.games.map((game) => walkedOver(event, game));
  const settled = { ...event, games, fullRanking: true } as const;
  const next = [withTable, withSeeds, withBracket].reduce<Bonspiel>(
    (at, step) => step(at),
    settled,
  );
  return next.games.length > event.games.length ? drawOn(next) : next;
}

export function withGames(event: Bonspiel, pairings: readonly Pairing[]): Bonspiel {
  const fresh = pairings.map((pairing, at) => ({ id: `g${event.serial + at + 1}`, ...pairing }));
  return { ...event, serial: event.serial + fresh.length, games: [...event.games, ...fresh] };
}

function withTable(event: Bonspiel): Bonspiel {
  if (!hasTable(event) || event.seeds) return event;
  if (event.format !== "schenkel")
    return event.games.length > 0
      ? event
      : withGames(event, (event.groups ?? [event.lot!]).flatMap(roundRobin));
  const { pairings, byes } = schenkelRound(event);
  return withGames({ ...event, byes: [...event.byes, ...byes] }, pairings);
}

const tableIsDone = (event: Bonspiel): boolean =>
  event.games.every(({ slot, result }) => slot || result) &&
  (event.format !== "schenkel" || !roundToDraw(event));

function withSeeds(event: Bonspiel): Bonspiel {
  if (event.seeds || !tableIsDone(event) || !hasPlayoff(event)) return event;
  const seeds = event.groups ? seedsFromPools(event) : tableOf(event).slice(0, PLAYOFF_TEAMS);
  return { ...event, seeds };
}

function withBracket(event: Bonspiel): Bonspiel {
  const slots = bracketOf(event);
  const pairings = slots.flatMap(({ slot, round, teams: [one, two] }) =>
    one && two && !event.games.some((game) => game.slot === slot)
      ? [{ slot, round, teams: [one, two] as const }]
      : [],
  );
  if (hasTable(event)) return withGames(event, pairings);
  const byes = slots.flatMap(({ bye, round, teams }) => (bye ? [{ round, team: teams[0]! }] : []));
  return withGames({ ...event, byes }, pairings);
}

/** When neither team comes, both lose, unless somebody has to go through. */
export function nobodyCame(event: Bonspiel, game: Game, board: Board): Result {
  if (!game.slot) return { ...board, winner: null, how: "forfeit" };
  const toss = seeded(event.seed + Number(game.id.slice(1)))();
  return { ...board, winner: game.teams[Number(toss < 0.5)]!, how: "lot" };
}

export function walkedOver(event: Bonspiel, game: Game, board = NO_BOARD): Game {
  const [winner, other] = game.teams.filter((team) => !teamIn(event, team).withdrawn);
  if (game.result || other) return game;
  const result = winner ? { ...board, winner } : nobodyCame(event, game, board);
  return { ...game, result: { ...result, how: "withdrawn" } };
}

export function winnerOf(event: Bonspiel): string | undefined {
  if (!event.lot) return undefined;
  if (hasTable(event) && !event.seeds) return tableIsDone(event) ? tableOf(event)[0] : undefined;
  const final = bracketOf(event).findLast(({ bye }) => !bye)!;
  return event.games.find(({ slot }) => slot === final.slot)?.result?.winner ?? undefined;
}

export function phaseOf(event: Bonspiel): EventPhase {
  if (!event.lot) return "entry";
  return winnerOf(event) ? "over" : "playing";
}

/**
 * The games to call now. Each waits only for its own two teams, so a slow sheet holds up few others. League
 * games do not wait at all.
 */
export function gamesDue({ games, paused, schedule }: Bonspiel): Game[] {
  if (paused) return [];
  const engaged = new Set(games.filter(isOpen).flatMap(({ teams }) => teams));
  const waiting = games.filter(({ venue, result }) => !venue && !result);
  return waiting
    .toSorted((a, b) => a.round - b.round)
    .filter(({ teams }) => {
      const free = !teams.some((team) => engaged.has(team));
      for (const team of teams) engaged.add(team);
      return free || schedule !== undefined;
    });
}
