import { delivered } from "../../shared/curling/calls.ts";
import { HACK } from "../../shared/curling/sheet.ts";
import { STEP, STEPS_PER_SECOND } from "../../shared/curling/step.ts";
import type { Match } from "../../shared/match/match.ts";
import { paceAt } from "../../shared/match/pace.ts";
import { iceOf } from "../../shared/match/settings.ts";
import { Slide } from "../../shared/physics/slide.ts";
import { frameGap } from "../../shared/protocol/frame-gap.ts";
import { THREAD } from "../process/limits.ts";

const STEPS_PER_LOOK = 16;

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
  ) {
    const shot = match.lastShot!;
    super(iceOf(match), match.stones, shot, delivered(shot.call, shot.miss), shot.sweeps);
  }

  /** How many steps it runs in a second of the wall clock, just now. */
  get rate(): number {
    return STEPS_PER_SECOND * paceAt(this.match.settings, this.furthestY) * this.timeScale;
  }

  /**
   * Runs the steps that are due `elapsed` ms after release, or as many as fit in a slice. A step with a contact or a stone going
   * out always gets a frame, or clients would draw a straight line through the corner.
   */
  runUntil(elapsed: number, onFrame: () => void, mayStep = (): boolean => true): void {
    const deadline = performance.now() + THREAD.slice;
    while (this.moving && (this.steps % STEPS_PER_LOOK > 0 || performance.now() < deadline)) {
      const { corners } = this;
      const due =
        this.clock + (1000 * STEP) / (paceAt(this.match.settings, this.furthestY) * this.timeScale);
      if (due > elapsed) break;
      // While it waits, its last frame is on show already.
      if (!mayStep()) return;
      this.step();
      this.clock = due;
      this.furthestY = Math.max(this.furthestY, this.thrown.y);
      if (this.corners === corners) continue;
      onFrame();
      // A frame for a crowd can take longer than all the steps.
      if (performance.now() > deadline) return;
    }
    const gap = frameGap(this.framedAt, this.match.settings.sweeping);
    if (!this.moving || elapsed - this.framedAt < gap) return;
    this.framedAt = elapsed;
    onFrame();
  }
}
