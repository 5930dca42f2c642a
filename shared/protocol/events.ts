/** What the routes for events answer. */
import type { Highlight } from "../analysis/feats.ts";
import type { Board, Bye, Entrant, Pair, Plan, Result } from "../bonspiel/bonspiel.ts";
import type { Slot, Stage } from "../bonspiel/bracket.ts";
import type { EventPhase } from "../bonspiel/draw.ts";
import type { Placing } from "../bonspiel/standings.ts";
import type { Team } from "../curling/stones.ts";

/** One more than a made-up room code, so that a code that is typed can be told from one. */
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
  /** These three are null until it is called. */
  readonly code: string | null;
  readonly matchId: string | null;
  readonly sheet: number | null;
  readonly waited?: boolean;
  readonly untold?: readonly string[];
  /** Null until it is over, and then too if both have lost. */
  readonly winner: string | null;
  /** Once it is over. */
  readonly result?: Board & Pick<Result, "how">;
}

export interface EventView extends Plan {
  readonly id: string;
  /** Rises with each change. */
  readonly version: number;
  readonly phase: EventPhase;
  readonly paused: boolean;
  /** To anyone who has no link. */
  readonly closed: boolean;
  readonly teams: readonly EventTeam[];
  readonly games: readonly EventGame[];
  readonly byes: readonly Bye[];
  readonly bracket: readonly Slot[];
  readonly standings: readonly Placing[];
  readonly winner: string | null;
}

/** A pass or a link begins with its team's id, so that a team's link needs to carry nothing else. */
export const teamOfPass = (pass: string): string => pass.split("-")[0]!;

/** A player's team and secret, and the `link` by which they invite others. The organiser's has only the team's link, as both. */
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

/** What a result from the organiser does to later games. */
export interface Consequences {
  readonly redrawn: readonly EventGame[];
  readonly stands: readonly EventGame[];
}

/** A game whose room is open, as it stands. */
export interface LiveSheet {
  readonly game: string;
  readonly end: number;
  readonly points: Pair<number>;
  /** Until it is under way: the teams that have nobody there, and in how many minutes they forfeit. */
  readonly missing: readonly Team[];
  readonly forfeitIn?: number;
  /** The latest. */
  readonly highlight?: Highlight;
}
