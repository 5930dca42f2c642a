import type { Detail } from "./paint/pen.ts";

/**
 * In ms: what counts as a slow frame, at each `Detail`. A phone that is saving power shows 30 frames
 * a second however little is drawn, and so loses only the finest.
 */
const SLOW = [40, 40, 25] as const;
/** A longer gap than this was not spent on drawing. */
const PAUSE = 400;
/** The number of frames that are judged together. */
const RUN = 12;

/** Gives up detail when most frames of a run are slow. It never takes it back, since that would flicker. */
export class DetailGovernor {
  detail: Detail = 2;
  /** The device is slow even with no detail. */
  struggling = false;
  private count = 0;
  private slow = 0;

  note(ms: number): void {
    if (ms > PAUSE) return;
    if (ms > SLOW[this.detail]) this.slow++;
    if (++this.count < RUN) return;
    if (this.slow > RUN / 2) {
      if (this.detail > 0) this.detail--;
      else this.struggling = true;
    }
    this.count = this.slow = 0;
  }
}
