import { SYSTEM_CLOCK } from "./clock.ts";

/** A token bucket that starts full. It can go into debt, for costs that are known only afterwards. */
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

  /** The tokens left, which is below 0 while in debt. */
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

  /** Takes `count` tokens, even if that means debt. A negative `count` gives tokens back. */
  owe(count: number): void {
    this.content = this.left - count;
  }
}
