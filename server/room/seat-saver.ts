import type { SavedSeat } from "../store/seats.ts";

const RETRY_MS = 2000;

/** Stores seats behind the room's back, so that sitting down never waits for the database. */
export class SeatSaver {
  private readonly waiting = new Map<string, SavedSeat>();
  private working: Promise<void> | undefined;
  private retry: NodeJS.Timeout | undefined;

  constructor(private readonly save: (seat: SavedSeat) => Promise<void>) {}

  get behind(): boolean {
    return this.waiting.size > 0 || this.working !== undefined;
  }

  add(seat: SavedSeat): void {
    this.waiting.set(seat.device, seat);
    void this.flush();
  }

  async close(): Promise<void> {
    await this.flush();
    clearTimeout(this.retry);
  }

  private flush(): Promise<void> {
    clearTimeout(this.retry);
    return (this.working ??= this.work());
  }

  private async work(): Promise<void> {
    await Promise.resolve();
    try {
      // A seat that changes while it is being written is set again, and so comes round again.
      for (const [device, seat] of this.waiting) {
        this.waiting.delete(device);
        await this.save(seat).catch((error: unknown) => {
          if (!this.waiting.has(device)) this.waiting.set(device, seat);
          throw error;
        });
      }
    } catch {
      this.retry = setTimeout(() => void this.flush(), RETRY_MS);
    }
    this.working = undefined;
  }
}
