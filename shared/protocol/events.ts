/** What the routes for events answer. */
import type { Highlight } from "../analysis/feats.ts";
import type { Bye, Entrant, Pair, Result } from "../bonspiel/bonspiel.ts";
import type { EventPhase } from "../bonspiel/draw.ts";
import type { Plan } from "../bonspiel/plan.ts";
import type { Slot, Stage } from "../bonspiel/slots.ts";
import type { Placing } from "../bonspiel/standings.ts";
import type { Team } from "../curling/stones.ts";

/** One character longer than a generated room code, so that the two can be told apart when typed. */
export const EVENT_ID_LENGTH = 7;
/** A team that has nobody at its game this long after the call forfeits. */
export const FORFEIT_MS = 180_000;

/** A team that has not come this long after the call, and could not be told of it, is left to the organiser. */
export const UNTOLD_MS = 60_000;

/** What a page can ask to be shown, besides its own team's part. */
export const PARTS = ["own", "watch", "draw"] as const;
export type Part = (typeof PARTS)[number];

export interface EventTeam extends Omit<Entrant, "renewals"> {
  /** How many `players` it has, where that list is cut short. */
  readonly size?: number;
  /** Everyone who can act for it. A `name` may be empty. */
  readonly players: readonly { readonly id: string; readonly name: string }[];
}

export interface EventGame {
  readonly id: string;
  readonly round: number;
  readonly stage?: Stage;
  /** Its place in the `bracket`. */
  readonly slot?: string;
  readonly teams: Pair<string>;
  /** `code`, `matchId` and `sheet` are null until the game is called. */
  readonly code: string | null;
  readonly matchId: string | null;
  readonly sheet: number | null;
  /** In a league: when it is to be played, as an ISO time, and whether the organiser has been asked about it since. */
  readonly due?: string;
  readonly overdue?: true;
  readonly waited?: boolean;
  readonly untold?: readonly string[];
  /** While it is on the ice: the teams that the computer plays in it. */
  readonly computers?: readonly string[];
  /** Null until the game is over, and also if both teams have lost. */
  readonly winner: string | null;
  /** Present once the game is over. */
  readonly result?: Omit<Result, "winner">;
}

export interface EventView extends Plan {
  readonly id: string;
  /** Rises with each change. */
  readonly version: number;
  readonly phase: EventPhase;
  readonly paused: boolean;
  /** Whether entry is closed to anyone who has no link. */
  readonly closed: boolean;
  readonly teams: readonly EventTeam[];
  readonly games: readonly EventGame[];
  readonly byes: readonly Bye[];
  readonly bracket: readonly Slot[];
  readonly standings: readonly Placing[];
  readonly winner: string | null;
  /** The event that was made by running this one again. */
  readonly next?: string;
}

/**
 * An event on the club's page. `date` is an ISO time: a league's start, or else when the event last changed
 * or ended.
 */
export interface ListedEvent extends Pick<EventView, "id" | "name" | "format" | "phase"> {
  readonly league: boolean;
  readonly teams: number;
  readonly date: string;
  /** The winning team's name. */
  readonly champion: string | null;
}

/** A pass or a link begins with its team's id, so that a team's link needs to carry nothing else. */
export const teamOfPass = (pass: string): string => pass.split("-")[0]!;

/**
 * A player's team and secret, and the `link` by which they invite others. In the organiser's ticket, `pass`
 * and `link` are both the team's link.
 */
export interface Ticket {
  readonly team: string;
  readonly pass: string;
  readonly link: string;
  readonly player?: string;
}

/** The devices that have opened the organiser's link. */
export interface KeyHolders {
  readonly organisers: readonly { readonly name: string; readonly own: boolean }[];
}

/** All that an organiser's change does. Teams and players are given by their ids. */
export interface Consequences {
  /** Games that get a result, or another one. */
  readonly decided: readonly EventGame[];
  /** Games that are called off, and games that are new. */
  readonly redrawn: readonly EventGame[];
  readonly drawn: readonly EventGame[];
  /** Games that begin again in another room. */
  readonly restarted: readonly EventGame[];
  /** Games that would be drawn again, had they not begun. */
  readonly stands: readonly EventGame[];
  readonly newByes: readonly Bye[];
  readonly lostByes: readonly Bye[];
  readonly cancelsPlayoff: boolean;
  readonly restoresPlayoff: boolean;
  readonly champion: Change<string> | null;
  readonly places: readonly (Change<number> & { readonly team: string })[];
  /** The rows of a table that change, where those are not the places: in pools, or after a playoff. */
  readonly rows: Consequences["places"];
  /** Games that are not drawn yet, and will be lost by a team that has withdrawn. */
  readonly walkovers: readonly Slot[];
  readonly withdrawn: readonly string[];
  readonly removedTeams: readonly string[];
  readonly removedPlayers: readonly string[];
  readonly closesEntry: boolean;
  /** If this is sent back as `expect`, the change is refused when its consequences have since changed. */
  readonly digest: string;
}

/** Null where there is none yet. */
interface Change<Value> {
  readonly from: Value | null;
  readonly to: Value | null;
}

/** What a pasted text was read as. */
export interface TeamList {
  readonly names: readonly string[];
  /** What was taken for a title, a heading or a total. */
  readonly leftOut: readonly string[];
  /**
   * Each column's heading, or else its first cell. The names come from the column at index `column`, or
   * from all columns if that index is past the last.
   */
  readonly columns: readonly string[];
  readonly column: number;
}

/** A game whose room is open, as it stands. */
export interface LiveSheet {
  readonly game: string;
  readonly end: number;
  readonly points: Pair<number>;
  /** Until it is under way: the teams that have nobody there, and in how many minutes they forfeit. */
  readonly missing: readonly Team[];
  readonly forfeitIn?: number;
  /** The game's latest highlight. */
  readonly highlight?: Highlight;
}

export interface Sheets {
  readonly sheets: readonly LiveSheet[];
  /** In a league, the ids of the open games in which a stone has been thrown. */
  readonly begun: readonly string[];
}
