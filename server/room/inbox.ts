/** The way into a room for what clients send: limits first, then checks, then a handler. */
import type { Client, Room } from "@colyseus/core";
import { kindOf, malformed, Refused, type Refusal } from "../../shared/problems.ts";
import { messages, parse, type Messages } from "../../shared/protocol/messages.ts";
import { guardFrames } from "../colyseus/internals.ts";
import { PER_SOCKET } from "../process/limits.ts";
import { refusals } from "../process/metrics.ts";

export type Handler = (client: Client, type: keyof Messages, message: unknown) => Promise<void>;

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
export function openInbox(room: Room, handler: Handler, limited: boolean): void {
  const allowances = new WeakMap<Client, Allowance>();
  if (limited) room.maxMessagesPerSecond = PER_SOCKET.flood;
  guardFrames(room);

  async function handle(client: Client, type: keyof Messages, payload: unknown): Promise<void> {
    const allowance = allowances.get(client) ?? new Allowance();
    allowances.set(client, allowance);
    if (limited && !allowance.take()) throw new Refused({ code: "tooManyMessages" });
    if (!Object.hasOwn(messages, type)) throw malformed("There is no such message.");
    await handler(client, type, parse(messages[type], payload));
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
