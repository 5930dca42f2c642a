import { keepTrying } from "../../shared/clock.ts";

/** Runs writes in the background, in order, so that play never waits for the database. */
export class WriteBehind {
  private readonly waiting = new Map<string, () => Promise<void>>();
  private writing: Promise<void> | undefined;
  private closed = false;

  get behind(): boolean {
    return this.waiting.size > 0;
  }

  /** Queues a write, replacing any with the same `key` that is still waiting. */
  add(key: string, write: () => Promise<void>): void {
    const idle = !this.behind;
    this.waiting.delete(key);
    this.waiting.set(key, write);
    if (this.closed) void this.close();
    else if (idle) void keepTrying(() => this.flush(), { every: 1000, wanted: () => !this.closed });
  }

  /** Tries the waiting writes once more, and stops retrying. */
  close(): Promise<void> {
    this.closed = true;
    return this.flush().catch(() => {});
  }

  private flush(): Promise<void> {
    return (this.writing ??= this.writeAll());
  }

  private async writeAll(): Promise<void> {
    // Wait a moment, so that writes added together are merged first.
    await Promise.resolve();
    try {
      for (const [key, write] of this.waiting) {
        await write();
        if (this.waiting.get(key) === write) this.waiting.delete(key);
      }
    } finally {
      this.writing = undefined;
    }
  }
}
