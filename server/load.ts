import { performance } from "node:perf_hooks";

/**
 * Beyond this share of the time, running matches begin to stutter. A burst of joins can reach it too
 * and soon passes, so it counts only while this many stones are moving.
 */
const FULL = { busy: 0.8, slides: 60 } as const;
const LOOK_MS = 5000;

/** How hard this process is working. */
export class Load {
  /** Throws under way. */
  slides = 0;
  private busy = 0;
  private since = performance.eventLoopUtilization();
  private readonly timer = setInterval(() => this.look(), LOOK_MS).unref();

  get full(): boolean {
    return this.busy > FULL.busy && this.slides >= FULL.slides;
  }

  close(): void {
    clearInterval(this.timer);
  }

  private look(): void {
    const now = performance.eventLoopUtilization();
    this.busy = performance.eventLoopUtilization(now, this.since).utilization;
    this.since = now;
  }
}
