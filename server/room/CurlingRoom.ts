import { type Client, CloseCode, type Delayed, Room, ServerError } from "@colyseus/core";
import type { PlannedShot } from "../../shared/computer/skip.ts";
import { STEP } from "../../shared/curling/step.ts";
import { policyOf } from "../../shared/match/policy.ts";
import type { Settings } from "../../shared/match/settings.ts";
import { type Joiner, joinOptions, parse } from "../../shared/protocol/messages.ts";
import { CurlingState } from "../../shared/protocol/state.ts";
import type { EndRecord } from "../../shared/record/timeline.ts";
import type { Session } from "../accounts/sessions.ts";
import { keepWound } from "../colyseus/clocks.ts";
import { forMatchmaking, fromMatchmaking } from "../colyseus/errors.ts";
import { disposeNow, makeSteady } from "../colyseus/internals.ts";
import { silentSince } from "../colyseus/transport.ts";
import { type Audience, ComputerPlayer } from "../computer/player.ts";
import { createMatch } from "../match/create.ts";
import { Superseded } from "../match/journal.ts";
import { LiveMatch, type Venue } from "../match/live-match.ts";
import { previousMatch } from "../match/previous.ts";
import { log, logFailure } from "../process/log.ts";
import { OWN_SHARE, type Share } from "../process/share.ts";
import type { OpenRoom, Services } from "../services.ts";
import { Crier, type Crowd, type Person } from "./crier.ts";
import { handlerFor, memberOf, type Parts } from "./handlers.ts";
import { backlogOf, openInbox } from "./inbox.ts";
import { Patches } from "./patches.ts";
import { Payers } from "./payers.ts";
import { publishAim, Publisher } from "./publish.ts";
import { RematchVote } from "./rematch.ts";
import { keyOf } from "./seats/member.ts";
import { OpenSeats } from "./seats/open-seats.ts";
import { ReservedSeats } from "./seats/reserved-seats.ts";
import { SeatSaver } from "./seats/saver.ts";
import { Seats } from "./seats/seats.ts";
import { ShotClock } from "./shot-clock.ts";
import { Steward } from "./steward.ts";
import { type RoomSummary, summarise } from "./summary.ts";
import { Timekeeper } from "./timekeeper.ts";
import { Umpire } from "./umpire.ts";

/** In ms. */
const TIMING = {
  tick: 1000 * STEP,
  /** Without any simulation interval, Colyseus would start one of its own at 60 Hz. */
  idleTick: 3_600_000,
  /** Reserved seats and time limits are looked at this often. */
  look: 1000,
  /** And in any other room, whether someone should stand in for the owner. */
  lookAtOwner: 10_000,
  reconnection: 30_000,
  /** Until an empty room leaves memory. With nothing on disk, that is the end of its match. */
  emptyRoom: { stored: 60_000, unstored: 3_600_000, inEvent: 10_000 },
} as const;

