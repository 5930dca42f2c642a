/**
 * Turns patches that arrive unevenly into motion that is even. While stones move, each patch is
 * shown a fixed time after the server's clock says it happened, and frames between two patches are
 * interpolated. Score and status wait in the same queue, so they never run ahead of the picture.
 *
 * Times are in ms on the caller's clock.
 */
import { between, type Stone, stoneAmong } from "../../shared/curling/stones.ts";
import { isDrawing, latestTry } from "../../shared/match/button-draw.ts";
import { clamp, progress } from "../../shared/math.ts";
import { frameGap } from "../../shared/protocol/frame-gap.ts";
import type { Snapshot } from "./snapshot.ts";

/** Room for 100 ms of jitter, and for the next patch to be in hand. It grows as frames thin out. */
const DELAY = 150;
/** However the link behaves, a patch waits no less and no more than this. */
const WAIT = { min: 30, max: 400 } as const;

interface Entry {
  readonly state: Snapshot;
  readonly due: number;
}

export class Playback {
  private readonly queue: Entry[] = [];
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
      const thinning = frameGap(state.clock, state.settings.sweeping) - frameGap(0);
      if (last) due = this.release + state.clock + thinning;
    }
    due = Math.max(due, last?.due ?? due);
    this.queue.push({ state, due });
    return due;
  }

  stateAt(now: number): Snapshot | undefined {
    while (this.queue[1] && this.queue[1].due <= now) this.queue.shift();
    return this.queue[0]?.state;
  }

  stonesAt(now: number): readonly Stone[] {
    const state = this.stateAt(now);
    const [from, to] = this.queue;
    if (!from || !to || state?.phase !== "sliding") return state?.stones ?? [];

    const share = progress(from.due, to.due, now);
    const goals = whereStonesWent(state, to.state);
    return state.stones.map((stone) => between(stone, stoneAmong(goals, stone) ?? stone, share));
  }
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
