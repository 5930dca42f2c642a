import { playsFor, type ThrowMessage } from "../../shared/protocol.ts";
import type { Action } from "../../shared/record.ts";
import type { EndRecord } from "../../shared/rules/ends.ts";
import type { CurlingState } from "../../shared/state.ts";
import { otherTeam } from "../../shared/stones.ts";
import type { LiveMatch, Services } from "../services.ts";
import { StoreUnavailable } from "../store/database.ts";
import { Superseded, type Journal } from "./journal.ts";
import { LiveThrow } from "./live-throw.ts";
import { publishMatch, publishMotion } from "./publish.ts";
import { Refused } from "./refused.ts";
import type { Member } from "./seats.ts";

/** What play needs from its room. */
export interface Rink {
  readonly state: CurlingState;
  /** Calls `tick` 120 times a second, or with none, idles. */
  run(tick?: () => void): void;
  sendFrame(): void;
  /** Sends a change to the match. */
  announce(): void;
  /** Closes the room, so that its devices come back to what the store holds. */
  reload(cause: unknown): void;
}

/** In ms. */
const TIMING = {
  /** Just under three ticks, which gives 40 Hz. */
  frame: 23,
  saveAgain: 1000,
  /** A message that has waited this long behind a failing store is not acted on any more. */
  longestWait: 3000,
} as const;

const UNAVAILABLE = {
  reason: "unavailable",
  message: "The server cannot save just now, so that did not count. Try again in a moment.",
} as const;

/** The match in a room: takes what players do, stores it, and plays it out. */
export class Play implements LiveMatch {
  private live: LiveThrow | undefined;
  private queue: Promise<unknown> = Promise.resolve();
  private saveTimer: NodeJS.Timeout | undefined;
  private closed = false;

  constructor(
    private readonly rink: Rink,
    private readonly journal: Journal,
    private readonly services: Services,
  ) {
    rink.state.assign({ matchId: journal.header.id, clock: 0 });
    publishMatch(rink.state, journal.match);
  }

  /** Goes on from where the record stops. A throw that was under way is played from the hack. */
  resume(): void {
    const { live } = this.services;
    if (this.closed || live.get(this.journal.header.id) === this) return;
    live.set(this.journal.header.id, this);
    if (this.journal.match.phase === "sliding") this.slide();
  }

  async close(): Promise<void> {
    this.closed = true;
    const { live } = this.services;
    if (live.get(this.journal.header.id) === this) live.delete(this.journal.header.id);
    clearTimeout(this.saveTimer);
    this.stopSliding();
    await this.queue;
  }

  recentEnd(number: number): EndRecord | undefined {
    const end = this.journal.recentEnd(number);
    const paths = this.live?.slide.paths();
    if (!end || !paths) return end;
    return { ...end, shots: end.shots.map((shot) => (shot.moving ? { ...shot, paths } : shot)) };
  }

  throwStone({ seat, name }: Member, { matchId, shot, ...call }: ThrowMessage): Promise<void> {
    return this.request(matchId, async () => {
      const { turnTeam } = this.journal.match;
      // A watcher is answered like the team that is not to throw.
      const team = playsFor(seat, turnTeam) ? turnTeam : otherTeam(turnTeam);
      await this.act({ type: "throw", shot, team, by: name, call });
    });
  }

  markSeated(): void {
    this.inBackground(() => this.journal.markSeated());
  }

  /** Runs what a client asked for, and turns each way of failing into a refusal. */
  private async request(matchId: string | undefined, work: () => Promise<void>): Promise<void> {
    const askedAt = performance.now();
    try {
      await this.inTurn(async () => {
        if (this.closed || performance.now() - askedAt > TIMING.longestWait)
          throw new Refused(UNAVAILABLE);
        if (matchId !== undefined && matchId !== this.journal.header.id) {
          throw new Refused({ reason: "stale", message: "That was meant for another match." });
        }
        await work();
      });
    } catch (error) {
      if (error instanceof Refused) throw error;
      if (error instanceof StoreUnavailable) throw new Refused(UNAVAILABLE);
      // Later, so that the refusal goes out first.
      setImmediate(() => this.rink.reload(error));
      const stale = { reason: "stale", message: "The match has moved on elsewhere." } as const;
      throw new Refused(error instanceof Superseded ? stale : UNAVAILABLE);
    }
  }

  /** Storing takes time, so changes wait for one another. */
  private inTurn(work: () => Promise<void>): Promise<void> {
    const done = this.queue.then(work);
    this.queue = done.catch(() => {});
    return done;
  }

  private async act(action: Action): Promise<void> {
    await this.journal.append(action);
    this.show();
  }

  private show(): void {
    if (this.closed) return;
    publishMatch(this.rink.state, this.journal.match);
    if (this.journal.match.phase === "sliding") this.slide();
    else this.rink.announce();
  }

  private slide(): void {
    const live = (this.live = new LiveThrow(this.journal.match, this.services.config.timeScale));
    const releasedAt = performance.now();
    let sentAt = 0;
    const sendFrame = (): void => {
      publishMotion(this.rink.state, live);
      this.rink.sendFrame();
    };

    sendFrame();
    this.rink.run(() => {
      const elapsed = performance.now() - releasedAt;
      while (live.runUntil(elapsed)) sendFrame();
      if (!live.slide.moving) return this.rest(live);
      if (elapsed - sentAt < TIMING.frame) return;
      sentAt = elapsed;
      sendFrame();
    });
  }

  private rest(live: LiveThrow): void {
    const outcome = live.slide.outcome();
    this.stopSliding();
    this.inBackground(async () => {
      await this.journal.settle({ type: "rest", outcome });
      this.rink.state.clock = Math.round(live.clock);
      this.show();
    });
  }

  private stopSliding(): void {
    if (!this.closed) this.rink.run();
    this.live?.slide.free();
    this.live = undefined;
  }

  private inBackground(work: () => Promise<void>): void {
    this.inTurn(work)
      .catch((error: unknown) => error instanceof StoreUnavailable || this.rink.reload(error))
      .finally(() => {
        clearTimeout(this.saveTimer);
        if (!this.journal.behind || this.closed) return;
        const again = (): void => this.inBackground(() => this.journal.catchUp());
        this.saveTimer = setTimeout(again, TIMING.saveAgain);
      });
  }
}
