/** What clients and the room say to each other. The synced state is in `state.ts`. */
import type { Aimed, Call } from "../curling/calls.ts";
import type { Team } from "../curling/stones.ts";
import type { Badge } from "../curling/teams.ts";
import type { Choice } from "../match/actions.ts";
import { computerPlays, type Settings, type SettingsChange } from "../match/settings.ts";

export const ROOM_NAME = "curling";

/** The server sends every socket a byte this often, which the SDK passes over. */
export const HEARTBEAT_MS = 4000;

export const SEATS = ["team1", "team2", "both", "watch"] as const;
export type Seat = (typeof SEATS)[number];

export const seatOf = (team: Team): Seat => `team${team}`;
export const playsFor = (seat: Seat, team: Team): boolean =>
  seat === "both" || seat === seatOf(team);

/** Whether a person in this seat may act for the team, which nobody may for the computer's. */
export const actsFor = (seat: Seat, team: Team, settings: Settings): boolean =>
  playsFor(seat, team) && !computerPlays(settings, team);

export interface JoinOptions {
  code: string;
  name?: string;
  /** A secret by which a returning device gets its seat back. */
  device?: string;
  settings?: SettingsChange;
}

export type ThrowMessage = (Call | Aimed) & { readonly shot: number; readonly matchId?: string };

export const PHRASES = [
  "goodCurling",
  "niceShot",
  "unlucky",
  "oops",
  "thanks",
  "goodGame",
] as const;
export type Phrase = (typeof PHRASES)[number];

export const REMEDIES = ["win", "wait", "void"] as const;
export type Remedy = (typeof REMEDIES)[number];

export interface AimMessage extends Aimed {
  readonly shot: number;
  /** Only where the turn starts from: it is nobody's call, and gives way to any that is there. */
  readonly opening?: boolean;
}

export interface Messages {
  aim: AimMessage;
  say: { readonly phrase: Phrase };
  sit: { readonly seat: Seat };
  name: { readonly name: string };
  throw: ThrowMessage;
  decide: { readonly shot: number; readonly matchId?: string; readonly choice: Choice };
  configure: SettingsChange;
  badge: { readonly team: Team } & Partial<Badge>;
  concede: { readonly matchId: string; readonly team: Team };
  remedy: { readonly matchId: string; readonly choice: Remedy };
  rematch: { readonly matchId: string };
}
