/** Changes to an event's games. Each is `Refused` if it cannot be made, and can be asked for twice. */
import { TEAMS } from "../curling/stones.ts";
import type { Match } from "../match/match.ts";
import type { Level } from "../match/options.ts";
import { leader, totals } from "../match/scoring.ts";
import { Refused } from "../problems.ts";
import { seeded } from "../random.ts";
import {
  amended,
  type Board,
  type Bonspiel,
  computersIn,
  gameIn,
  isOpen,
  openGameAt,
  openGamesOf,
  type Result,
  stillIn,
  teamIn,
  type Venue,
} from "./bonspiel.ts";
import { drawOn, gamesDue, nobodyCame, phaseOf, walkedOver } from "./draw.ts";
import { fewestTeams, poolsFor } from "./plan.ts";
import { intoPools } from "./pools.ts";

export function start(event: Bonspiel): Bonspiel {
  if (event.lot) return event;
  const least = fewestTeams(event);
  if (event.teams.length < least) throw new Refused({ code: "tooFewTeams", least });
  const random = seeded(event.seed);
  const drawn = event.teams.map(({ id }) => ({ id, place: random() }));
  const order = event.seeded ? drawn : drawn.toSorted((a, b) => a.place - b.place);
  const lot = order.map(({ id }) => id);
  const pools = event.format === "pools" && { groups: intoPools(lot, poolsFor(event, lot.length)) };
  return drawOn({ ...event, lot, ...pools });
}

/** Gives each game that is due the lowest free sheet, and a match from `newMatch`. */
export function callGames(event: Bonspiel, newMatch: () => Omit<Venue, "sheet">): Bonspiel {
  const taken = new Set(event.games.filter(isOpen).map(({ venue }) => venue!.sheet));
  let { games } = event;
  let sheet = 0;
  for (const { id } of gamesDue(event)) {
    do sheet++;
    while (taken.has(sheet));
    games = amended(games, id, { venue: { sheet, ...newMatch() } });
  }
  return games === event.games ? event : { ...event, games };
}

export function boardOf({ scoreboard, settings }: Pick<Match, "scoreboard" | "settings">): Board {
  const [one, two] = TEAMS.map((team) => scoreboard.filter((end) => leader(end) === team).length);
  const { team1, team2 } = totals(scoreboard);
  const unplayed = settings.ends - scoreboard.length;
  return { ends: [one!, two!], points: [team1, team2], ...(unplayed > 0 && { unplayed }) };
}

function howItEnded({ finish, scoreboard }: Match): Pick<Result, "how" | "finish"> {
  if (finish === "forfeited") return { how: "forfeit" };
  if (finish === "conceded" || finish === "ranOut") return { how: "played", finish };
  return { how: "played", ...(!leader(totals(scoreboard)) && { finish: "buttonDraw" }) };
}

export const withResult = (event: Bonspiel, id: string, result: Result): Bonspiel => ({
  ...event,
  games: amended(event.games, id, { result }),
});

/** Takes the result of a finished match, unless its game has one already or has been redrawn. */
export function record(event: Bonspiel, matchId: string, match: Match): Bonspiel {
  const game = openGameAt(event, matchId);
  if (!game) return event;
  const board = boardOf(match);
  const result: Result = match.winner
    ? { ...board, winner: game.teams[match.winner - 1]!, ...howItEnded(match) }
    : nobodyCame(event, game, board);
  return drawOn(withResult(event, game.id, result));
}

/** `boards` are those of the games that the team is in, by their ids. */
export function withdraw(
  event: Bonspiel,
  id: string,
  boards: ReadonlyMap<string, Board>,
): Bonspiel {
  if (teamIn(event, id).withdrawn) return event;
  const phase = phaseOf(event);
  if (phase !== "playing")
    throw new Refused({ code: phase === "over" ? "eventOver" : "notStarted" });
  if (stillIn(event).length === 1) throw new Refused({ code: "tooFewTeams", least: 1 });
  const without = { ...event, teams: amended(event.teams, id, { withdrawn: true }) };
  const games = event.games.map((game) => walkedOver(without, game, boards.get(game.id)));
  return drawOn({ ...without, games });
}

/** A game whose match is given up is called again, with a new one. */
export const callAgain = (event: Bonspiel, id: string): Bonspiel => ({
  ...event,
  games: amended(event.games, id, {
    venue: undefined,
    waited: undefined,
    untold: undefined,
    computers: undefined,
  }),
});

/** The computer takes a team's place, or gives it back, in every game but those that are `underWay`. */
export function handOver(
  event: Bonspiel,
  id: string,
  computer: Level | undefined,
  underWay: ReadonlySet<string>,
): Bonspiel {
  if (teamIn(event, id).computer === computer) return event;
  const handed = { ...event, teams: amended(event.teams, id, { computer }) };
  return openGamesOf(event, id).reduce<Bonspiel>(
    (at, game) =>
      underWay.has(game.id)
        ? { ...at, games: amended(at.games, game.id, { computers: computersIn(event, game) }) }
        : callAgain(at, game.id),
    handed,
  );
}

export const waitFor = (event: Bonspiel, id: string, waited: boolean): Bonspiel => ({
  ...event,
  games: amended(event.games, gameIn(event, id).id, { waited, untold: undefined }),
});

/** Leaves a game to the organiser, unless they have had their say on it. */
export function waitForUntold(
  event: Bonspiel,
  matchId: string,
  untold: readonly string[],
): Bonspiel {
  const game = openGameAt(event, matchId);
  if (!game || game.waited !== undefined) return event;
  return { ...event, games: amended(event.games, game.id, { waited: true, untold }) };
}

/** Ends the wait, when the teams that could not be told have come after all. */
export function stopWaitingForUntold(event: Bonspiel, matchId: string): Bonspiel {
  const game = openGameAt(event, matchId);
  if (!game?.untold) return event;
  return {
    ...event,
    games: amended(event.games, game.id, { waited: undefined, untold: undefined }),
  };
}
