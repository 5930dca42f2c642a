import type { Feat } from "../../shared/analysis/feats.ts";
import { stoneAmong, type Stone, type StoneId, type Team } from "../../shared/curling/stones.ts";
import type { Brush } from "../../shared/ice/sweeping.ts";
import type { Fixture } from "../../shared/match/actions.ts";
import type { Shot } from "../../shared/match/match.ts";
import { policyOf } from "../../shared/match/policy.ts";
import type { TeamOutline } from "../../shared/protocol/outline.ts";
import {
  actsFor,
  type ClosedBy,
  type Phrase,
  type Remedy,
  type Seat,
  type Wanted,
} from "../../shared/protocol/room.ts";
import type { CurlingState } from "../../shared/protocol/state.ts";
import type { LinedUp } from "../sheet/input.ts";
import { inOwnWords, withOwnWords, type MatchState } from "../sheet/match-state.ts";

export interface Player {
  /** The same for every tab of one device. */
  readonly id: number;
  readonly name: string;
  readonly seat: Seat;
  readonly connected: boolean;
  readonly removed?: boolean;
}

/** Someone's request for a seat or a say. `player` and `deciders` are ids. */
export interface Request {
  readonly player: number;
  readonly name: string;
  readonly wants: Wanted;
  readonly deciders: readonly number[];
  readonly declined: boolean;
}

/** A plain copy of the synced state after one patch. */
export interface Snapshot extends MatchState {
  readonly matchId: string;
  readonly code: string;
  readonly teams: readonly (TeamOutline & { readonly wantsRematch: boolean })[];
  readonly players: Readonly<Record<string, Player>>;
  readonly owner: number;
  readonly seatsLocked: boolean;
  readonly requests: readonly Request[];
  readonly clock: number;
  readonly brushes: readonly Brush[];
  readonly stopsAt?: number;
  /** The moving stone is close to the tee line, and will pass it. */
  readonly overrunning?: boolean;
  readonly lastShot?: Shot & { readonly feat?: Feat };
  /** This device is holding back the result of a close end, and `stones` are as they stopped. */
  readonly suspense?: boolean;
  /** `by` is a player's `id`, or 0 for the computer. */
  readonly aim?: LinedUp & { readonly by: number };
  /** The room's phase is `paused`. `phase` here is the one that play goes on from. */
  readonly paused?: boolean;
  readonly pause?: {
    readonly team: Team;
    readonly seconds: number;
    readonly choices: readonly Remedy[];
    readonly closedBy: ClosedBy | "";
    readonly unseen: boolean;
  };
  readonly previous?: { readonly matchId: string; readonly teams: readonly TeamOutline[] };
  readonly ratingChange?: number;
  readonly said?: { readonly serial: number; readonly by: number; readonly phrase: Phrase };
  /** With `event.forfeitIn`, it is fresh only in the feed's own signals. */
  readonly timeLeft?: number;
  readonly event?: Fixture & {
    readonly name: string;
    readonly paused: boolean;
    readonly missing: readonly Team[];
    readonly forfeitIn?: number;
    readonly untold: boolean;
  };
  /** This device's key in `players`. */
  readonly sessionId: string;
}

/** From here on the other team gets ready to sweep a stone out. */
const READY_Y = -4;

export function snapshotOf(state: CurlingState, sessionId: string): Snapshot {
  const plain = state.toJSON();
  const { computer } = plain.settings;
  const paused = plain.phase === "paused";
  const players = Object.entries(plain.players).map(([id, player]) => [id, inOwnWords(player)]);
  return {
    ...withOwnWords(plain),
    sessionId,
    paused,
    overrunning:
      (plain.stopsAt ?? 0) > 0 &&
      (stoneAmong(plain.stones as Stone[], plain.lastShot as StoneId)?.y ?? -Infinity) > READY_Y,
    phase: paused ? (plain.choices.length > 0 ? "deciding" : "aiming") : plain.phase,
    // The schema has no type that is a number or a word.
    settings: {
      ...plain.settings,
      computer: computer && { ...computer, team: Number(computer.team) || "both" },
    },
    players: Object.fromEntries(players),
    requests: plain.requests.map(inOwnWords),
  } as unknown as Snapshot;
}

export const me = (state: Snapshot): Player | undefined => state.players[state.sessionId];
export const mySeat = (state: Snapshot): Seat => me(state)?.seat ?? "watch";

export const myTurn = (state: Snapshot): boolean =>
  (state.phase === "aiming" || state.phase === "deciding") &&
  actsFor(mySeat(state), state.turnTeam, state.settings);
export const deciding = (state: Snapshot): boolean => state.phase === "deciding" && myTurn(state);

/** Staying away can cost this player the match. */
export const onTheClock = (state: Snapshot): boolean =>
  policyOf(state).timeLimits && state.locked && mySeat(state) !== "watch";

/** One patch, and how it differs from the one before. */
export interface Change {
  readonly state: Snapshot;
  readonly before?: Snapshot;
  /** `before`, if that was of the same match. */
  readonly earlier?: Snapshot;
  /** It is the first of a connection. */
  readonly rejoined: boolean;
  /** A stone has been thrown or has stopped, or a decision has been made. */
  readonly movedOn: boolean;
}

export function changeOf(state: Snapshot, before: Snapshot | undefined): Change {
  const earlier = state.matchId === before?.matchId ? before : undefined;
  const movedOn = state.shot !== earlier?.shot || state.phase !== earlier.phase;
  return { state, before, earlier, movedOn, rejoined: state.sessionId !== before?.sessionId };
}
