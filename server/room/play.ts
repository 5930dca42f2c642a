import type { Action } from "../../shared/match/actions.ts";
import type { Match } from "../../shared/match/match.ts";
import { Refused } from "../../shared/problems.ts";
import type { Messages } from "../../shared/protocol/messages.ts";
import type { EndRecord } from "../../shared/record/ends.ts";
import { ChangeQueue } from "../match/change-queue.ts";
import type { Journal } from "../match/journal.ts";
import { MOVES, type Move, type Player } from "../match/moves.ts";
import type { LiveMatch, Services } from "../services.ts";
import { ComputerPlayer } from "./computer.ts";
import { publishMatch } from "./publish.ts";
import { RematchVote } from "./rematch.ts";
import type { Rink } from "./rink.ts";
import type { Member } from "./seats.ts";
import { Slider } from "./slider.ts";

/** In ms. */
const TIMING = {
  saveAgain: 1000,
  /** Someone who only reloads the page has not left a rematch to the others. */
  recount: 3000,
} as const;

/** The match in a room: takes what players do, stores it, and plays it out. */
export class Play implements LiveMatch {
  private readonly slider: Slider;
  private readonly rematch: RematchVote;
  private readonly computer: ComputerPlayer;
  private shown: Match;
  private readonly queue = new ChangeQueue((cause) => this.rink.reload(cause));
  private saveTimer: NodeJS.Timeout | undefined;
  private voteTimer: NodeJS.Timeout | undefined;
  private ruling = false;
  private started = false;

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
    if (!this.started && !this.closed) {
      this.started = true;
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
    return this.queue.closed;
  }

  /** Whether something still waits for the store. */
  get behind(): boolean {
    return this.journal.behind;
  }

  close(): Promise<void> {
    this.unlist();
    clearTimeout(this.saveTimer);
    clearTimeout(this.voteTimer);
    this.slider.stop();
    return this.queue.close();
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
      if (this.rink.state.phase === "paused" && (type === "throw" || type === "decide"))
        throw new Refused({ code: "paused" });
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

  private request(matchId: string | undefined, work: () => Promise<void>): Promise<void> {
    return this.queue.request(() => {
      if (matchId === undefined || matchId === this.journal.header.id) return work();
      throw new Refused({ code: "wrongMatch" });
    });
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
    void this.queue.background(work).then(() => {
      clearTimeout(this.saveTimer);
      if (!this.journal.behind || this.closed) return;
      const again = (): void => this.inBackground(() => this.journal.catchUp());
      this.saveTimer = setTimeout(again, TIMING.saveAgain);
    });
  }
}
