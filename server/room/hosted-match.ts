import type { Client, Room } from "@colyseus/core";
import { SYSTEM_CLOCK } from "../../shared/clock.ts";
import type { PlannedShot, Question } from "../../shared/computer/skip.ts";
import { type ComputerHost, ComputerPlayer } from "../../shared/engine/computer-player.ts";
import { LiveMatch, type Venue } from "../../shared/engine/live-match.ts";
import { liveViewOf } from "../../shared/engine/live-view.ts";
import type { Account } from "../../shared/match/parties.ts";
import { policyOf } from "../../shared/match/policy.ts";
import type { PreviousView, RoomView } from "../../shared/protocol/room-view.ts";
import type { CurlingState } from "../../shared/protocol/state.ts";
import type { EndRecord } from "../../shared/record/timeline.ts";
import { createRematch } from "../matches/create.ts";
import { previousViewOf } from "../matches/previous.ts";
import type { SavedMatch } from "../matches/saved-match.ts";
import { OWN_SHARE } from "../process/share.ts";
import type { OpenRoom, Services } from "../services.ts";
import { Billing } from "./billing.ts";
import type { Arriving, RoomPart, Seating } from "./parts.ts";
import { Publisher } from "./publisher.ts";
import { keyOf } from "./seats/member.ts";
import { SeatSaver } from "./seats/saver.ts";
import { Seats } from "./seats/seats.ts";
import { SeatStore } from "./seats/store.ts";
import { type RoomSummary, summarise } from "./summary.ts";

/** What only the Colyseus room can do. */
export interface RoomShell extends Room<{ state: CurlingState; metadata: RoomSummary }> {
  setTick(tick?: () => void): void;
  reload(): void;
  fail(cause: unknown): void;
}

/** A match in a room: the engine, its people, and the parts that the room's features have added. */
export class HostedMatch implements Venue, ComputerHost, OpenRoom {
  readonly clock = SYSTEM_CLOCK;
  readonly live: LiveMatch;
  readonly seats: Seats;
  readonly saver: SeatSaver;
  readonly billing: Billing;
  readonly parts: RoomPart[] = [];
  seating: Seating = {};
  previous: PreviousView | undefined;
  /** Whether play is paused until someone comes back. */
  paused = false;
  closed = false;
  private started = false;
  private ratingChange = 0;
  private readonly computer: ComputerPlayer;
  private readonly publisher: Publisher;
  /** The share that pays for the throw under way. */
  private thrower = OWN_SHARE;

  constructor(
    readonly shell: RoomShell,
    readonly services: Services,
    public saved: SavedMatch,
  ) {
    this.live = new LiveMatch(saved.journal, this);
    this.computer = new ComputerPlayer(this.live, this);
    this.billing = new Billing(shell.clients);
    this.saver = new SeatSaver(this.code, new SeatStore(services.store.database), (cause) =>
      this.fail(cause),
    );
    this.seats = new Seats(shell.state.players, this.saver, (member) =>
      this.tell((part) => part.tookTeam?.(member)),
    );
    this.publisher = new Publisher(shell, this.billing, {
      view: () => this.view(),
      summary: (view) => this.summary(view),
    });
  }

  get code(): string {
    return this.saved.code;
  }

  /** The time in ms by the room's own clock, on which time limits run. */
  get now(): number {
    return this.shell.clock.elapsedTime;
  }

  get timeScale(): number {
    return this.services.config.timeScale;
  }

  get attended(): boolean {
    return this.shell.clients.length > 0;
  }

  get playing(): boolean {
    return !this.closed && (this.seating.playsOn ?? this.attended);
  }

  get timed(): boolean {
    return this.parts.some(({ timed }) => timed);
  }

  /** While true, the room must stay loaded. */
  get busy(): boolean {
    return this.live.journal.behind || this.saver.behind || this.parts.some(({ busy }) => busy);
  }

  seatBy(seating: Seating): void {
    this.parts.push((this.seating = seating));
  }

  tell(news: (part: RoomPart) => unknown): void {
    this.parts.forEach(news);
  }

