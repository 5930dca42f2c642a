import type { EventEmitter } from "node:events";
import { isDeepStrictEqual } from "node:util";
import { CloseCode, Room, ServerError, type Client, type Delayed } from "@colyseus/core";
import { STEP } from "../../shared/curling/step.ts";
import { joinOptions, parse } from "../../shared/protocol/messages.ts";
import { CurlingState } from "../../shared/protocol/state.ts";
import type { EndRecord } from "../../shared/record/ends.ts";
import type { Session } from "../accounts/sessions.ts";
import { keepWound } from "../colyseus/clocks.ts";
import { forMatchmaking } from "../colyseus/errors.ts";
import { Journal, Superseded } from "../match/journal.ts";
import { log } from "../process/log.ts";
import type { Services } from "../services.ts";
import { handlersFor, memberOf } from "./handlers.ts";
import { dropIfUnread, openInbox } from "./inbox.ts";
import { Play } from "./play.ts";
import type { Rink } from "./rink.ts";
import { SeatSaver } from "./seat-saver.ts";
import { Seats } from "./seats.ts";
import { summarise, type RoomSummary } from "./summary.ts";
import { Umpire } from "./umpire.ts";

/** In ms. */
const TIMING = {
  tick: 1000 * STEP,
  /** Without any simulation interval, Colyseus would start one of its own at 60 Hz. */
  idleTick: 3_600_000,
  /** An umpire needs the room's clock by the second. */
  umpire: 1000,
  /** A crowd arriving within this time costs one patch, not one each. */
  patch: 23,
  reconnection: 30_000,
  /** Until an empty room leaves memory. With nothing on disk, that is the end of its match. */
  emptyRoom: { stored: 60_000, unstored: 3_600_000 },
} as const;

