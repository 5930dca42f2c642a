/** What the HTTP API answers. */
import type { Reason } from "../analysis/reasons.ts";
import type { ShotName } from "../analysis/shot-names.ts";
import type { Aimed } from "../curling/calls.ts";
import type { Team } from "../curling/stones.ts";
import type { Format } from "../match/presets.ts";
import type { Settings } from "../match/settings-schema.ts";
import { kindOf, type Problem, sentenceFor } from "../problems.ts";
import type { Puzzle } from "../puzzles/puzzle.ts";

export const PASSWORD_LENGTH = { least: 8, most: 200 } as const;

export type ListedSettings = Format & Pick<Settings, "pace" | "rated">;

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

export const MAX_IDS = 100;

/** How much has happened in a match. */
export interface Activity {
  readonly id: string;
  readonly actions: number;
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

/** The computer's view of one throw. Chances are the thrower's, of winning, over a shot's likely misses. */
export interface Advice extends Aimed {
  readonly intent: ShotName;
  readonly chance: number;
  readonly playedChance: number;
}

/** One shot that could be played, from the thrower's side. All is over its likely misses. */
export interface Hint extends Aimed {
  readonly intent: ShotName;
  /** Of winning the match, and that the shot comes off. */
  readonly chance: number;
  readonly made: number;
  /** If it does: the stones that the team then lies, or if negative the other team, and how many of theirs go. */
  readonly lies: number;
  readonly removes: number;
  /** The chance of each result of the end, from −3 or worse to 3 or more. */
  readonly results: readonly number[];
  readonly reason: Reason;
}

/** The best first. */
export interface Hints {
  readonly shots: readonly Hint[];
}

export const ANALYSIS_VERSION = 3;

/** `advice` has one entry for each of the first throws, and is whole when it has `total`. */
export interface Analysis {
  /** Of the computer and the evaluation that made it. */
  readonly version: number;
  readonly total: number;
  readonly advice: readonly Advice[];
}

/** The body of an error. `code` is its status. One that is Colyseus's own has no `problem`. */
export interface Failure {
  readonly code: number;
  readonly error: string;
  readonly problem?: Problem;
}

export const failureOf = (problem: Problem, code = Number(kindOf(problem)) || 400): Failure => ({
  code,
  error: sentenceFor(problem),
  problem,
});

export interface Daily extends Puzzle {
  readonly date: string;
  readonly rating: number;
}
