import { performance } from "node:perf_hooks";

/**
 * Shares of the time. Beyond `full`, running matches begin to stutter. From `strained` until the
 * process has `eased`, new rooms are rationed, since a crowd may be waiting to get in.
 */
const BUSY = { eased: 0.5, strained: 0.8, full: 0.85, overwhelmed: 0.95 } as const;
/**
 * A burst of joins also strains the process but soon passes, so it is full only while this many stones move.
 */
const MANY_SLIDES = 60;
const LOOK_MS = 5000;
/**
 * The fraction of spare capacity given out at each look, since a new match shows its cost only once it is
 * throwing.
 */
const SHARE_OF_SPARE = 1 / 3;

/** How hard this process is working, and whether it can take on another match. */
export class Load {
  /** Throws under way. */
  slides = 0;
  /** New rooms that may open before the next look. */
  private places = Infinity;
  private busy = 0;
  private since = performance.eventLoopUtilization();
  private readonly timer = setInterval(() => this.look(), LOOK_MS).unref();

  constructor(private readonly rooms: () => number) {}

  get full(): boolean {
    return this.places <= 0 && this.slides >= MANY_SLIDES;
  }

  /** Whether the process is so busy that turning away only the heavy users is not enough. */
  get overwhelmed(): boolean {
    return this.busy > BUSY.overwhelmed;
  }

  takePlace(): void {
    this.places--;
  }

  /** `busy` is the share of the time for which the process has been working. */
  weigh(busy: number): void {
    this.busy = busy;
    const rationed = busy > (this.places === Infinity ? BUSY.strained : BUSY.eased);
    this.places = rationed ? SHARE_OF_SPARE * this.rooms() * (BUSY.full / busy - 1) : Infinity;
  }

  close(): void {
    clearInterval(this.timer);
  }

  private look(): void {
    const now = performance.eventLoopUtilization();
    this.weigh(performance.eventLoopUtilization(now, this.since).utilization);
    this.since = now;
  }
}
