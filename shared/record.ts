/**
 * A match is its record: settings, a seed, and a list of actions that only ever grows. Everything
 * else is worked out from it by the rules.
 *
 * The record keeps what happened as well as what was asked for, because Rapier repeats exactly on
 * one platform only, and because the ice may be retuned.
 */
import type { Settings } from "./settings.ts";
import type { Point } from "./sheet.ts";
import type { OutStone, Stone, StoneId, Team } from "./stones.ts";
import type { Badge, ByTeam } from "./teams.ts";

export const RECORD_VERSION = 1;

export const STEPS_PER_SECOND = 120;
/** One step of the simulation, in seconds. Paths and contacts are timed in these. */
export const STEP = 1 / STEPS_PER_SECOND;

export const CURLS = ["cw", "ccw"] as const;
export type Curl = (typeof CURLS)[number];

/** The shot that a player asks for. */
export interface Call {
  readonly broom: Point;
  /** At release, in m/s. */
  readonly speed: number;
  readonly curl: Curl;
}

/** How far a stone came out from its call. */
export interface Miss {
  /** In m/s. */
  readonly speed: number;
  /** In radians, to the thrower's right. */
  readonly line: number;
}

/** `step` counts steps of 1/120 s from release. At a contact it has a fraction. */
export type PathPoint = readonly [step: number, x: number, y: number, angle: number];

/** Moving evenly from point to point keeps within 5 mm of where the stone was at that time. */
export interface Path extends StoneId {
  readonly points: readonly PathPoint[];
}

export interface Contact {
  readonly step: number;
  readonly stones: readonly [StoneId, StoneId];
  /** At which they closed, along the line of centres, in m/s. */
  readonly speed: number;
}

/** What a throw did on the ice, before any rule is applied to the stones at rest. */
export interface Outcome {
  /** Every stone that came to rest on the sheet, or never moved. */
  readonly stones: readonly Stone[];
  /** The stones that left by a side line or the back line. */
  readonly out: readonly OutStone[];
  /** The first contact of each pair that touched. */
  readonly contacts: readonly Contact[];
  /** One for each stone that moved, the thrown stone first. */
  readonly paths: readonly Path[];
  /** In seconds, or 0 if the thrown stone never reached the far hog line. */
  readonly hogToHog: number;
}

export interface ThrowAction {
  readonly type: "throw";
  /** How many throws were finished before this one. */
  readonly shot: number;
  readonly team: Team;
  /** The thrower's name. */
  readonly by: string;
  readonly call: Call;
  readonly miss?: Miss;
}

/** Follows every throw, once the stones have stopped. */
export interface RestAction {
  readonly type: "rest";
  readonly outcome: Outcome;
}

export const CHOICES = ["restore", "leave", "hammer", "first", "powerLeft", "powerRight"] as const;
export type Choice = (typeof CHOICES)[number];

export interface DecideAction {
  readonly type: "decide";
  readonly shot: number;
  readonly team: Team;
  readonly choice: Choice;
}

/** Someone who has claimed a name. */
export interface Account {
  readonly id: string;
  readonly name: string;
}

export type Action =
  | ThrowAction
  | RestAction
  | DecideAction
  | { readonly type: "configure"; readonly settings: Settings }
  | { readonly type: "badge"; readonly team: Team; readonly badge: Badge }
  | { readonly type: "concede" | "forfeit"; readonly team: Team }
  | { readonly type: "pair"; readonly players: ByTeam<Account> }
  | { readonly type: "void" };

/** All that the rules need to start a match. */
export interface Opening {
  readonly settings: Settings;
  /** Who won the draw for the first hammer, or for the first choice. */
  readonly hammer: Team;
  /** Carried over from the room's last match. */
  readonly badges?: ByTeam<Badge>;
}

export interface MatchHeader extends Opening {
  readonly version: typeof RECORD_VERSION;
  readonly id: string;
  /** In ISO 8601. */
  readonly createdAt: string;
  /** The source of all chance in the match. It stays on the server until the match is over. */
  readonly seed?: string;
}

export interface MatchRecord extends MatchHeader {
  readonly actions: readonly Action[];
}
