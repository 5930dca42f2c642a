import { setTimeout as sleep } from "node:timers/promises";

/**
 * Releases writes together, at most once in `gap` ms, so that they share a commit. After a quiet spell the
 * first goes at once.
 */
export class Convoy {
  private leftAt = -Infinity;
  private next: Promise<void> | undefined;

  constructor(private readonly gap: number) {}

  join(): Promise<void> {
    return (this.next ??= this.leave().finally(() => (this.next = undefined)));
  }

  private async leave(): Promise<void> {
    const wait = this.leftAt + this.gap - performance.now();
    if (wait > 0) await sleep(wait);
    this.leftAt = performance.now();
  }
}
