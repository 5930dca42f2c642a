import { TEAMS } from "../../../shared/curling/stones.ts";
import type { CurlingState } from "../../../shared/protocol/state.ts";
import type { SeatStore } from "../../store/seats.ts";
import type { SeatLock } from "../../store/tables.ts";
import { isTaken } from "../summary.ts";

/** Whether a room's seats are locked, by its owner or, in a listed room, by themselves. */
export class Lock {
  private stored: SeatLock = "open";
  /** Both teams have had someone since the room was loaded. After a restart, nobody has left. */
  private wasFull = false;

  constructor(
    private readonly state: CurlingState,
    private readonly store: SeatStore,
  ) {}

  async load(): Promise<void> {
    this.show(await this.store.lockOf(this.state.code));
  }

  async set(lock: SeatLock): Promise<void> {
    if (lock === this.stored) return;
    await this.store.setLock(this.state.code, lock);
    this.show(lock);
  }

  /** What it should be now. An owner whose opponent leaves before the first stone is listed for another. */
  due(ownerIsHere: boolean): SeatLock {
    const { state, stored } = this;
    const { full } = this;
    this.wasFull ||= full;
    if (stored === "open" && full && state.settings.listed) return "full";
    const deserted = this.wasFull && !full && !state.lastShot && ownerIsHere;
    return (stored === "full" || stored === "unlocked") && deserted ? "open" : stored;
  }

  /** A listed room that is short of a team locks again when it has one. */
  setByOwner(locked: boolean): Promise<void> {
    return this.set(locked ? "locked" : this.full ? "unlocked" : "open");
  }

  is(lock: SeatLock): boolean {
    return lock === this.stored;
  }

  private get full(): boolean {
    return TEAMS.every((team) => isTaken(this.state, team));
  }

  private show(lock: SeatLock): void {
    this.stored = lock;
    this.state.seatsLocked = lock === "locked" || lock === "full";
  }
}
