import { TEAMS } from "../../../shared/curling/stones.ts";
import type { SeatLock } from "../../store/tables.ts";
import type { HostedMatch } from "../hosted-match.ts";

/** The lock on a room's seats, which the owner sets, or which a listed room sets when it fills. */
export class Lock {
  /** Whether both teams have had someone since the room was loaded, so a restart does not count as leaving. */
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

  /**
   * The lock that the room should have now. If the owner's opponent leaves before the first stone, the room
   * is listed again.
   */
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