/** One match, and everyone who plays or watches it. */
export class CurlingRoom
  extends Room<{ state: CurlingState; metadata: RoomSummary }>
  implements Venue, Audience, Parts, OpenRoom, Crowd
{
  override state = new CurlingState().assign({ clock: 0, owner: 0, seatsLocked: false });
  override autoDispose = false;

  live!: LiveMatch;
  seats!: Seats;
  rematch!: RematchVote;
  crier!: Crier;
  open: OpenSeats | undefined;
  reserved: ReservedSeats | undefined;
  umpire: Umpire | undefined;
  steward: Steward | undefined;

  readonly payers = new Payers(this.clients);

  private readonly publisher = new Publisher(this.state);
  private readonly patches: Patches = new Patches(this, this.payers, () =>
    summarise(this.state, this.publisher.highlight, this.reserved?.unattended),
  );
  private readonly shotClock = new ShotClock(this);
  private seatSaver!: SeatSaver;
  private services!: Services;
  private computer!: ComputerPlayer;
  private started = false;
  private emptyTimer: Delayed | undefined;
  private closed = false;
  /** Whose share the throw under way counts against. */
  private thrower: Share | undefined;
  /** For each session that has come with a copy of a device's secret, the way to stop watching that. */
  private readonly copyWatches = new Map<string, () => void>();
  private stopWinding: (() => void) | undefined;

  /** Runs before matchmaking, which compares codes as raw text. */
  static override async onAuth(_token: string, options: { code: string }): Promise<boolean> {
    options.code = parse(joinOptions, options).code;
    return true;
  }

  override async onCreate(options: { address?: string; services: Services }): Promise<void> {
    const { code, settings } = parse(joinOptions, options);
    const { config, shares } = (this.services = options.services);
    makeSteady(this);
    this.roomId = this.state.code = code;
    this.idle();
    this.patchRate = null;

    const share = options.address ? shares.at(options.address) : OWN_SHARE;
    await this.load(code, settings, share).catch((error) => Promise.reject(forMatchmaking(error)));
    this.metadata = summarise(this.state);
    if (this.watchful)
      this.clock.setInterval(() => void (this.refresh(), this.steward?.catchUp()), TIMING.look);
    else this.clock.setInterval(() => this.attended && this.refresh(), TIMING.lookAtOwner);
    this.idle();
    openInbox(this, handlerFor(this), config.rateLimits);
    this.services.load.takePlace();
    this.stopWinding = keepWound(this.clock);
    this.watchForEmpty();
    log.info({ room: code, match: this.live.id, shot: this.live.match.shot }, "Room loaded");
  }

  override async onJoin(
    client: Client,
    options: { account?: Session; copy?: string },
  ): Promise<void> {
    const joiner = parse(joinOptions, { ...options, code: this.roomId });
    if (joiner.screen) return this.peopleChanged();
    if (options.copy) this.watchCopy(client.sessionId, options.copy);
    if (this.steward) return this.admit(client, joiner, this.steward);
    const who = this.reserved && options.account;
    client.auth = who && { session: who.session };
    const account = who && { id: who.id, name: who.name };
    await this.seats
      .recall(keyOf(joiner, account), (device) => this.services.store.seats.of(this.roomId, device))
      .catch((error) => Promise.reject(forMatchmaking(error)));
    this.seats.join(client.sessionId, joiner, account, options.account?.name);
    client.userData = this.seats.memberOf(client.sessionId);
    // If it fails they come in as a watcher, and can still sit down by themselves.
    if (who)
      await this.live
        .act(undefined, () => this.reserved!.welcome(memberOf(client)))
        .catch(() => {});
    this.peopleChanged();
  }

  override onDrop(client: Client): void {
    const [member, since] = [memberOf(client), silentSince(client)];
    const key = member && (this.steward ? this.steward.keyOf(member) : member.device);
    this.seats.drop(client.sessionId);
    if (since) this.crier.wasCutOff(key, since);
    if (since && member) this.umpire?.noteUnseenSince(member, since);
    this.peopleChanged();
    // It rejects when time runs out, and `onLeave` follows.
    this.allowReconnection(client, TIMING.reconnection / 1000).catch(() => {});
  }

  override onReconnect(client: Client): void {
    if (memberOf(client)) this.seats.connect(client.sessionId, memberOf(client));
    this.peopleChanged();
  }

  override async onLeave(client: Client): Promise<void> {
    this.copyWatches.get(client.sessionId)?.();
    this.copyWatches.delete(client.sessionId);
    const backlog = backlogOf(client);
    if (backlog) await backlog;
    this.seats.leave(client.sessionId);
    this.peopleChanged();
  }

  override async onDispose(): Promise<void> {
    this.closed = true;
    this.patches.cancel();
    this.shotClock.close();
    this.steward?.close();
    this.stopWinding?.();
    for (const stop of this.copyWatches.values()) stop();
    this.unlist();
    await Promise.all([this.live?.close(), this.seatSaver?.close()]);
    if (this.live) log.info({ room: this.roomId }, "Room unloaded");
  }

  override onUncaughtException(error: Error, method: string): void {
    const cause = error.cause as Error | undefined;
    if (method === "setTimestep") return this.reload(cause);
    if (cause instanceof ServerError) log.warn({ room: this.roomId }, fromMatchmaking(cause).error);
    else logFailure(error.message, cause, { room: this.roomId, method });
  }

  /** Only the monitor calls it without a code. */
  override async disconnect(closeCode?: number): Promise<unknown> {
    if (closeCode === undefined && this.umpire?.busy) await this.umpire.noteClosedByHost();
    // Those whom this sends away have not left the match.
    this.closed = true;
    const closed = super.disconnect(closeCode);
    disposeNow(this);
    return closed;
  }

  /** Other processes call this too, to answer the API. */
  recentEnd(matchId: string, end: number): EndRecord | undefined {
    return matchId === this.live.id ? this.live.recentEnd(end) : undefined;
  }

  /** For an event's game, which starts with nobody here. Other processes call this too. */
  async wake(): Promise<void> {
    await this.steward?.catchUp();
    this.peopleChanged();
  }

  get attended(): boolean {
    return this.clients.length > 0;
  }

  get people(): Person[] {
    return this.steward?.people ?? this.seats.people;
  }

  get playing(): boolean {
    return !this.closed && (this.steward?.playsOn ?? this.attended);
  }

  get share(): Share {
    return this.payers.play;
  }

  get paused(): boolean {
    return this.umpire?.paused === true;
  }

  get now(): number {
    return this.clock.elapsedTime;
  }

  get timeScale(): number {
    return this.services.config.timeScale;
  }

  setTick(tick?: () => void): void {
    this.services.load.slides += tick ? 1 : -1;
    const share = (this.thrower = tick ? this.share : this.thrower!);
    share.slides += tick ? 1 : -1;
    // A tick that is passed over only delays the throw: the next one runs the steps that are due.
    if (tick) this.setTimestep(() => share.overdrawn || share.spend(tick), TIMING.tick);
    else this.idle();
  }

  affordSweep(): boolean {
    return this.thrower!.take("sweepsInDay");
  }

  matchChanged(): void {
    this.unlist();
    this.services.live.set(this.live.id, this);
    this.publish();
    this.patches.now();
    this.crier.matchChanged();
  }

  stonesMoved(): void {
    this.publisher.publishMotion();
    this.patches.frame();
  }

  /** Play starts with the first arrival, since a room that loses the race for its code is thrown away. */
  peopleChanged(): void {
    if (this.closed) return;
    this.payers.peopleChanged();
    if (!this.started) this.live.resume();
    this.started = true;
    this.publish();
    this.crier.peopleChanged();
    this.rematch.recount();
    this.watchForEmpty();
    this.sendSoon();
  }

  showPlan(plan: PlannedShot): void {
    publishAim(this.state, 0, plan, plan.intent);
    this.patches.now();
  }

  showRating(change: number): void {
    this.state.ratingChange = change;
    this.sendSoon();
  }

  refresh(): void {
    if (this.closed || !this.started) return;
    this.publish();
    this.sendSoon();
  }

  sendSoon(): void {
    this.patches.soon();
  }

  reload(cause: unknown): void {
    if (this.closed) return;
    const room = this.roomId;
    if (cause instanceof Superseded)
      log.warn({ room }, "Another process has written to this match");
    else logFailure("The room failed, and will be loaded again", cause, { room });
    this.idle();
    void this.disconnect(CloseCode.SERVER_SHUTDOWN);
  }

  private async load(code: string, settings: Settings, share: Share): Promise<void> {
    const { state, services } = this;
    const { store } = services;
    const journal = await createMatch(services, { code, settings }, share);
    const live = (this.live = new LiveMatch(journal, this));
    this.publisher.publish(live);
    this.computer = new ComputerPlayer(live, services.computerPool, this);
    const crier = (this.crier = new Crier(code, live, this, services.notifier));
    this.seatSaver = new SeatSaver(code, store.seats, (cause) => this.reload(cause));
    const seats = (this.seats = new Seats(
      state.players,
      this.seatSaver,
      (member) => this.steward ?? crier.joined(member),
    ));
    this.rematch = new RematchVote(state, live, seats, store.rematches, this);
    const { reservedSeats, timeLimits, organised } = policyOf(live.match);
    if (reservedSeats) this.reserved = new ReservedSeats(code, live, seats, services, this);
    else if (!organised) this.open = new OpenSeats(this, this.seatSaver, store.seats);
    if (timeLimits) this.umpire = new Umpire(new Timekeeper(this), live, seats, store.ratings);

    if (organised) this.steward = await Steward.of(this, services);
    if (this.steward) this.payers.play = services.shares.at(this.steward.payer);

    const [savedSeats, previous] = await Promise.all([
      store.seats.inRoom(code),
      previousMatch(store, journal, share),
      this.rematch.load(),
      this.umpire?.load(),
      this.open?.lock.load(),
    ]);
    seats.restore(savedSeats);
    if (previous) this.publisher.publishPrevious(previous);
  }

  /** A device that comes with a pass may be another player than the same device without. */
  private async admit(client: Client, joiner: Joiner, steward: Steward): Promise<void> {
    await steward.enrol(joiner);
    const device = joiner.device && `${joiner.device} ${joiner.pass}`;
    this.seats.join(client.sessionId, {
      ...joiner,
      device,
      name: joiner.name || steward.nameOf(joiner),
    });
    client.userData = this.seats.memberOf(client.sessionId);
    steward.admit(memberOf(client), joiner);
    this.peopleChanged();
  }

  /** A page that is sent away joins again, and is then a newcomer. */
  private watchCopy(sessionId: string, copy: string): void {
    const sendAway = (): void => this.kickClient(sessionId, CloseCode.CONSENTED);
    this.copyWatches.set(sessionId, this.services.copies.watch(copy, sendAway));
  }

  private get watchful(): boolean {
    return Boolean(this.reserved ?? this.umpire ?? this.steward);
  }

  private idle(): void {
    this.setTimestep(() => {}, this.watchful ? TIMING.look : TIMING.idleTick);
  }

  private publish(): void {
    this.reserved?.look();
    this.umpire?.look();
    this.steward?.look();
    this.computer.nudge();
    this.publisher.publish(this.live, this.umpire);
    this.open?.look();
    this.shotClock.look();
  }

  private unlist(): void {
    const { live } = this.services;
    if (live.get(this.state.matchId) === this) live.delete(this.state.matchId);
  }

  private watchForEmpty(): void {
    this.emptyTimer?.clear();
    this.autoDispose = false;
    if (this.attended) return;
    const kept = this.services.config.database.kind === "memory" ? "unstored" : "stored";
    const wait = TIMING.emptyRoom[this.steward ? "inEvent" : kept];
    this.emptyTimer = this.clock.setTimeout(() => {
      if (this.live.behind || this.seatSaver.behind || this.umpire?.busy || this.steward?.hosted)
        return this.watchForEmpty();
      // Unlike `disconnect`, this waits for anyone who holds a seat reservation.
      this.autoDispose = true;
    }, wait);
  }
}
