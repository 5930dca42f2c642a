import { endBegun } from "../sheet/match-state.ts";
import type { Focus } from "../sheet/picture.ts";
import type { Change, Snapshot } from "./snapshot.ts";
import type { Visit } from "./visits.ts";

export type Card =
  "seats" | "settings" | "computer" | "code" | "phrases" | "names" | "concede" | "leave";

/** This device's own side of things. */
export interface Local extends Focus {
  readonly seated?: boolean;
  /** A card that the player has opened. */
  readonly card?: Card;
  /** The end whose result has not been dismissed yet. */
  readonly resultEnd?: number;
  readonly finalDismissed?: boolean;
  readonly askedRematch?: boolean;
  /** A finished end that was tapped on the scoreboard. */
  readonly reviewedEnd?: number;
  /** A throw has been sent and the room has not answered. */
  readonly throwing?: boolean;
  /** Someone else has just brought up Throw, or changed the shot, so a tap on it would be an accident. */
  readonly steadying?: boolean;
}

export function localAfter(local: Local, change: Change, visit: Visit): Local {
  const { state, earlier, rejoined, movedOn } = change;
  const kept = earlier ? local : { seated: visit.seat !== undefined };
  const ended = state.lastEnd ? state.scoreboard.length : 0;
  const scored = earlier
    ? ended > earlier.scoreboard.length
    : ended > visit.dismissedEnd && !endBegun(state);
  const finished = state.phase === "over" && earlier?.phase !== "over";
  return {
    ...kept,
    ...(finished ? { resultEnd: undefined, card: undefined } : scored && { resultEnd: ended }),
    ...((movedOn || rejoined) && { throwing: false }),
    ...(movedOn && !local.reviewedEnd && { inspectedShot: undefined, measuring: false }),
  };
}

/** A result holds the ice only until the next stone is thrown, so that no shot is missed. */
export const shownEnd = (state: Snapshot, { reviewedEnd, resultEnd }: Local): number =>
  reviewedEnd ?? (endBegun(state) ? undefined : resultEnd) ?? state.end;
