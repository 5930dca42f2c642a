import type { Action } from "../match/actions.ts";
import type { Match } from "../match/match.ts";
import { Refused } from "../problems.ts";
import type { MatchHeader, MatchRecord } from "../record/record.ts";
import { endOf, type EndRecord, extend, type Timeline, timelineOf } from "../record/timeline.ts";
import { MAX_CHANGES, MAX_THROWS } from "./limits.ts";
import { type MatchStorage, StoreUnavailable, Superseded } from "./storage.ts";

/** The latest ends stay in memory, as devices often ask for them. Earlier ends are read from the store. */
const ENDS_IN_MEMORY = 2;
export type Changer = keyof typeof MAX_CHANGES;

/** A match that changes only by way of its storage. The caller makes one change at a time. */
export class Journal {
  readonly header: MatchHeader;
  /** How many of the stored actions are sweeps. */
  sweeps: number;
  private stored: number;
  private timeline: Timeline;
  /** An outcome that has been shown, but that the storage could not take at the time. */
  private unsaved: Parameters<MatchStorage["append"]> | undefined;

  constructor(
    private readonly storage: MatchStorage,
    record: MatchRecord,
    timeline = timelineOf(record),
  ) {
    const { actions, ...header } = record;
    this.header = header;
    this.stored = actions.length;
    this.sweeps = actions.filter(({ type }) => type === "sweep").length;
    this.timeline = recent(timeline);
  }

  get match(): Match {
    return this.timeline.match;
  }

  /** The moments of the latest ends. */
  get moments(): Timeline["moments"] {
    return this.timeline.moments;
  }

  /** Whether something still waits for the store. */
  get behind(): boolean {
    return this.unsaved !== undefined;
  }

  recentEnd(end: number): EndRecord | undefined {
    return endOf(this.timeline, end);
  }

  /** Stores an action and then applies it. If either cannot be done, nothing changes. */
  async append(action: Action, by: Changer = "anyone"): Promise<void> {
    const next = recent(extend(this.timeline, action));
    const isChange = action.type === "configure" || action.type === "badge";
    if (isChange && this.stored - this.sweeps > 3 * this.match.shot + MAX_CHANGES[by])
      throw new Refused({ code: "tooManyChanges" });
    if (action.type === "throw" && action.shot >= MAX_THROWS)
      throw new Refused({ code: "tooLong", most: MAX_THROWS });
    await this.catchUp();
    await this.write(action, this.match, next.match);
    this.timeline = next;
  }

  /**
   * Used when storing `doubtful` has failed, though perhaps only the store's answer was lost. Stores
   * `action` in its place if that place is still free, and otherwise applies `doubtful`.
   */
  async appendInstead(action: Action, doubtful: Action): Promise<void> {
    await this.append(action).catch((error: unknown) =>
      error instanceof Superseded ? this.append(doubtful) : Promise.reject(error),
    );
  }

  /**
   * Applies the outcome of a stored throw, even if the store is down: the throw alone is enough to
   * work it out again. No further action is taken until it has been stored.
   */
  async settle(rest: Action): Promise<void> {
    const next = recent(extend(this.timeline, rest));
    this.unsaved = [rest, this.match, next.match];
    try {
      await this.catchUp();
    } catch (error) {
      if (!(error instanceof StoreUnavailable)) throw error;
    }
    this.timeline = next;
  }

  async catchUp(): Promise<void> {
    if (this.unsaved) await this.write(...this.unsaved);
    this.unsaved = undefined;
  }

  private async write(action: Action, before: Match, after: Match): Promise<void> {
    await this.storage.append(action, before, after);
    this.stored++;
    if (action.type === "sweep") this.sweeps++;
  }
}

function recent(timeline: Timeline): Timeline {
  const earliest = timeline.match.end - ENDS_IN_MEMORY;
  return { ...timeline, moments: timeline.moments.filter(({ before }) => before.end > earliest) };
}
