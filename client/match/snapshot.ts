import type { ShotName } from "../../shared/analysis/shot-names.ts";
import type { Aimed } from "../../shared/curling/calls.ts";
import { asDefaultName } from "../../shared/curling/names.ts";
import type { Stone, Team } from "../../shared/curling/stones.ts";
import type { FinishedEnd, Match, Shot } from "../../shared/match/match.ts";
import { rulesOf } from "../../shared/match/rule-sets.ts";
import type { EndScore } from "../../shared/match/scoring.ts";
import type { Settings } from "../../shared/match/settings.ts";
import { outlineOf, type Outline, type TeamOutline } from "../../shared/protocol/outline.ts";
import type { Phrase, Remedy, Seat } from "../../shared/protocol/room.ts";
import type { CurlingState } from "../../shared/protocol/state.ts";
import { text } from "../strings/text.ts";

export interface Player {
  /** The same for every tab of one device. */
  readonly id: number;
  readonly name: string;
  readonly seat: Seat;
  readonly connected: boolean;
}

export interface TeamLine extends TeamOutline {
  readonly wantsRematch?: boolean;
}

export interface SharedAim extends Aimed {
  /** A player's `id`, or 0 for the computer. */
  readonly by: number;
  readonly intent: ShotName | "";
}

/** A plain copy of the synced state after one patch. */
export interface Snapshot extends Outline {
  readonly matchId: string;
  readonly code: string;
  readonly settings: Settings;
  readonly teams: readonly TeamLine[];
  readonly scoreboard: readonly EndScore[];
  readonly stones: readonly Stone[];
  readonly players: Readonly<Record<string, Player>>;
  readonly clock: number;
  readonly aim?: SharedAim;
  /** The room's phase is `paused`. `phase` here is the one that play goes on from. */
  readonly paused?: boolean;
  readonly pause?: {
    readonly team: Team;
    readonly seconds: number;
    readonly choices: readonly Remedy[];
  };
  readonly ratingChange?: number;
  readonly said?: { readonly serial: number; readonly by: number; readonly phrase: Phrase };
  readonly lastShot?: Shot;
  readonly lastEnd?: FinishedEnd;
  /** This device's key in `players`. */
  readonly sessionId: string;
}

export function snapshotOf(state: CurlingState, sessionId: string): Snapshot {
  const plain = state.toJSON();
  const { computer } = plain.settings;
  // The schema has no type that is a number or a word.
  const settings = {
    ...plain.settings,
    computer: computer && { ...computer, team: Number(computer.team) || "both" },
  };
  const paused = plain.phase === "paused";
  const phase = paused ? (plain.choices.length > 0 ? "deciding" : "aiming") : plain.phase;
  return inOwnLanguage({ ...plain, phase, paused, settings, sessionId } as unknown as Snapshot);
}

/** For a match that is shown without a room. */
export function snapshotOfMatch(match: Match, matchId: string): Snapshot {
  const { settings, scoreboard, stones, lastShot, lastEnd } = match;
  const room = { matchId, code: "", players: {}, clock: 0, sessionId: "" };
  return inOwnLanguage({
    ...outlineOf(match),
    ...room,
    settings,
    scoreboard,
    stones,
    lastShot,
    lastEnd,
  });
}

const renamed = <T extends { name: string }>(each: T): T => ({
  ...each,
  name: ownWordFor(each.name),
});

/** The names that the server gives to those who have taken none are English. */
export function ownWordFor(name: string): string {
  const given = asDefaultName(name);
  if (!given) return name;
  return given.kind === "computer" ? text.computer.name : text.seats[given.kind](given.number);
}

function inOwnLanguage(state: Snapshot): Snapshot {
  if (text.language === "en") return state;
  const players = Object.entries(state.players).map(([id, player]) => [id, renamed(player)]);
  return { ...state, teams: state.teams.map(renamed), players: Object.fromEntries(players) };
}

export const teamOf = (state: Snapshot, team: Team): TeamLine => state.teams[team - 1]!;
export const nameOf = (state: Snapshot, team: Team): string => teamOf(state, team).name;
export const me = (state: Snapshot): Player | undefined => state.players[state.sessionId];
export const mySeat = (state: Snapshot): Seat => me(state)?.seat ?? "watch";

export const matchBegun = (state: Snapshot): boolean => state.lastShot !== undefined;
export const thrownIn = (state: Snapshot): number =>
  state.teams.reduce((sum, team) => sum + rulesOf(state).stones - team.stonesRemaining, 0);
export const endBegun = (state: Snapshot): boolean => thrownIn(state) > 0;

/** Nobody does while the choice that opens an end is being made. */
export const holdsHammer = (state: Snapshot, team: Team): boolean =>
  state.hammer === team && (state.phase !== "deciding" || endBegun(state));
