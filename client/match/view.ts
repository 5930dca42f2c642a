/** The view model: all that the scene and the controls show, worked out from plain values. */
import type { Outcome } from "../../shared/curling/outcome.ts";
import { otherTeam, type Stone } from "../../shared/curling/stones.ts";
import { protectionHolds, type Violation } from "../../shared/match/judging.ts";
import { policyOf } from "../../shared/match/policy.ts";
import { rulesOf } from "../../shared/match/rule-sets.ts";
import { counters, worthMeasuring } from "../../shared/match/scoring.ts";
import { actsFor, seatOf, type Seat } from "../../shared/protocol/room.ts";
import type { EndRecord, EndShot } from "../../shared/record/timeline.ts";
import { endBegun, matchBegun, mySeat, thrownIn, type Snapshot } from "./snapshot.ts";

export type Card = "seats" | "settings" | "computer" | "code" | "phrases" | "names" | "concede";

/** This device's own side of things. */
export interface Local {
  readonly seated: boolean;
  /** A card that the player has opened. */
  readonly card?: Card;
  readonly measuring?: boolean;
  /** The end whose result has not been dismissed yet. */
  readonly resultEnd?: number;
  readonly finalDismissed?: boolean;
  /** A finished end that was tapped on the scoreboard. */
  readonly reviewedEnd?: number;
  /** The number of a shot whose trail was tapped. */
  readonly inspectedShot?: number;
  /** A throw has been sent and the room has not answered. */
  readonly throwing: boolean;
  /** Throw has only just appeared under the finger, so a tap on it would be an accident. */
  readonly steadying: boolean;
}

export type Panel =
  | { readonly kind: Card | "controls" | "pause" | "decision" | "final" }
  | { readonly kind: "result" | "review"; readonly end: number };

/** Why Throw is disabled. */
export type Hindrance =
  "offline" | "over" | "paused" | "sending" | "moving" | "deciding" | "watching" | "waiting";

/** What is on the ice: the end in play, or a finished one. */
export interface Picture {
  readonly end: number;
  readonly live: boolean;
  /** The stones are moving, so their places come from the feed and not from here. */
  readonly sliding: boolean;
  readonly stones: readonly Stone[];
  readonly counters: readonly Stone[];
  /** Those on which the count hangs by too little to see. */
  readonly close: readonly Stone[];
  readonly measuring: boolean;
  /** That of the latest throw, while it explains the stones on the ice. */
  readonly violation?: Violation;
  readonly guardZone: boolean;
  readonly shots: readonly EndShot[];
  readonly inspected?: EndShot;
  /** The stone that the arrow keys move. */
  readonly held?: Stone;
  /** What the call would do. Only the practice sheet has one. */
  readonly preview?: Pick<Outcome, "paths" | "stones">;
}

export interface View {
  readonly state: Snapshot;
  readonly seat: Seat;
  /** False for a newcomer, who watches without having chosen to. */
  readonly seated: boolean;
  readonly panel: Panel;
  readonly picture: Picture;
  readonly hindrance?: Hindrance;
  /** The player may line up a shot. */
  readonly aiming: boolean;
  readonly mayThrow: boolean;
  /** Kept back from a newcomer, so that nobody picks a team for its hammer. */
  readonly showsHammer: boolean;
  /** The throw on the ice is one that has already been played. */
  readonly encore?: boolean;
  /** Stones can be dragged. */
  readonly arranging?: boolean;
  /** Shown in place of the score, where there is none. */
  readonly caption?: {
    readonly title: string;
    readonly lines: readonly string[];
    readonly status: readonly string[];
  };
}

