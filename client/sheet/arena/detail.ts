import type { Detail } from "./paint/pen.ts";

/** In ms. A frame that takes longer than `slow` has missed its turn, and one over `pause` was not waited for. */
const FRAME = { slow: 25, pause: 400 } as const;
/** So many frames are judged together. */
const RUN = 12;

/** Gives up detail when most frames of a run are slow. It never takes it back, since that would flicker. */
export class DetailGovernor {
  detail: Detail = 2;
  /** It is slow even with none. */
  struggling = false;
  private count = 0;
  private slow = 0;

  note(ms: number): void {
    if (ms > FRAME.pause) return;
    if (ms > FRAME.slow) this.slow++;
    if (++this.count < RUN) return;
    if (this.slow > RUN / 2) {
      if (this.detail > 0) this.detail--;
      else this.struggling = true;
    }
    this.count = this.slow = 0;
  }
}
