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
    /** The change in rating. A gain means a win. */
    readonly change: number;
    readonly finishedAt: string;
  }[];
}

/**
 * The computer's view of one throw. Each chance is the thrower's chance of winning, over a shot's likely
 * misses.
 */
export interface Advice extends Aimed {
  readonly intent: ShotName;
  readonly chance: number;
  readonly playedChance: number;
}

/** One shot that could be played, from the thrower's side. Every figure is taken over its likely misses. */
export interface Hint extends Aimed {
  readonly intent: ShotName;
  /** `chance` is the chance of winning the match, and `made` the chance that the shot comes off. */
  readonly chance: number;
  readonly made: number;
  /**
   * If the shot comes off, the team `lies` this many (negative if the other team does), and `removes` this
   * many of the other team's stones.
   */
  readonly lies: number;
  readonly removes: number;
  /** The chance of each result of the end, from −3 or worse to 3 or more. */
  readonly results: readonly number[];
  readonly reason: Reason;
}

/** Suggested shots, the best first. */
export interface Hints {
  readonly shots: readonly Hint[];
}

export const ANALYSIS_VERSION = 3;

/** `advice` has one entry for each throw analysed so far, in order, and is complete at `total` entries. */
export interface Analysis {
  /** The version of the computer and the evaluation that made the analysis. */
  readonly version: number;
  readonly total: number;
  readonly advice: readonly Advice[];
}

/** The body of an error. `code` is its HTTP status. An error from Colyseus itself has no `problem`. */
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
