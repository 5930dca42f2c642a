import { otherTeam, stoneAmong } from "../../shared/curling/stones.ts";
import { isDrawing } from "../../shared/match/button-draw.ts";
import { policyOf } from "../../shared/match/policy.ts";
import type { PlayerView, RoomView } from "../../shared/protocol/room-view.ts";
import { actsFor, type Seat } from "../../shared/protocol/room.ts";
import { inOwnWords, withOwnWords } from "../sheet/match-state.ts";

/** The room after one patch, as this device sees it. */
export interface Snapshot extends RoomView {
  /** This device's key in `players`. */
  readonly sessionId: string;
  /** The match is played on this device, and is in no room. */
  readonly onDevice?: true;
  /** The team that has not thrown has a stone to sweep, or the thrown one is about to pass the tee line. */
  readonly rivalsWanted?: boolean;
  /** This device is holding back the result of a close end, and `stones` are as they stopped. */
  readonly suspense?: boolean;
}

/** Once the thrown stone passes this y, the other team gets ready to sweep it out. */
const READY_Y = -4;

export function snapshotOf(view: RoomView, sessionId: string): Snapshot {
  const players = Object.entries(view.players).map(([id, player]) => [id, inOwnWords(player)]);
  const overrunning =
    (view.stopsAt ?? 0) > 0 && (stoneAmong(view.stones, view.lastShot!)?.y ?? -Infinity) > READY_Y;
  return {
    ...withOwnWords(view),
    sessionId,
    rivalsWanted: overrunning || view.toSweep.some(({ by }) => by !== view.turnTeam),
    players: Object.fromEntries(players),
    requests: view.requests.map(inOwnWords),
  };
}

export const me = (state: Snapshot): PlayerView | undefined => state.players[state.sessionId];
export const mySeat = (state: Snapshot): Seat => me(state)?.seat ?? "watch";

export const myTurn = (state: Snapshot): boolean =>
  (state.phase === "aiming" || state.phase === "deciding") &&
  actsFor(mySeat(state), state.turnTeam, state.settings);
export const deciding = (state: Snapshot): boolean => state.phase === "deciding" && myTurn(state);

/** Whether staying away can cost this player the match. */
export const onTheClock = (state: Snapshot): boolean =>
  policyOf(state).timeLimits && state.locked && mySeat(state) !== "watch";

/** One patch, and how it differs from the one before. */
export interface Change {
  readonly state: Snapshot;
  readonly before?: Snapshot;
  /** `before`, if that was of the same match. */
  readonly earlier?: Snapshot;
  /** This patch is the first since joining or rejoining. */
  readonly rejoined: boolean;
  /** A stone has been thrown or has stopped, or a decision has been made. */
  readonly movedOn: boolean;
}

export function changeOf(state: Snapshot, before: Snapshot | undefined): Change {
  const earlier = state.matchId === before?.matchId ? before : undefined;
  const movedOn = state.shot !== earlier?.shot || state.phase !== earlier.phase;
  return { state, before, earlier, movedOn, rejoined: state.sessionId !== before?.sessionId };
}

/** Which stone this device may sweep, or should get ready to sweep. */
export function stoneToSweep(state: Snapshot): "own" | "theirs" | undefined {
  const { settings, phase, turnTeam, suspense, rivalsWanted } = state;
  if (!settings.sweeping || phase !== "sliding" || suspense) return undefined;
  if (actsFor(mySeat(state), turnTeam, settings)) return "own";
  const rival = actsFor(mySeat(state), otherTeam(turnTeam), settings);
  return rivalsWanted && rival && !isDrawing(state) ? "theirs" : undefined;
}
