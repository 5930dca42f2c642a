import type { Match } from "../../shared/match.ts";
import type { Messages } from "../../shared/protocol.ts";
import type { Action } from "../../shared/record.ts";
import type { EndRecord } from "../../shared/rules/ends.ts";
import type { LiveMatch, Services } from "../services.ts";
import { StoreUnavailable } from "../store/database.ts";
import { ComputerPlayer } from "./computer.ts";
import { Superseded, type Journal } from "./journal.ts";
import { MOVES, type Move, type Player } from "./moves.ts";
import { publishMatch } from "./publish.ts";
import { Refused } from "./refused.ts";
import { RematchVote } from "./rematch.ts";
import type { Rink } from "./rink.ts";
import type { Member } from "./seats.ts";
import { Slider } from "./slider.ts";

/** In ms. */
const TIMING = {
  saveAgain: 1000,
  /** Someone who only reloads the page has not left a rematch to the others. */
  recount: 3000,
  /** A message that has waited this long behind a failing store is not acted on any more. */
  longestWait: 3000,
} as const;

const UNAVAILABLE = {
  reason: "unavailable",
  message: "The server cannot save just now. Try again in a moment.",
} as const;

/** The match in a room: takes what players do, stores it, and plays it out. */
export class Play implements LiveMatch {
  private readonly slider: Slider;
  private readonly rematch: RematchVote;
  private readonly computer: ComputerPlayer;
  private shown: Match;
  private queue: Promise<unknown> = Promise.resolve();
  private saveTimer: NodeJS.Timeout | undefined;
  private voteTimer: NodeJS.Timeout | undefined;
  private ruling = false;
  private life: "loaded" | "playing" | "closed" = "loaded";

  constructor(
    private readonly rink: Rink,
    private journal: Journal,
    private readonly services: Services,
  ) {
    this.slider = new Slider(rink, services);
    this.computer = new ComputerPlayer(rink, this, services);
    this.rematch = new RematchVote(rink.state);
    rink.state.assign({ matchId: journal.header.id, clock: 0 });
    publishMatch(rink.state, (this.shown = journal.match));
  }

  /**
   * Play starts with the first arrival, since a room that loses the race for its code is thrown
   * away. A throw that was under way is played again from the hack.
   */
  peopleChanged(): void {
    if (this.life === "loaded") {
      this.life = "playing";
      this.services.live.set(this.journal.header.id, this);
      if (this.journal.match.phase === "sliding") this.slide();
    }
    this.computer.nudge();
    clearTimeout(this.voteTimer);
    if (!this.rematch.carried) return;
    const count = (): void => this.inBackground(() => this.startRematchIfAgreed());
    this.voteTimer = setTimeout(count, TIMING.recount);
  }

  get match(): Match {
    return this.journal.match;
  }

  private get closed(): boolean {
    return this.life === "closed";
  }

  /** Whether something still waits for the store. */
  get behind(): boolean {
    return this.journal.behind;
  }

  async close(): Promise<void> {
    this.life = "closed";
    this.unlist();
    clearTimeout(this.saveTimer);
    clearTimeout(this.voteTimer);
    this.slider.stop();
    await this.queue;
  }

  recentEnd(number: number): EndRecord | undefined {
    const end = this.journal.recentEnd(number);
    const paths = end && this.slider.paths();
    if (!paths) return end;
    return { ...end, shots: end.shots.map((shot) => (shot.moving ? { ...shot, paths } : shot)) };
  }

  move<Type extends Move>(
    type: Type,
    { name, seat }: Player,
    message: Messages[Type],
  ): Promise<void> {
    return this.request((message as { matchId?: string }).matchId, async () => {
      const { match, header } = this.journal;
      if (this.rink.state.phase === "paused" && (type === "throw" || type === "decide")) {
        throw new Refused({ reason: "notYourTurn", message: "The match is paused." });
      }
      await this.take(MOVES[type]({ player: { name, seat }, match, seed: header.seed! }, message));
    });
  }

  askRematch({ seat }: Member, { matchId }: Messages["rematch"]): Promise<void> {
    return this.request(matchId, async () => {
      this.rematch.ask(seat);
      this.rink.announceSoon();
      await this.startRematchIfAgreed();
    });
  }

  /** Stores the action that `decide` gives for a player, if it gives one. */
  ask(
    matchId: string | undefined,
    decide: () => Promise<Action | undefined | void>,
  ): Promise<void> {
    return this.request(matchId, async () => this.take(await decide()));
  }

  /** The same, on the room's own account. */
  rule(decide: (match: Match, matchId: string) => Promise<Action | undefined>): void {
    if (this.ruling || this.closed) return;
    this.ruling = true;
    this.inBackground(async () => {
      try {
        if (!this.closed) await this.take(await decide(this.journal.match, this.journal.header.id));
      } finally {
        this.ruling = false;
      }
    });
  }

  private async take(action: Action | undefined | void): Promise<void> {
    if (!action) return;
    await this.journal.append(action);
    this.show();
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

  private async startRematchIfAgreed(): Promise<void> {
    if (!this.rematch.carried || this.closed) return;
    // If the store fails, everyone is free to ask again.
    const next = await this.journal.next().finally(() => {
      this.rematch.clear();
      this.rink.announceSoon();
    });
    if (this.closed) return;
    this.unlist();
    this.journal = next;
    this.services.live.set(next.header.id, this);
    this.rink.state.matchId = next.header.id;
    this.show();
  }

  private unlist(): void {
    const { live } = this.services;
    if (live.get(this.journal.header.id) === this) live.delete(this.journal.header.id);
  }

  private show(): void {
    if (this.closed) return;
    const { match } = this.journal;
    const released = match.phase === "sliding" && this.shown.phase !== "sliding";
    publishMatch(this.rink.state, match, this.shown);
    this.shown = match;
    this.rink.matchChanged();
    if (released) this.slide();
    else this.rink.announce();
    this.computer.nudge();
  }

  private slide(): void {
    this.slider.start(this.journal.match, (outcome, clock) =>
      this.inBackground(async () => {
        await this.journal.settle({ type: "rest", outcome });
        this.rink.state.clock = clock;
        this.show();
      }),
    );
  }

  private inBackground(work: () => Promise<void>): void {
    this.inTurn(work)
      .catch((error: unknown) => {
        if (!(error instanceof StoreUnavailable)) this.rink.reload(error);
      })
      .finally(() => {
        clearTimeout(this.saveTimer);
        if (!this.journal.behind || this.closed) return;
        const again = (): void => this.inBackground(() => this.journal.catchUp());
        this.saveTimer = setTimeout(again, TIMING.saveAgain);
      });
  }
}
