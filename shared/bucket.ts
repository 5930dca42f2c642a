import { SYSTEM_CLOCK } from "./clock.ts";

/** A token bucket that can go into debt, for what can be counted only afterwards. It starts full. */
export class Bucket {
  private content: number;
  private filledAt: number;

  /** `now` is in ms. */
  constructor(
    private readonly size: { readonly burst: number; readonly perSecond: number },
    private readonly now = SYSTEM_CLOCK.now,
  ) {
    this.content = size.burst;
    this.filledAt = now();
  }

  /** Below 0 while in debt. */
  get left(): number {
    const [now, { burst, perSecond }] = [this.now(), this.size];
    this.content = Math.min(burst, this.content + (perSecond * (now - this.filledAt)) / 1000);
    this.filledAt = now;
    return this.content;
  }

  /** Returns false, and takes nothing, if there is not a whole token. */
  take(): boolean {
    if (this.left < 1) return false;
    this.content--;
    return true;
  }

  /** Takes `count` whatever is left, or with a negative one, gives back. */
  owe(count: number): void {
    this.content = this.left - count;
  }
}
