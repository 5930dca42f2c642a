import { TEAMS } from "../../../shared/curling/stones.ts";
import type { SeatLock } from "../../store/tables.ts";
import type { HostedMatch } from "../hosted-match.ts";

/** Whether a room's seats are locked, by its owner or, in a listed room, by themselves. */
export class Lock {
  /** Both teams have had someone since the room was loaded. After a restart, nobody has left. */
  private wasFull = false;

  constructor(
    private readonly room: HostedMatch,
    private stored: SeatLock,
  ) {}

  get locked(): boolean {
    return this.stored === "locked" || this.stored === "full";
  }

  async set(lock: SeatLock): Promise<void> {
    if (lock === this.stored) return;
    await this.room.saver.store.setLock(this.room.code, lock);
    this.stored = lock;
  }

  /** What it should be now. An owner whose opponent leaves before the first stone is listed for another. */
  due(ownerIsHere: boolean): SeatLock {
    const { stored, full } = this;
    const { match } = this.room.live;
    this.wasFull ||= full;
    if (stored === "open" && full && match.settings.listed) return "full";
    const deserted = this.wasFull && !full && !match.lastShot && ownerIsHere;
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
    return TEAMS.every((team) => this.room.seats.isTaken(this.room.live.match, team));
  }
}
