const RETRY_MS = 2000;

/** Stores things behind its caller's back, in order, so that play never waits for the database. */
export class WriteBehind {
  private readonly waiting = new Map<string, () => Promise<void>>();
  private working: Promise<void> | undefined;
  private retry: NodeJS.Timeout | undefined;
  private closed = false;

  get behind(): boolean {
    return this.waiting.size > 0 || this.working !== undefined;
  }

  /** It takes the place of one with the same `key` that is still waiting. */
  add(key: string, write: () => Promise<void>): void {
    this.waiting.delete(key);
    this.waiting.set(key, write);
    void this.flush();
  }

  close(): Promise<void> {
    this.closed = true;
    return this.flush();
  }

  private flush(): Promise<void> {
    clearTimeout(this.retry);
    return (this.working ??= this.work());
  }

  private async work(): Promise<void> {
    await Promise.resolve();
    try {
      for (const [key, write] of this.waiting) {
        await write();
        if (this.waiting.get(key) === write) this.waiting.delete(key);
      }
    } catch {
      if (!this.closed) this.retry = setTimeout(() => void this.flush(), RETRY_MS);
    }
    this.working = undefined;
  }
}
