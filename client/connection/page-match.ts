import { bytesToHex, randomBytes } from "@noble/hashes/utils.js";
import { SYSTEM_CLOCK } from "../../shared/clock.ts";
import { STEP } from "../../shared/curling/step.ts";
import type { Origin } from "../../shared/engine/header.ts";
import { Journal } from "../../shared/engine/journal.ts";
import { LiveMatch, type Venue } from "../../shared/engine/live-match.ts";
import type { MatchStorage } from "../../shared/engine/storage.ts";
import type { Action } from "../../shared/match/actions.ts";
import type { MatchRecord } from "../../shared/record/record.ts";

/** Chance and the date, for a match that starts in this page. */
export const PAGE_ORIGIN: Origin = {
  randomHex: (bytes) => bytesToHex(randomBytes(bytes)),
  now: () => new Date().toISOString(),
};

/** The engine, run by the page: on its timers, and with the record in memory. */
export class PageMatch implements Venue, MatchStorage {
  readonly clock = SYSTEM_CLOCK;
  readonly paused = false;
  readonly live: LiveMatch;
  private readonly actions: Action[];
  private timer: ReturnType<typeof setInterval> | undefined;
  /** While stones move: runs the steps that are due. */
  tick: (() => void) | undefined;

  constructor(
    record: MatchRecord,
    readonly timeScale: number,
    readonly matchChanged: () => void,
    readonly stonesMoved: () => void = () => {},
  ) {
    this.actions = [...record.actions];
    this.live = new LiveMatch(new Journal(this, record), this);
  }

  get record(): MatchRecord {
    return { ...this.live.journal.header, actions: [...this.actions] };
  }

  async append(action: Action): Promise<void> {
    this.actions.push(action);
  }

  setTick(tick?: () => void): void {
    clearInterval(this.timer);
    this.tick = tick;
    if (tick) this.timer = setInterval(tick, 1000 * STEP);
  }

  /** Memory cannot fail, so this is a fault in the code. */
  reload(cause: unknown): void {
    void this.live.close();
    reportError(cause);
  }
}
