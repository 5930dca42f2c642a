import { Room, type Client, type Delayed } from "@colyseus/core";
import { STEP } from "../../shared/ice.ts";
import { playsFor, type Messages, type ThrowMessage } from "../../shared/protocol.ts";
import type { Action, MatchRecord, Path } from "../../shared/record.ts";
import { advance, objection, replay, type Match } from "../../shared/rules/match.ts";
import { CurlingState } from "../../shared/state.ts";
import { otherTeam } from "../../shared/stones.ts";
import { log } from "../log.ts";
import { newMatchRecord } from "../new-match.ts";
import { joinOptions, messages, parse } from "./inputs.ts";
import { LiveThrow } from "./live-throw.ts";
import { publishMatch, publishMotion } from "./publish.ts";
import { Refused } from "./refused.ts";
import { Seats, type Member } from "./seats.ts";
import { summarise, type RoomSummary } from "./summary.ts";

export interface LiveMatch {
  readonly record: MatchRecord;
  /** The paths so far of a throw that is under way. */
  livePaths(): Path[];
}

export interface RoomServices {
  readonly timeScale: number;
  /** By match id, for the HTTP API. */
  readonly matches: Map<string, LiveMatch>;
}

/** In ms. */
const TIMING = {
  tick: 1000 * STEP,
  /** With no tick at all, the room's clock would stop. */
  idleTick: 1000,
  /** Just under three ticks, which gives 40 Hz while stones move. */
  patch: 23,
  reconnection: 30_000,
  emptyRoom: 3_600_000,
} as const;

/** One match, and everyone who plays or watches it. */
export class CurlingRoom
  extends Room<{ state: CurlingState; metadata: RoomSummary }>
  implements LiveMatch
{
  override state = new CurlingState();
  override autoDispose = false;
  record!: MatchRecord;

  private services!: RoomServices;
  private match!: Match;
  private readonly seats = new Seats(this.state.players);
  private live: LiveThrow | undefined;
  private pendingPatch: NodeJS.Timeout | undefined;
  private emptyTimer: Delayed | undefined;

  /** Runs before matchmaking, which compares codes as raw text. */
  static override async onAuth(_token: string, options: { code: string }): Promise<boolean> {
    options.code = parse(joinOptions, options).code;
    return true;
  }

  override onCreate(options: { code?: string; services: RoomServices }): void {
    const { code, settings } = parse(joinOptions, options);
    this.roomId = code;
    this.services = options.services;
    this.record = newMatchRecord(settings);
    this.match = replay(this.record);
    this.services.matches.set(this.record.id, this);

    this.state.assign({ code, matchId: this.record.id, clock: 0 });
    publishMatch(this.state, this.match);
    this.metadata = summarise(this.state);

    this.on("sit", (member, { seat }) => this.sit(member, seat));
    this.on("throw", (member, message) => this.throwStone(member, message));
    this.onMessage("*", (client) => {
      client.send("refused", { reason: "invalid", message: "There is no such message." });
    });

    this.idle();
    // Patches are sent when something changes, so that a quiet room has no patch timer.
    this.patchRate = null;
    this.watchForEmpty();
  }

  override onJoin(client: Client, options: object): void {
    this.seats.join(client.sessionId, parse(joinOptions, { ...options, code: this.roomId }));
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
    this.seats.connect(client.sessionId, client.userData as Member);
    this.peopleChanged();
  }

  override onLeave(client: Client): void {
    this.seats.leave(client.sessionId);
    this.peopleChanged();
  }

  override onDispose(): void {
    clearTimeout(this.pendingPatch);
    this.live?.slide.free();
    this.live = undefined;
    if (this.record) this.services.matches.delete(this.record.id);
  }

  override onUncaughtException(error: Error, method: string): void {
    log.error({ room: this.roomId, method, stack: (error.cause as Error)?.stack }, error.message);
  }

  livePaths(): Path[] {
    return this.live?.slide.paths() ?? [];
  }

  /** Colyseus's own validation closes the socket on a bad message; this answers it instead. */
  private on<Type extends keyof Messages>(
    type: Type,
    handle: (member: Member, message: Messages[Type]) => void,
  ): void {
    this.onMessage(type, (client, payload: unknown) => {
      try {
        handle(client.userData as Member, parse(messages[type], payload));
      } catch (error) {
        if (!(error instanceof Refused)) throw error;
        client.send("refused", error.refusal);
      }
    });
  }

  private sit(member: Member, seat: Member["seat"]): void {
    this.seats.sit(member, seat);
    this.patchSoon();
  }

  private throwStone(member: Member, { matchId, shot, ...call }: ThrowMessage): void {
    if (matchId !== undefined && matchId !== this.record.id) {
      throw new Refused({ reason: "stale", message: "That throw was for another match." });
    }
    const { turnTeam } = this.match;
    const team = playsFor(member.seat, turnTeam) ? turnTeam : otherTeam(turnTeam);
    this.act({ type: "throw", shot, team, by: member.name, call });
    this.slide();
  }

  private act(action: Action): void {
    const refusal = objection(this.match, action);
    if (refusal) throw new Refused(refusal);
    this.match = advance(this.match, action);
    this.record = { ...this.record, actions: [...this.record.actions, action] };
    publishMatch(this.state, this.match);
  }

  private slide(): void {
    const live = (this.live = new LiveThrow(this.match, this.services.timeScale));
    const releasedAt = performance.now();
    let patchedAt = 0;
    const sendFrame = (): void => {
      publishMotion(this.state, live);
      this.broadcastPatch();
    };

    sendFrame();
    this.setTimestep(() => {
      const elapsed = performance.now() - releasedAt;
      while (live.runUntil(elapsed)) sendFrame();
      if (!live.slide.moving) return this.rest(live);
      if (elapsed - patchedAt < TIMING.patch) return;
      patchedAt = elapsed;
      sendFrame();
    }, TIMING.tick);
  }

  private rest(live: LiveThrow): void {
    this.idle();
    this.live = undefined;
    const outcome = live.slide.outcome();
    live.slide.free();
    this.state.clock = Math.round(live.clock);
    this.act({ type: "rest", outcome });
    this.patchNow();
  }

  private idle(): void {
    this.setTimestep(() => {}, TIMING.idleTick);
  }

  private peopleChanged(): void {
    this.watchForEmpty();
    this.patchSoon();
  }

  private watchForEmpty(): void {
    this.emptyTimer?.clear();
    this.autoDispose = false;
    if (this.clients.length > 0) return;
    // Unlike `disconnect`, this waits for anyone who holds a seat reservation.
    this.emptyTimer = this.clock.setTimeout(() => (this.autoDispose = true), TIMING.emptyRoom);
  }

  /** A crowd arriving together costs one patch, not one each. */
  private patchSoon(): void {
    this.pendingPatch ??= setTimeout(() => this.patchNow(), TIMING.patch);
  }

  private patchNow(): void {
    clearTimeout(this.pendingPatch);
    this.pendingPatch = undefined;
    this.broadcastPatch();
    void this.setMetadata(summarise(this.state));
  }
}
