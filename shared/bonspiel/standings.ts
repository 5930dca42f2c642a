import { sum } from "../math.ts";
import { otherIn, teamIn, type Bonspiel, type Bye, type Game } from "./bonspiel.ts";

export interface Tally {
  readonly team: string;
  readonly wins: number;
  readonly losses: number;
  /** Ends won, and points scored. */
  readonly ends: number;
  readonly points: number;
}

export interface Placing extends Tally {
  readonly rank: number;
}

function tallyOf(team: string, games: readonly Game[], byes: readonly Bye[] = []): Tally {
  const own = games.filter(({ teams, result }) => result && teams.includes(team));
  const won = own.filter(({ result }) => result!.winner === team).length;
  const total = (figure: "ends" | "points"): number =>
    sum(own.map(({ teams, result }) => result![figure][teams.indexOf(team)]!));
  return {
    team,
    wins: won + byes.filter((bye) => bye.team === team).length,
    losses: own.length - won,
    ends: total("ends"),
    points: total("points"),
  };
}

const differences = (a: number[], b: number[]): number[] => a.map((each, at) => b[at]! - each);

/** Highest first, by each figure in turn. Teams that are level in all keep their order. */
function rankedBy(teams: readonly string[], figuresOf: (team: string) => number[]): string[] {
  const rows = teams.map((team) => ({ team, figures: figuresOf(team) }));
  return rows
    .toSorted((a, b) => differences(a.figures, b.figures).find((each) => each !== 0) ?? 0)
    .map(({ team }) => team);
}

/** A round robin or a Schenkel, as it stood after `round`. Those who have withdrawn come last. */
export function tableOf(event: Bonspiel, round = Infinity): string[] {
  const games = event.games.filter((game) => !game.slot && game.round <= round);
  const byes = event.byes.filter((bye) => bye.round <= round);
  const tallies = new Map(event.lot!.map((team) => [team, tallyOf(team, games, byes)]));
  return rankedBy(event.lot!, (team) => {
    const { wins, ends, points } = tallies.get(team)!;
    const amongLevel = (): number =>
      tallyOf(
        team,
        games.filter((game) => tallies.get(otherIn(game, team))!.wins === wins),
      ).wins;
    const present = Number(!teamIn(event, team).withdrawn);
    return [present, wins, event.format === "roundRobin" ? amongLevel() : 0, ends, points];
  });
}

/** In a knockout or a playoff. A team that is still in has come further than one that went out there. */
function roundReached({ games, byes, seeds }: Bonspiel, team: string): number {
  const own = games.filter(({ slot, teams }) => slot && teams.includes(team));
  const reached = own.map(({ round, result }) =>
    result?.winner === team ? round + 1.5 : round + (result ? 0 : 0.5),
  );
  return Math.max(0, ...reached, Number(!seeds && byes.some((bye) => bye.team === team)) * 2.5);
}

function orderOf(event: Bonspiel): readonly string[] {
  if (!event.lot) return event.teams.map(({ id }) => id);
  if (event.format === "knockout")
    return rankedBy(event.lot, (team) => [roundReached(event, team)]);
  return event.seeds
    ? rankedBy(tableOf(event), (team) => [roundReached(event, team)])
    : tableOf(event);
}

/** Every team has a rank of its own, since the lot parts those that are level. */
export const standingsOf = (event: Bonspiel): Placing[] =>
  orderOf(event).map((team, at) => ({ ...tallyOf(team, event.games, event.byes), rank: at + 1 }));
