import { type Client, CloseCode, type Delayed, Room, ServerError } from "@colyseus/core";
import { HOUR } from "../../shared/clock.ts";
import { STEP } from "../../shared/curling/step.ts";
import type { Team } from "../../shared/curling/stones.ts";
import { Superseded } from "../../shared/engine/storage.ts";
import { joinOptions, parse } from "../../shared/protocol/messages.ts";
import { toWire } from "../../shared/protocol/room-view.ts";
import { CurlingState } from "../../shared/protocol/state.ts";
import type { EndRecord } from "../../shared/record/timeline.ts";
import { keepTicking } from "../colyseus/clocks.ts";
import { failToJoin, fromMatchmaking } from "../colyseus/errors.ts";
import { disposeNow, makeSteady } from "../colyseus/internals.ts";
import { silentSince } from "../colyseus/transport.ts";
import { log, logFailure } from "../process/log.ts";
import { OWN_SHARE } from "../process/share.ts";
import { handle } from "./handlers.ts";
import type { HostedMatch } from "./hosted-match.ts";
import { backlogOf, openInbox } from "./inbox.ts";
import { loadMatch, type RoomOptions } from "./load.ts";
import type { Arriving } from "./parts.ts";
import { memberOf } from "./seats/member.ts";
import type { RoomSummary } from "./summary.ts";
import { sync } from "./sync.ts";

/** In ms. */
const TIMING = {
  tick: 1000 * STEP,
  /** Without any simulation interval, Colyseus would start one of its own at 60 Hz. */
  idleTick: HOUR,
  /** The time between updates, in a room with time limits and in one without. */
  update: { timed: 1000, untimed: 10_000 },
  reconnection: 30_000,
  /** How long an empty room stays in memory. With nothing on disk, unloading it ends its match. */
  emptyRoom: { stored: 60_000, unstored: HOUR, inEvent: 10_000 },
} as const;

/** The Colyseus lifecycle of one match and everyone who plays or watches it. Play is in `hosted`. */
export class CurlingRoom extends Room<{ state: CurlingState; metadata: RoomSummary }> {
  override state = new CurlingState();
  override autoDispose = false;
  hosted!: HostedMatch;
  private emptyTimer: Delayed | undefined;
  private stopTicking: (() => void) | undefined;

  /** Runs before matchmaking, which compares codes as raw text. */
  static override async onAuth(_token: string, options: { code: string }): Promise<boolean> {
    options.code = parse(joinOptions, options).code;
    return true;
  }

  override async onCreate(options: RoomOptions & { address?: string }): Promise<void> {
    const { code, settings } = parse(joinOptions, options);
    const { config, shares, load } = options.services;
    makeSteady(this);
    this.roomId = code;
    this.setTick();
    this.patchRate = null;

    const share = options.address ? shares.at(options.address) : OWN_SHARE;
    const hosted = (this.hosted = await loadMatch(this, options, { code, settings }, share).catch(
      failToJoin,
    ));
    const view = hosted.view();
    sync(this.state, toWire(view));
    this.metadata = hosted.summary(view);
    openInbox(this, (...message) => handle(hosted, ...message), config.rateLimits);

    this.clock.setInterval(
      () => {
        if (hosted.timed || hosted.attended) hosted.update();
        hosted.tell((part) => part.catchUp?.());
      },
      TIMING.update[hosted.timed ? "timed" : "untimed"],
    );
    this.setTick();
    this.stopTicking = keepTicking(this.clock);
    this.watchForEmpty();
    load.takePlace();
    log.info({ room: code, match: view.matchId, shot: view.shot }, "Room loaded");
  }

  /** While stones move, the simulation interval steps Rapier 120 times a second. Otherwise it idles. */
  setTick(tick?: () => void): void {
    if (tick) this.setTimestep(tick, TIMING.tick);
    else this.setTimestep(() => {}, this.hosted?.timed ? TIMING.update.timed : TIMING.idleTick);
  }

  override async onJoin(client: Client, options: Arriving): Promise<void> {
    const { hosted } = this;
    const { account, copy } = options;
    const arriving = { ...parse(joinOptions, { ...options, code: this.roomId }), account, copy };
    if (arriving.screen) return this.peopleChanged();
    hosted.tell((part) => part.arrived?.(client, arriving));
    await (hosted.seating.admit?.(client, arriving) ?? hosted.admit(client, arriving)).catch(
      failToJoin,
    );
    this.peopleChanged();
  }

