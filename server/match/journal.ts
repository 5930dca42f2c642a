import { randomBytes } from "node:crypto";
import type { Stone } from "../../shared/curling/stones.ts";
import type { Action } from "../../shared/match/actions.ts";
import type { Match } from "../../shared/match/match.ts";
import { Refused } from "../../shared/problems.ts";
import type { MatchHeader } from "../../shared/record/record.ts";
import { endOf, extend, type EndRecord, type Timeline } from "../../shared/record/timeline.ts";
import { MAX_THROWS } from "../process/limits.ts";
import { StoreUnavailable } from "../store/database.ts";
import { TOUCH_EVERY } from "../store/expiry.ts";
import type { StoredMatch } from "../store/matches.ts";
import { lyingAfter } from "../store/packing.ts";
import type { Store } from "../store/store.ts";
import type { Stage } from "../store/tables.ts";
import { isAwaited, turnOf, type MatchEvents } from "./events.ts";

/** Another process has written to the match, so what this one holds is out of date. */
export class Superseded extends Error {}

/** Devices ask for these all the time. Earlier ends are read from the store. */
const ENDS_IN_MEMORY = 2;
/**
 * Changes of settings and team names are actions too, and must not swell a record for ever. The last
 * of them are kept for the room's owner, who can so undo what anyone else has done.
 */
const MAX_TINKERING = { anyone: 500, owner: 600 } as const;
export type Tinkerer = keyof typeof MAX_TINKERING;

export interface MatchServices {
  readonly store: Pick<Store, "matches" | "endings">;
  readonly events: MatchEvents;
}

/** A match that changes only by way of the store. Its caller makes one change at a time. */
export class Journal {
  readonly header: MatchHeader;
  readonly code: string;
  readonly round: number;
  private timeline: Timeline;
  stage: Stage;
  /** How many of the stored actions are sweeps. */
  sweeps: number;
  /** When the latest action was stored, in ms since 1970. */
  changedAt: number;
  private stored: number;
  /** The stones of the latest outcome that is stored. */
  private lying: readonly Stone[];
  private touchedAt = -Infinity;
  /** An outcome that has been shown, but that the store could not take at the time. */
  private unsaved: [rest: Action, after: Match] | undefined;
  private seatedUnsaved = false;
  private readonly writer = randomBytes(6).toString("hex");

  constructor(
    readonly services: MatchServices,
    { record, timeline, code, round, stage, touchedAt }: StoredMatch,
  ) {
    const { actions, ...header } = record;
    this.header = header;
    this.code = code;
    this.round = round;
    this.stage = stage;
    this.changedAt = touchedAt;
    this.stored = actions.length;
    this.lying = actions.reduce(lyingAfter, []);
    this.sweeps = actions.filter(({ type }) => type === "sweep").length;
    this.timeline = recent(timeline);
  }

  get match(): Match {
    return this.timeline.match;
  }

  /** Of the latest ends. */
  get moments(): Timeline["moments"] {
    return this.timeline.moments;
  }

  /** Whether something still waits for the store. */
  get behind(): boolean {
    return this.unsaved !== undefined || this.seatedUnsaved;
  }

  recentEnd(end: number): EndRecord | undefined {
    return endOf(this.timeline, end);
  }

  /** Stores an action and then applies it. If either cannot be done, nothing changes. */
  async append(action: Action, by: Tinkerer = "anyone"): Promise<void> {
    const next = recent(extend(this.timeline, action));
    const tinkering = action.type === "configure" || action.type === "badge";
    if (tinkering && this.stored - this.sweeps > 3 * this.match.shot + MAX_TINKERING[by])
      throw new Refused({ code: "tooManyChanges" });
    if (action.type === "throw" && action.shot >= MAX_THROWS)
      throw new Refused({ code: "tooLong", most: MAX_THROWS });
    await this.catchUp();
    await this.write(action, next.match);
    this.timeline = next;
  }

  /**
   * For after `doubtful` has failed, when only the store's answer may have been lost. Stores `action` in
   * its place if that is still free, and otherwise applies what is there.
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
    this.unsaved = [rest, next.match];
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
    if (this.seatedUnsaved && this.stage !== "played") await this.touch("seated");
    this.seatedUnsaved = false;
  }

  /** Someone has sat down, so the match is worth keeping for longer. */
  async markSeated(): Promise<void> {
    if (this.seatedUnsaved) return;
    this.seatedUnsaved = true;
    await this.catchUp();
  }

  announce(match = this.match): void {
    this.services.events.emit({ id: this.header.id, code: this.code, match });
  }

  private async write(action: Action, match: Match): Promise<void> {
    await this.touch(action.type === "throw" ? "played" : this.stage);
    const { matches, endings } = this.services.store;
    if (match.phase === "over" && isAwaited(match)) await endings.note(this.header.id);
    if (!(await matches.append(this.header.id, this.stored, action, this.writer, this.lying)))
      throw new Superseded();
    this.stored++;
    this.changedAt = Date.now();
    this.lying = lyingAfter(this.lying, action);
    if (action.type === "sweep") this.sweeps++;
    const isNews =
      action.type === "rest" || match.phase === "over" || turnOf(match) !== turnOf(this.match);
    if (isNews) this.announce(match);
  }

  private async touch(stage: Stage): Promise<void> {
    const now = performance.now();
    if (stage === this.stage && now - this.touchedAt < TOUCH_EVERY) return;
    await this.services.store.matches.touch(this.header.id, stage);
    this.stage = stage;
    this.touchedAt = now;
  }
}

function recent(timeline: Timeline): Timeline {
  const earliest = timeline.match.end - ENDS_IN_MEMORY;
  return { ...timeline, moments: timeline.moments.filter(({ before }) => before.end > earliest) };
}