/** One match, and everyone who plays or watches it. */
export class CurlingRoom
  extends Room<{ state: CurlingState; metadata: RoomSummary }>
  implements Rink
{
  override state = new CurlingState();
  override autoDispose = false;

  private services!: Services;
  private play!: Play;
  private seats!: Seats;
  private seatSaver!: SeatSaver;
  private umpire: Umpire | undefined;
  private pendingPatch: NodeJS.Timeout | undefined;
  private emptyTimer: Delayed | undefined;
  private closed = false;
  private stopWinding: (() => void) | undefined;

  /** Runs before matchmaking, which compares codes as raw text. */
  static override async onAuth(_token: string, options: { code: string }): Promise<boolean> {
    options.code = parse(joinOptions, options).code;
    return true;
  }

  override async onCreate(options: { code?: string; services: Services }): Promise<void> {
    const { code, settings } = parse(joinOptions, options);
    const { store, config } = (this.services = options.services);
    this.roomId = this.state.code = code;
    this.idle();
    // Patches are sent when something changes, so that a quiet room has no patch timer.
    this.patchRate = null;

    const [journal, savedSeats] = await Promise.all([
      Journal.open(store.matches, code, settings),
      store.seats.inRoom(code),
    ]).catch((error: unknown) => Promise.reject(forMatchmaking(error)));
    const play = (this.play = new Play(this, journal, this.services));
    this.seatSaver = new SeatSaver((seat) => store.seats.save(code, seat));
    this.seats = new Seats(this.state.players, (seat) => this.seatSaver.add(seat));
    this.seats.restore(savedSeats);
    this.metadata = summarise(this.state);

    if (journal.match.settings.rated) {
      this.umpire = new Umpire(this, play, this.seats, store);
      this.clock.setInterval(() => this.umpire!.look(), TIMING.umpire);
      this.idle();
    }
    openInbox(
      this,
      handlersFor(this, { play, seats: this.seats, umpire: this.umpire }),
      config.rateLimits,
    );
    this.services.load.takePlace();
    this.stopWinding = keepWound(this.clock);
    this.watchForEmpty();
    log.info({ room: code, match: journal.header.id, shot: journal.match.shot }, "Room loaded");
  }

  override onJoin(client: Client, options: { account?: Session }): void {
    const joiner = parse(joinOptions, { ...options, code: this.roomId });
    const who = this.umpire && options.account;
    client.auth = who && { session: who.session };
    this.seats.join(client.sessionId, joiner, who && { id: who.id, name: who.name });
    client.userData = this.seats.memberOf(client.sessionId);
    this.peopleChanged();
  }

  override onDrop(client: Client): void {
    this.seats.drop(client.sessionId);
    this.peopleChanged();
    // It rejects when time runs out, and `onLeave` follows.
    this.allowReconnection(client, TIMING.reconnection / 1000).catch(() => {});
  }

  override onReconnect(client: Client): void {
    this.seats.connect(client.sessionId, memberOf(client));
    this.peopleChanged();
  }

  override onLeave(client: Client): void {
    this.seats.leave(client.sessionId);
    this.peopleChanged();
  }

  override async onDispose(): Promise<void> {
    this.closed = true;
    clearTimeout(this.pendingPatch);
    this.stopWinding?.();
    await Promise.all([this.play?.close(), this.seatSaver?.close()]);
    if (this.play) log.info({ room: this.roomId }, "Room unloaded");
  }

  override onUncaughtException(error: Error, method: string): void {
    const cause = error.cause as Error | undefined;
    if (method === "setTimestep") return this.reload(cause);
    if (cause instanceof ServerError) log.warn({ room: this.roomId }, error.message);
    else log.error({ room: this.roomId, method, stack: cause?.stack }, error.message);
  }

  /**
   * Colyseus would put off disposal while anyone holds a reservation or may reconnect. By then the
   * code has a new room, whose listing that late disposal would remove.
   */
  override disconnect(closeCode?: number): Promise<unknown> {
    const closed = super.disconnect(closeCode);
    (this as unknown as { _events: EventEmitter })["_events"].emit("dispose");
    return closed;
  }

  /** Other processes call this, to answer the API. */
  recentEnd(matchId: string, end: number): EndRecord | undefined {
    return matchId === this.state.matchId ? this.play.recentEnd(end) : undefined;
  }

  get attended(): boolean {
    return this.clients.length > 0;
  }

  get now(): number {
    return this.clock.elapsedTime;
  }

  matchChanged(): void {
    this.umpire?.look();
  }

  startTicking(tick: () => void): void {
    this.setTimestep(tick, TIMING.tick);
  }

  idle(): void {
    this.setTimestep(() => {}, this.umpire ? TIMING.umpire : TIMING.idleTick);
  }

  sendFrame(): void {
    this.broadcastPatch();
  }

  announce(): void {
    clearTimeout(this.pendingPatch);
    this.pendingPatch = undefined;
    this.broadcastPatch();
    for (const client of this.clients) dropIfUnread(client);
    const summary = summarise(this.state);
    if (!isDeepStrictEqual(summary, this.metadata)) void this.setMetadata(summary);
  }

  reload(cause: unknown): void {
    if (this.closed) return;
    const room = this.roomId;
    if (cause instanceof Superseded)
      log.warn({ room }, "Another process has written to this match");
    else
      log.error(
        { room, stack: (cause as Error)?.stack },
        "The room failed, and will be loaded again",
      );
    this.idle();
    void this.disconnect(CloseCode.SERVER_SHUTDOWN);
  }

  peopleChanged(): void {
    this.play.peopleChanged();
    this.umpire?.look();
    this.watchForEmpty();
    this.announceSoon();
  }

  announceSoon(): void {
    this.pendingPatch ??= setTimeout(() => this.announce(), TIMING.patch);
  }

  private watchForEmpty(): void {
    this.emptyTimer?.clear();
    this.autoDispose = false;
    if (this.attended) return;
    const wait =
      TIMING.emptyRoom[this.services.config.database.kind === "memory" ? "unstored" : "stored"];
    this.emptyTimer = this.clock.setTimeout(() => {
      if (this.play.behind || this.seatSaver.behind || this.umpire?.busy)
        return this.watchForEmpty();
      // Unlike `disconnect`, this waits for anyone who holds a seat reservation.
      this.autoDispose = true;
    }, wait);
  }
}
