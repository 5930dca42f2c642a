/**
 * Keeps the page in its room. The SDK's own reconnection gives up in a room's first seconds, after
 * a minute and after a restart, and re-sends old messages. Joining again by code and device secret
 * covers every case, so that is the only way used.
 */
import { Client, type Room } from "@colyseus/sdk";
import { signal } from "@preact/signals";
import type { Problem, Refusal } from "../../shared/problems.ts";
import type { Failure } from "../../shared/protocol/api.ts";
import { onEveryFrame } from "../../shared/protocol/frames.ts";
import type { JoinOptions, Messages } from "../../shared/protocol/messages.ts";
import { fromWire } from "../../shared/protocol/room-view.ts";
import { HEARTBEAT_MS, ROOM_NAME } from "../../shared/protocol/room.ts";
import type { CurlingState } from "../../shared/protocol/state.ts";
import type { EndRecord } from "../../shared/record/timeline.ts";
import { siteUrl } from "../device/address.ts";
import { ask } from "../device/api.ts";
import { askForSeat, JOIN_PATIENCE } from "../device/joining.ts";
import { noteBuild } from "../device/updates.ts";
import { explain, text } from "../strings/text.ts";
import type { Connection, MatchListener } from "./connection.ts";
import { snapshotOf } from "./snapshot.ts";

/** In ms. */
const TIMING = {
  look: 500,
  quiet: HEARTBEAT_MS + 1000,
  answer: 3000,
  join: JOIN_PATIENCE,
  firstRetry: 250,
  lastRetry: 3000,
  blocked: 4000,
  afterRefusal: 20_000,
} as const;

type CurlingClientRoom = Room<unknown, CurlingState>;

export class SocketConnection implements Connection {
  readonly status = signal<"connecting" | "online" | "reconnecting" | "refused">("connecting");
  readonly problem = signal<string | undefined>(undefined);
  readonly refusal = signal<Problem | undefined>(undefined);
  readonly unreachable = signal(false);

  private readonly client: Client;
  private room: CurlingClientRoom | undefined;
  /** Counts attempts, so that an abandoned attempt is recognised if it completes after all. */
  private attempt = 0;
  private retryDelay: number = TIMING.firstRetry;
  private timer: ReturnType<typeof setTimeout> | undefined;
  /** When the server first gave a seat that no socket has yet taken up. */
  private seatedAt: number | undefined;
  private heardAt = 0;
  private askedAt: number | undefined;
  private readonly closing = new AbortController();

  constructor(
    private readonly options: () => JoinOptions,
    private readonly listener: MatchListener,
  ) {
    this.client = new Client(siteUrl(), { fetchFn: (url, init) => this.askForSeat(url, init) });
    const probing = setInterval(() => this.probe(), TIMING.look);
    const untilClosed = { signal: this.closing.signal };
    this.closing.signal.addEventListener("abort", () => clearInterval(probing));
    // A page that the browser keeps for Back would keep its socket, and seem to be here.
    addEventListener("pagehide", () => this.leave(), untilClosed);
    addEventListener("pageshow", ({ persisted }) => persisted && this.wake(), untilClosed);
    addEventListener("online", () => this.wake(), untilClosed);
    document.addEventListener(
      "visibilitychange",
      () => document.hidden || this.wake(),
      untilClosed,
    );
    void this.join();
  }

  send<Type extends keyof Messages>(type: Type, message: Messages[Type]): boolean {
    if (this.status.value !== "online" || !this.room?.connection.isOpen) return false;
    this.room.send(type, message);
    return true;
  }

  end(matchId: string, end: number, from: number): Promise<EndRecord> {
    return ask(`matches/${matchId}/ends/${end}?from=${from}&room=${this.options().code}`);
  }

  close(): void {
    this.closing.abort();
    this.leave();
  }

  private async join(): Promise<void> {
    const attempt = ++this.attempt;
    clearTimeout(this.timer);
    this.timer = setTimeout(() => this.retry(), TIMING.join);
    try {
      const room = await this.client.joinOrCreate<CurlingState>(ROOM_NAME, this.options());
      room.reconnection.enabled = false;
      if (attempt === this.attempt) this.enter(room);
      else room.connection.close();
    } catch {
      if (attempt === this.attempt) this.retry();
    }
  }

  /** Reads the answer itself, since the SDK's errors do not tell the server's refusal from a proxy's page. */
  private async askForSeat(url: RequestInfo | URL, init?: RequestInit): Promise<Response> {
    const response = await askForSeat(url, init).catch((error: unknown) => {
      this.unreachable.value = true;
      throw error;
    });
    noteBuild(response);
    const body = (await response
      .clone()
      .json()
      .catch(() => null)) as Partial<Failure> | null;
    this.unreachable.value = !response.ok && !body?.problem;
    // The server can be reached, and yet no socket to it opens.
    this.seatedAt = response.ok ? (this.seatedAt ?? performance.now()) : undefined;
    const blocked = performance.now() - (this.seatedAt ?? Infinity) > TIMING.blocked;
    this.refusal.value = body?.problem;
    const refusal = body?.problem && explain(body.problem);
    this.problem.value = refusal || (blocked ? text.connection.noSocket : undefined);
    // Asking again will not mend a bad link, a ban or a damaged record.
    if (this.problem.value && [400, 403, 500].includes(response.status))
      this.status.value = "refused";
    return response;
  }

  private enter(room: CurlingClientRoom): void {
    this.room = room;
    const hear = (): void => {
      if (room !== this.room) return;
      this.heardAt = performance.now();
      this.askedAt = undefined;
    };
    hear();
    onEveryFrame(room, hear);
    room.onLeave(() => this.retry());
    room.onMessage("refused", (refusal: Refusal) => this.listener.onRefusal(refusal));
    room.onStateChange((state) => {
      clearTimeout(this.timer);
      this.retryDelay = TIMING.firstRetry;
      this.seatedAt = undefined;
      this.problem.value = undefined;
      this.status.value = "online";
      this.listener.onState(snapshotOf(fromWire(state.toJSON()), room.sessionId));
    });
  }

  private leave(): void {
    this.attempt++;
    clearTimeout(this.timer);
    this.room?.removeAllListeners();
    this.room?.connection.close();
    this.room = undefined;
    if (this.status.value === "online") this.status.value = "reconnecting";
  }

  private retry(): void {
    this.leave();
    if (this.status.value === "refused") this.retryDelay = TIMING.afterRefusal;

    // The delay is partly random, so that a club's phones do not all reconnect at once.
    this.timer = setTimeout(() => void this.join(), this.retryDelay * (0.5 + Math.random() / 2));
    this.retryDelay = Math.min(2 * this.retryDelay, TIMING.lastRetry);
  }

  /** Pings a quiet room, and rejoins if there is no answer. A phone's dead socket may never close. */
  private probe(): void {
    if (!this.room || performance.now() - this.heardAt < TIMING.quiet) return;
    if (this.askedAt === undefined) {
      this.askedAt = performance.now();
      this.room.ping(() => {});
    } else if (performance.now() - this.askedAt > TIMING.answer) this.retry();
  }

  private wake(): void {
    // The page's clock stands still while the phone sleeps.
    this.heardAt = -Infinity;
    if (this.room) this.probe();
    else void this.join();
  }
}
