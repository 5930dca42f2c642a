/** The way into a room for what clients send: limits first, then checks, then a handler. */
import type { Client, Room } from "@colyseus/core";
import type { WebSocket } from "ws";
import { kindOf, malformed, Refused, type Refusal } from "../../shared/problems.ts";
import { messages, parse, type Messages } from "../../shared/protocol/messages.ts";
import { MAX_BACKLOG, PER_SOCKET } from "../process/limits.ts";
import { refusals } from "../process/metrics.ts";

export type Handlers = {
  readonly [Type in keyof Messages]: (client: Client, message: Messages[Type]) => unknown;
};

const POLICY_VIOLATION = 1008;

/** A token bucket. */
class Allowance {
  private left: number = PER_SOCKET.burst;
  private at = performance.now();

  take(): boolean {
    const now = performance.now();
    this.left = Math.min(
      PER_SOCKET.burst,
      this.left + ((now - this.at) / 1000) * PER_SOCKET.perSecond,
    );
    this.at = now;
    if (this.left < 1) return false;
    this.left--;
    return true;
  }

  giveBack(): void {
    this.left++;
  }
}

/** Colyseus's own validation closes the socket on a bad message; this answers it instead. */
export function openInbox(room: Room, handlers: Handlers, limited: boolean): void {
  const allowances = new WeakMap<Client, Allowance>();
  if (limited) room.maxMessagesPerSecond = PER_SOCKET.flood;
  guardFrames(room);

  async function handle<Type extends keyof Messages>(
    client: Client,
    type: Type,
    payload: unknown,
  ): Promise<void> {
    const allowance = allowances.get(client) ?? new Allowance();
    allowances.set(client, allowance);
    if (limited && !allowance.take()) throw new Refused({ code: "tooManyMessages" });
    if (!Object.hasOwn(handlers, type)) throw malformed("There is no such message.");
    await handlers[type](client, parse(messages[type], payload) as Messages[Type]);
    // The ice sets the rate of throws that count, however high the time scale.
    if (type === "throw") allowance.giveBack();
  }

  async function receive(client: Client, type: string | number, payload: unknown): Promise<void> {
    try {
      await handle(client, type as keyof Messages, payload);
    } catch (error) {
      if (!(error instanceof Refused)) throw error;
      const { message, problem } = error;
      const reason = kindOf(problem);
      refusals.inc({ reason });
      client.send("refused", { reason, message, problem } satisfies Refusal);
    }
  }

  room.onMessage("*", receive);
}

/** Until a client acknowledges its join, Colyseus queues what it is sent, ahead of the socket. */
export function dropIfUnread(client: Client): void {
  const socket = client.ref as WebSocket;
  const queued = (client as { _enqueuedMessages?: unknown[] })["_enqueuedMessages"]?.length ?? 0;
  if (socket.bufferedAmount > MAX_BACKLOG.bytes || queued > MAX_BACKLOG.messages)
    socket.terminate();
}

/** Colyseus decodes a frame outside any `try`, where a malformed one would end the process. */
function guardFrames(room: Room): void {
  const decoder = room as unknown as { _onMessage(client: Client, frame: Buffer): void };
  const decode = decoder["_onMessage"].bind(room);
  decoder["_onMessage"] = (client, frame) => {
    dropIfUnread(client);
    // Colyseus counts frames by this, which an idle room moves on only now and then.
    if (Date.now() - room.clock.currentTime > 1000) room.clock.tick();
    try {
      decode(client, frame);
    } catch {
      (client.ref as WebSocket).close(POLICY_VIOLATION, "That is not a Colyseus message.");
    }
  };
}
