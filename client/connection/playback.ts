/**
 * Turns patches that arrive unevenly into motion that is even. While stones move, each patch is
 * shown a fixed time after the server's clock says it happened, and frames between two patches are
 * interpolated. Score and status wait in the same queue, so they never run ahead of the picture.
 *
 * Times are in ms on the caller's clock.
 */
import { distance, STONE_RADIUS } from "../../shared/curling/sheet.ts";
import { between, type Stone, stoneAmong } from "../../shared/curling/stones.ts";
import { isDrawing, latestTry } from "../../shared/match/button-draw.ts";
import { clamp, lerp, progress } from "../../shared/math.ts";
import { frameGap } from "../../shared/protocol/frame-gap.ts";
import type { Snapshot } from "./snapshot.ts";

/**
 * The playback delay, which allows for 100 ms of jitter and for the next patch to arrive. More is added
 * as frames thin out, except in a match with sweeping, since sweepers must not see the stone late.
 */
const DELAY = 150;
/** However the link behaves, a patch waits no less and no more than this. */
const WAIT = { min: 30, max: 400 } as const;

/** The longest time, in ms, that a stone with nothing in its way runs on when the next patch is late. */
const COAST = 60;

interface Entry {
  readonly state: Snapshot;
  readonly due: number;
}

export class Playback {
  private readonly queue: Entry[] = [];
  /** The entry that last left the queue. */
  private passed: Entry | undefined;
  /** The furthest state to which the stones have coasted beyond a patch. */
  private coasted: Snapshot | undefined;
  /** When the throw under way is shown leaving the hack. */
  private release = 0;

  /** Returns when `state` is due to be shown. */
  push(state: Snapshot, now: number): number {
    const last = this.queue.at(-1);
    const following = last?.state.phase === "sliding" && last.state.sessionId === state.sessionId;
    let due = now;
    if (following || state.phase === "sliding") {
      const heard = now - state.clock;
      this.release = following
        ? clamp(this.release, heard + WAIT.min, heard + WAIT.max)
        : heard + DELAY;
      const thinning = state.settings.sweeping ? 0 : frameGap(state.clock) - frameGap(0);
      if (last) due = this.release + state.clock + thinning;
    }
    due = Math.max(due, last?.due ?? due);
    this.queue.push({ state, due });
    return due;
  }

  stateAt(now: number): Snapshot | undefined {
    while (this.queue[1] && this.queue[1].due <= now) this.passed = this.queue.shift();
    return this.queue[0]?.state;
  }

  stonesAt(now: number): readonly Stone[] {
    const state = this.stateAt(now);
    const [from, to] = this.queue;
    if (!from || state?.phase !== "sliding") return state?.stones ?? [];
    if (!to) {
      if (!state.settings.sweeping) return state.stones;
      const ms = clamp(now - from.due, 0, COAST);
      if (this.isAhead(state, state.clock + ms)) return this.coasted!.stones;
      this.coasted = {
        ...state,
        clock: state.clock + ms,
        stones: coasting(this.passed?.state, state, ms),
      };
      return this.coasted.stones;
    }

    const share = progress(from.due, to.due, now);
    if (
      to.state.phase === "sliding" &&
      this.isAhead(state, lerp(state.clock, to.state.clock, share))
    )
      return this.coasted!.stones;
    const goals = whereStonesWent(state, to.state);
    return state.stones.map((stone) => between(stone, stoneAmong(goals, stone) ?? stone, share));
  }

  /** Whether the stones have coasted past `clock`. After a stall, they wait for playback to catch up. */
  private isAhead({ matchId, shot }: Snapshot, clock: number): boolean {
    const { coasted } = this;
    return (
      coasted !== undefined &&
      coasted.matchId === matchId &&
      coasted.shot === shot &&
      coasted.clock > clock &&
      coasted.clock - clock <= COAST
    );
  }
}

/** The stones `ms` after `state`, at the speed that they have had since `before`. */
function coasting(before: Snapshot | undefined, state: Snapshot, ms: number): readonly Stone[] {
  const gap =
    before?.phase === "sliding" && before.shot === state.shot ? state.clock - before.clock : 0;
  if (gap <= 0) return state.stones;
  const after = (stone: Stone, time: number): Stone =>
    between(stoneAmong(before!.stones, stone) ?? stone, stone, 1 + time / gap);
  return state.stones.map((stone) => {
    const reach = distance(stone, after(stone, COAST)) + 2 * STONE_RADIUS;
    const blocked = state.stones.some((other) => other !== stone && distance(stone, other) < reach);
    return blocked ? stone : after(stone, ms);
  });
}

function whereStonesWent(from: Snapshot, to: Snapshot): readonly Stone[] {
  if (to.sessionId !== from.sessionId) return [];
  const cleared = to.end > from.end ? to.lastEnd?.stones : undefined;
  return [
    ...(to.lastShot?.violation?.after ?? []),
    ...(isDrawing(from) ? latestTry(to.buttonDraw ?? from.buttonDraw!) : (cleared ?? to.stones)),
    ...(to.lastShot?.out ?? []),
  ];
}
