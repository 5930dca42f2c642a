import { SYSTEM_CLOCK } from "../../../shared/clock.ts";
import { ChangeQueue } from "../../../shared/engine/change-queue.ts";
import { WriteBehind } from "../../store/write-behind.ts";
import type { SavedSeat, SeatStore } from "./store.ts";

/** Stores a room's seats, one change at a time. No throw waits behind these. */
export class SeatSaver {
  private readonly queue: ChangeQueue;
  /** The queue for writes that nobody waits for. */
  readonly later = new WriteBehind();

  constructor(
    readonly code: string,
    readonly store: SeatStore,
    fail: (cause: unknown) => void,
  ) {
    this.queue = new ChangeQueue(SYSTEM_CLOCK, fail);
  }

  get behind(): boolean {
    return this.later.behind;
  }

  /** Runs `change` once earlier ones are done. Any failure is `Refused`. */
  inTurn(change: () => Promise<void>): Promise<void> {
    return this.queue.request(change);
  }

  /** Call this only from within `inTurn`. */
  save(seat: SavedSeat): Promise<void> {
    return this.store.save(this.code, seat);
  }

  /** Saves a change that nobody waits for, such as leaving. `seat` is called at the time of the write. */
  saveLater(device: string, seat: () => SavedSeat): void {
    this.later.add(device, () => this.queue.background(() => this.save(seat())));
  }

  async close(): Promise<void> {
    await this.queue.close();
    await this.later.close();
  }
}