  /**
   * Admits a client in the default way, which a `Seating` may wrap or replace. With `account`, the seat
   * belongs to that account.
   */
  async admit(client: Client, arriving: Arriving, account?: Account): Promise<void> {
    await this.seats.recall(keyOf(arriving, account));
    client.userData = this.seats.join(client.sessionId, arriving, account, arriving.account?.name);
  }

  /** Lets each part act on how things stand, and then shows the result. */
  update(): void {
    if (this.closed || !this.started) return;
    this.tell((part) => part.update?.());
    this.computer.nudge();
    this.publisher.write();
    this.publisher.sendSoon();
  }

  /** Shows a small change on which no part needs to act. */
  showSoon(): void {
    this.publisher.sendSoon();
  }

  /** Play starts with the first arrival, since a room that loses the race for its code is thrown away. */
  peopleChanged(): void {
    if (this.closed) return;
    this.billing.peopleChanged();
    if (!this.started) {
      this.started = true;
      this.saved.announce();
      this.live.resume();
    }
    this.update();
    this.tell((part) => part.peopleChanged?.());
  }

  matchChanged(): void {
    this.services.live.set(this.live.id, this);
    this.tell((part) => part.update?.());
    this.computer.nudge();
    this.publisher.send();
    this.tell((part) => part.matchChanged?.());
  }

  stonesMoved(): void {
    this.publisher.sendFrame(this.live.frame!);
  }

  setTick(tick?: () => void): void {
    if (tick) this.thrower = this.billing.play;
    this.services.load.slides += tick ? 1 : -1;
    this.thrower.slides += tick ? 1 : -1;
    const { thread } = this.thrower;
    // A tick that is passed over only delays the throw: the next one runs the steps that are due.
    this.shell.setTick(tick && (() => thread.overdrawn || thread.spend(tick)));
  }

  affordSweep(): boolean {
    return this.thrower.allowances.take("sweepsInDay");
  }

  think(question: Question): Promise<PlannedShot> {
    const kind = question.match.settings.computer!.team === "both" ? "shows" : "shots";
    return this.services.computerPool.plan(question, this.billing.play, kind);
  }

  async affordThrow(move: () => Promise<void>): Promise<void> {
    const share = this.billing.play;
    await share.thread.turn(true);
    await share.affordThrow(move);
  }

  reload(): void {
    this.shell.reload();
  }

  fail(cause: unknown): void {
    this.shell.fail(cause);
  }

  recentEnd(end: number): EndRecord | undefined {
    return this.live.recentEnd(end);
  }

  showRating(change: number): void {
    this.ratingChange = change;
    this.showSoon();
  }

  /** Records that someone has sat down, so that the match is kept for longer. */
  markSeated(): void {
    const { saved } = this;
    if (saved.stage === "played") return;
    saved.stage = "seated";
    this.saver.later.add("the match", () => saved.touch());
  }

  /** Call this only from within the live match's `act`. */
  async startRematch(): Promise<void> {
    const { id, match } = this.live;
    this.saved = await createRematch(this.saved);
    this.unlist();
    this.previous = previousViewOf(id, match, this.ratingChange);
    this.ratingChange = 0;
    this.live.journal = this.saved.journal;
  }

  async close(): Promise<void> {
    this.closed = true;
    this.publisher.cancel();
    this.tell((part) => part.close?.());
    this.unlist();
    await Promise.all([this.live.close(), this.saver.close()]);
  }

  view(): RoomView {
    const { code, previous, paused } = this;
    const ratingChange = policyOf(this.live.match).rating ? this.ratingChange : undefined;
    // The new fields go before the spread: see `liveViewOf`.
    const view = { previous, paused, ratingChange, ...liveViewOf(this.live), code };
    for (const part of this.parts) Object.assign(view, part.show?.(view));
    return view;
  }

  summary(view: RoomView): RoomSummary {
    const summary = summarise(view, this.seats, this.seating.unattended);
    for (const part of this.parts) Object.assign(summary, part.summarise?.(view));
    return summary;
  }

  private unlist(): void {
    const { live } = this.services;
    if (live.get(this.live.id) === this) live.delete(this.live.id);
  }
}
