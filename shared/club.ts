/** What the lobby and the ladder answer. */
import type { Settings } from "./settings.ts";
import type { Team } from "./stones.ts";

export const MIN_PASSWORD_LENGTH = 8;

export type ListedSettings = Pick<Settings, "rules" | "ends" | "pace" | "delivery" | "rated">;

export interface WaitingRoom {
  readonly code: string;
  readonly host: string;
  readonly openTeam: Team;
  readonly settings: ListedSettings;
}

export interface PlayingRoom {
  readonly code: string;
  readonly end: number;
  readonly teams: readonly { readonly name: string; readonly total: number }[];
  readonly settings: ListedSettings;
}

export interface Lobby {
  readonly rooms: readonly WaitingRoom[];
  readonly playing: readonly PlayingRoom[];
}

export interface Standing {
  readonly name: string;
  readonly rating: number;
  readonly wins: number;
  readonly losses: number;
  /** Null until a rated match has been played. */
  readonly rank: number | null;
}

export interface LadderPage {
  readonly players: readonly Standing[];
  readonly pages: number;
  /** The ten who have gained most since Monday, UTC. */
  readonly week: readonly { readonly name: string; readonly gain: number }[];
}

export interface Profile extends Standing {
  readonly matches: readonly {
    readonly matchId: string;
    /** Null if that account has been deleted. */
    readonly opponent: string | null;
    /** In rating: a gain is a win. */
    readonly change: number;
    readonly finishedAt: string;
  }[];
}
