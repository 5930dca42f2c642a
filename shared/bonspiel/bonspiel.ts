/** An event at one moment. The functions that make the next one are in `entry.ts` and `play.ts`. */
import type { Level } from "../match/options.ts";
import { Refused } from "../problems.ts";
import type { Plan } from "./plan.ts";

export const MAX_PLAYERS = 1000;
export const MAX_ORGANISERS = 50;

export interface Entrant {
  readonly id: string;
  readonly name: string;
  readonly computer?: Level;
  readonly withdrawn?: boolean;
  /** The player who entered it, and may mend its name until play starts. */
  readonly founder?: string;
  /** How often its link has been replaced. */
  readonly renewals?: number;
}

export interface Player {
  readonly id: string;
  /** A hash of the device's secret, or for someone who gave none, a stand-in. */
  readonly device: string;
  readonly name: string;
  readonly team: string;
}

/** A device that has opened the organiser's link. */
export type Organiser = Pick<Player, "device" | "name">;

export type Pair<T> = readonly [T, T];

/** Two teams' ids, Team 1 first. */
export interface Pairing {
  readonly round: number;
  readonly teams: Pair<string>;
  /** Its place in a knockout or a playoff. Without one, it counts in the table. */
  readonly slot?: string;
}

/** Ends won and points, for each of a game's teams. */
export interface Board {
  readonly ends: Pair<number>;
  readonly points: Pair<number>;
  /** The ends not played in a game that stopped early. In a table they go to the winner. */
  readonly unplayed?: number;
  /** The organiser entered this score, so it is not that of the game's match. */
  readonly typed?: true;
}

export interface Result extends Board {
  /** Null if neither team came, and both lose. */
  readonly winner: string | null;
  readonly how: "played" | "given" | "forfeit" | "withdrawn" | "lot";
  /** How a played game finished, unless it simply came to its last end. */
  readonly finish?: "conceded" | "ranOut" | "buttonDraw";
}

/** Where a game that has been called is played. Sheets count from 1. */
export interface Venue {
  readonly sheet: number;
  readonly code: string;
  readonly matchId: string;
}

export interface Game extends Pairing {
  readonly id: string;
  readonly venue?: Venue;
  /** In a league: when it is to be played, as an ISO time, and the last reminder that was sent of that. */
  readonly due?: string;
  readonly reminded?: "soon" | "overdue";
  /** True while a late team is waited for, so that nobody forfeits. False once the organiser has ended that. */
  readonly waited?: boolean;
  /** The teams that could not be told of the game, which is why it is waited for. */
  readonly untold?: readonly string[];
  /** The teams that the computer plays in it, once one has changed hands in mid-game. */
  readonly computers?: readonly string[];
  readonly result?: Result;
}

export interface Bye {
  readonly round: number;
  readonly team: string;
}

export interface Bonspiel extends Plan {
  readonly id: string;
  /** The source of its lots. */
  readonly seed: number;
  /** The last number that was given to a team, a player or a game. */
  readonly serial: number;
  readonly teams: readonly Entrant[];
  readonly players: readonly Player[];
  /** The teams in the order of the lot, once play has started. */
  readonly lot?: readonly string[];
  readonly games: readonly Game[];
  readonly byes: readonly Bye[];
  /** Each pool's teams, once play has started. */
  readonly groups?: readonly (readonly string[])[];
  /** The teams in the playoff, best first. A place that a pool could not fill is `VACANT`. */
  readonly seeds?: readonly string[];
  /** Its draw or its results have changed since version 0.2.0, whose tables were ranked by simpler rules. */
  readonly fullRanking?: true;
  readonly paused?: boolean;
  /** The organiser has closed entry before the start. */
  readonly closed?: boolean;
  readonly organisers?: readonly Organiser[];
  /** When it got its champion, in ms since 1970. */
  readonly endedAt?: number;
  /** The event that was made by running this one again. */
  readonly next?: string;
}

export const VACANT = "vacant";

export const NO_BOARD: Board = { ends: [0, 0], points: [0, 0] };

export const newBonspiel = (id: string, seed: number, plan: Plan): Bonspiel => ({
  ...plan,
  id,
  seed,
  serial: 0,
  teams: [],
  players: [],
  games: [],
  byes: [],
});

export function teamIn({ teams }: Pick<Bonspiel, "teams">, id: string): Entrant {
  const team = teams.find((each) => each.id === id);
  if (!team) throw new Refused({ code: "noSuchTeam" });
  return team;
}

export function gameIn({ games }: Bonspiel, id: string): Game {
  const game = games.find((each) => each.id === id);
  if (!game) throw new Refused({ code: "noSuchGame" });
  return game;
}

/** The list with one item changed. */
export const amended = <Item extends { readonly id: string }>(
  items: readonly Item[],
  id: string,
  change: Partial<Item>,
): Item[] => items.map((item) => (item.id === id ? { ...item, ...change } : item));

/** The teams that have not withdrawn, in the order of the lot. */
export const stillIn = (event: Bonspiel): string[] =>
  event.lot!.filter((id) => !teamIn(event, id).withdrawn);

export const otherIn = ({ teams }: Pairing, team: string): string =>
  teams[Number(teams[0] === team)]!;

/** Whether a game has been called and is not over. */
export const isOpen = (game: Game): boolean => game.venue !== undefined && !game.result;

export const computersIn = (event: Bonspiel, game: Game): readonly string[] =>
  game.computers ?? game.teams.filter((team) => teamIn(event, team).computer);

export const openGameAt = ({ games }: Bonspiel, matchId: string): Game | undefined =>
  games.find((game) => isOpen(game) && game.venue!.matchId === matchId);

/** A team's open games. Only in a league can there be several. */
export const openGamesOf = ({ games }: Bonspiel, team: string): Game[] =>
  games.filter((game) => isOpen(game) && game.teams.includes(team));