export function viewOf(
  state: Snapshot,
  local: Local,
  online: boolean,
  recordOf: (end: number) => EndRecord | undefined,
): View {
  const seat = mySeat(state);
  const seated = local.seated || seat !== "watch";
  const panel = panelOf(state, local, seated);
  const hindrance = hindranceOf(state, local, online);
  const aiming = !hindrance && panel.kind === "controls";
  return {
    state,
    seat,
    seated,
    panel,
    picture: pictureOf(state, local, recordOf),
    hindrance,
    aiming,
    mayThrow: aiming && !local.steadying,
    showsHammer: seated || matchBegun(state),
  };
}

/** The same cards and controls, while the ice shows the throw that was under way in `then`. */
export const withEncore = (view: View, then: Snapshot): View => ({
  ...view,
  state: then,
  picture: pictureOf(then, {}, () => undefined),
  hindrance: "moving",
  aiming: false,
  mayThrow: false,
  encore: true,
});

/** A result holds the ice only until the next stone is thrown, so that no shot is missed. */
export function shownEnd(state: Snapshot, { reviewedEnd, resultEnd }: Partial<Local>): number {
  return reviewedEnd ?? (endBegun(state) ? undefined : resultEnd) ?? state.end;
}

function panelOf(state: Snapshot, local: Local, seated: boolean): Panel {
  const outdated =
    local.card === "settings"
      ? matchBegun(state)
      : local.card === "concede" && state.phase === "over";
  if (local.card && !outdated) return { kind: local.card };
  if (local.reviewedEnd) return { kind: "review", end: local.reviewedEnd };
  if (state.phase === "over") return { kind: local.finalDismissed ? "controls" : "final" };
  if (!seated && !state.locked) return { kind: "seats" };
  if (state.pause && mySeat(state) === seatOf(otherTeam(state.pause.team)))
    return { kind: "pause" };
  // The choice that opens an end sits on the card of the end before.
  if (local.resultEnd && !(deciding(state) && endBegun(state)))
    return { kind: "result", end: local.resultEnd };
  return { kind: deciding(state) ? "decision" : "controls" };
}

export const deciding = (state: Snapshot): boolean =>
  state.phase === "deciding" && actsFor(mySeat(state), state.turnTeam, state.settings);

function hindranceOf(state: Snapshot, local: Local, online: boolean): Hindrance | undefined {
  const seat = mySeat(state);
  if (state.phase === "over") return "over";
  if (!online) return "offline";
  if (state.phase === "sliding") return "moving";
  if (local.throwing) return "sending";
  if (state.paused || (policyOf(state).reservedSeats && !state.locked)) return "paused";
  if (state.phase === "deciding") return "deciding";
  if (seat === "watch") return "watching";
  return actsFor(seat, state.turnTeam, state.settings) ? undefined : "waiting";
}

export function pictureOf(
  state: Snapshot,
  local: Partial<Local>,
  recordOf: (end: number) => Pick<EndRecord, "shots" | "stones"> | undefined,
): Picture {
  const end = shownEnd(state, local);
  const live = end === state.end;
  const sliding = live && state.phase === "sliding";
  const record = recordOf(end);
  const finalStones = end === state.scoreboard.length ? state.lastEnd?.stones : record?.stones;
  const stones = live ? state.stones : (finalStones ?? []);
  // The record comes straight from the server, so it can be a moment ahead of the picture.
  const shots = (record?.shots ?? []).filter(
    (shot) => shot.shot < state.shot || (shot.shot === state.shot && shot.moving),
  );
  const close = sliding ? [] : worthMeasuring(stones);
  const inPlay = live && state.phase !== "over";
  const rules = rulesOf(state);
  return {
    end,
    live,
    sliding,
    stones,
    counters: sliding ? [] : counters(stones),
    close,
    measuring: close.length > 0 && local.measuring === true,
    violation: inPlay && endBegun(state) ? state.lastShot?.violation : undefined,
    guardZone:
      inPlay &&
      rules.protection?.of === "opposingGuards" &&
      protectionHolds(rules, thrownIn(state) - Number(sliding)),
    shots,
    inspected: shots.find(({ shot }) => shot === local.inspectedShot),
  };
}
