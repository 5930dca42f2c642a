import { delivered } from "../../shared/curling/calls.ts";
import { HACK } from "../../shared/curling/sheet.ts";
import { STEP } from "../../shared/curling/step.ts";
import type { Match } from "../../shared/match/match.ts";
import { paceAt } from "../../shared/match/pace.ts";
import { iceOf, type Pace } from "../../shared/match/settings.ts";
import { Slide } from "../physics/slide.ts";

/** Ties the fixed steps of a slide to the wall clock. A late tick runs more steps, never longer. */
export class LiveThrow {
  readonly slide: Slide;
  /** When the latest step was due, in ms from release. */
  clock = 0;
  private readonly pace: Pace;
  private furthestY = HACK.y;

  /** `match` is one whose stone has just been released. */
  constructor(
    match: Match,
    private readonly timeScale: number,
  ) {
    const shot = match.lastShot!;
    this.slide = new Slide(iceOf(match), match.stones, shot, delivered(shot.call, shot.miss));
    this.pace = match.settings.pace;
  }

  /**
   * Runs the steps that are due `elapsed` ms after release. It returns true, early, after a step
   * with a contact or a stone going out: clients need that very frame, or they would draw a
   * straight line through the corner.
   */
  runUntil(elapsed: number): boolean {
    const { slide } = this;
    const { corners } = slide;
    while (slide.moving) {
      const due = this.clock + (1000 * STEP) / (paceAt(this.pace, this.furthestY) * this.timeScale);
      if (due > elapsed) break;
      slide.step();
      this.clock = due;
      this.furthestY = Math.max(this.furthestY, slide.thrown.y);
      if (slide.corners > corners) return true;
    }
    return false;
  }
}
