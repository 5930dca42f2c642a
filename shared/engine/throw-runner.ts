import type { Clock } from "../clock.ts";
import { delivered } from "../curling/calls.ts";
import { HACK } from "../curling/sheet.ts";
import { STEP, STEPS_PER_SECOND } from "../curling/step.ts";
import { idOf, stoneOf, TEAMS } from "../curling/stones.ts";
import type { Ice } from "../ice/conditions.ts";
import { stopAhead } from "../ice/lone-stone.ts";
import type { Match, Shot } from "../match/match.ts";
import { paceAt } from "../match/pace.ts";
import { iceOf } from "../match/settings.ts";
import { round } from "../math.ts";
import { Slide } from "../physics/slide.ts";
import { frameGap } from "../protocol/frame-gap.ts";
import type { RoomView } from "../protocol/room-view.ts";
import { TICK_SLICE } from "./limits.ts";

const STEPS_PER_LOOK = 16;

/** What changes from frame to frame. */
export type Frame = Pick<RoomView, "clock" | "stones" | "brushes" | "stopsAt" | "toSweep"> & {
  readonly lastShot: Pick<Shot, "hogToHog" | "out">;
};

/** Ties the fixed steps of a throw to the wall clock. A late tick runs more steps, never longer. */
export class ThrowRunner extends Slide {
  /** When the latest step was due, in ms from release. */
  clock = 0;
  private framedAt = 0;
  private furthestY = HACK.y;

  /** `match` is one whose stone has been released. On unknown ice it must have the true `conditions`. */
  constructor(
    private readonly match: Match,
    private readonly timeScale: number,
    private readonly wall: Clock,
  ) {
    const shot = match.lastShot!;
    super(iceOf(match), match.stones, shot, delivered(shot.call, shot.miss), shot.sweeps);
  }

  /** The current number of steps per second of the wall clock. */
  get rate(): number {
    return STEPS_PER_SECOND * paceAt(this.match.settings, this.furthestY) * this.timeScale;
  }

  /** The brushes' figures are rounded, so that most frames change none. `known` is the ice as players know it. */
  frame(known: Ice): Frame {
    const { sweeping } = this.match.settings;
    return {
      clock: Math.round(this.clock),
      stones: this.stones.map(stoneOf),
      lastShot: { hogToHog: this.hogToHog, out: [...this.out] },
      brushes: this.brushes.all.map((brush) => ({
        ...brush,
        effort: round(brush.effort, 2),
        breath: round(brush.breath, 2),
      })),
      stopsAt: sweeping ? round(stopAhead(known, this.thrown).y, 2) : undefined,
      toSweep: (sweeping ? TEAMS : []).flatMap((by) => {
        const stone = this.toSweep(by);
        return stone ? { by, ...idOf(stone) } : [];
      }),
    };
  }

  /**
   * Runs the steps that are due `elapsed` ms after release, or as many as fit in a slice. A step with a
   * contact or a stone going out always gets a frame, or clients would draw a straight line through the
   * corner. A step in which a brush goes down or comes up gets a frame too.
   */
  runUntil(elapsed: number, onFrame: () => void, mayStep = (): boolean => true): void {
    const deadline = this.wall.now() + TICK_SLICE;
    while (this.moving && (this.steps % STEPS_PER_LOOK > 0 || this.wall.now() < deadline)) {
      const { corners } = this;
      const { working } = this.brushes;
      const due =
        this.clock + (1000 * STEP) / (paceAt(this.match.settings, this.furthestY) * this.timeScale);
      if (due > elapsed) break;
      // A waiting stone needs no new frame, since its last one is already on show.
      if (!mayStep()) return;
      this.step();
      this.clock = due;
      this.furthestY = Math.max(this.furthestY, this.thrown.y);
      if (this.corners === corners && this.brushes.working === working) continue;
      onFrame();
      // Sending a frame to many clients can take longer than all the steps.
      if (this.wall.now() > deadline) return;
    }
    if (!this.moving || elapsed - this.framedAt < frameGap(this.framedAt)) return;
    this.framedAt = elapsed;
    onFrame();
  }
}