  override onDrop(client: Client): void {
    const [member, since] = [memberOf(client), silentSince(client)];
    this.hosted.seats.drop(client.sessionId);
    if (member && since) this.hosted.tell((part) => part.wasCutOff?.(member, since));
    this.peopleChanged();
    // The promise rejects when time runs out, and `onLeave` follows.
    this.allowReconnection(client, TIMING.reconnection / 1000).catch(() => {});
  }

  override onReconnect(client: Client): void {
    if (memberOf(client)) this.hosted.seats.connect(client.sessionId, memberOf(client));
    this.peopleChanged();
  }

  override async onLeave(client: Client): Promise<void> {
    this.hosted.tell((part) => part.left?.(client));
    const backlog = backlogOf(client);
    if (backlog) await backlog;
    this.hosted.seats.leave(client.sessionId);
    this.peopleChanged();
  }

  override async onDispose(): Promise<void> {
    this.stopTicking?.();
    // A room whose match could not be loaded is disposed of too.
    if (!this.hosted) return;
    await this.hosted.close();
    log.info({ room: this.roomId }, "Room unloaded");
  }

  override onUncaughtException(error: Error, method: string): void {
    const cause = error.cause as Error | undefined;
    if (method === "setTimestep") return this.fail(cause);
    if (cause instanceof ServerError) log.warn({ room: this.roomId }, fromMatchmaking(cause).error);
    else logFailure(error.message, cause, { room: this.roomId, method });
  }

  /** Closes the room. A call without a `closeCode` always comes from the host. */
  override async disconnect(closeCode?: number): Promise<unknown> {
    if (closeCode === undefined)
      await Promise.all(this.hosted.parts.map((part) => part.closingByHost?.()));
    // Players who are disconnected here do not count as having left the match.
    if (this.hosted) this.hosted.closed = true;
    const closed = super.disconnect(closeCode);
    disposeNow(this);
    return closed;
  }

  /** Sends everyone away, so that the first to come back loads the match afresh. */
  reload(): void {
    if (this.hosted.closed) return;
    this.setTick();
    void this.disconnect(CloseCode.SERVER_SHUTDOWN);
  }

  /** Logs why the match in memory can no longer be trusted, and reloads it. */
  fail(cause: unknown): void {
    if (this.hosted.closed) return;
    const room = this.roomId;
    if (cause instanceof Superseded)
      log.warn({ room }, "Another process has written to this match");
    else logFailure("The room failed, and will be loaded again", cause, { room });
    this.reload();
  }

  /** Other processes call this, to answer the API. */
  recentEnd(matchId: string, end: number): EndRecord | undefined {
    return matchId === this.hosted.live.id ? this.hosted.recentEnd(end) : undefined;
  }

  /** Starts an event's game, which begins with nobody here. Other processes call this too. */
  async wake(): Promise<void> {
    await Promise.all(this.hosted.parts.map((part) => part.catchUp?.()));
    this.peopleChanged();
  }

  /** Renames a team for the host's page, which may be served by another process. */
  async renameTeam(team: Team, name: string): Promise<void> {
    this.peopleChanged();
    await this.hosted.live.act(undefined, ({ badges }) => ({
      type: "badge",
      team,
      badge: { ...badges[team], name },
    }));
  }

  private peopleChanged(): void {
    this.hosted.peopleChanged();
    if (!this.hosted.closed) this.watchForEmpty();
  }

  private watchForEmpty(): void {
    const { attended, services } = this.hosted;
    this.emptyTimer?.clear();
    this.autoDispose = false;
    if (attended) return;
    const kept = services.config.database.kind === "memory" ? "unstored" : "stored";
    this.emptyTimer = this.clock.setTimeout(
      () => {
        // Unlike `disconnect`, this waits for anyone who holds a seat reservation.
        if (this.hosted.busy) this.watchForEmpty();
        else this.autoDispose = true;
      },
      TIMING.emptyRoom[this.state.event ? "inEvent" : kept],
    );
  }
}
