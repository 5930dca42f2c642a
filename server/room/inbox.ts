/** The way into a room for what clients send: limits first, then checks, then a handler. */
import type { Client, Room } from "@colyseus/core";
import { TokenBucket } from "limiter";
import { kindOf, malformed, Refused, type Refusal } from "../../shared/problems.ts";
import { messages, parse, type Messages } from "../../shared/protocol/messages.ts";
import { guardFrames } from "../colyseus/internals.ts";
import { PER_SOCKET } from "../process/limits.ts";
import { refusals } from "../process/metrics.ts";

export type Handler = (client: Client, type: keyof Messages, message: unknown) => Promise<void>;

function fullAllowance(): TokenBucket {
  const { burst, perSecond } = PER_SOCKET;
  const bucket = new TokenBucket({
    bucketSize: burst,
    tokensPerInterval: perSecond,
    interval: "second",
  });
  return Object.assign(bucket, { content: burst });
}

/** Colyseus's own validation closes the socket on a bad message; this answers it instead. */
export function openInbox(room: Room, handler: Handler, limited: boolean): void {
  const allowances = new WeakMap<Client, TokenBucket>();
  if (limited) room.maxMessagesPerSecond = PER_SOCKET.flood;
  guardFrames(room);

  async function handle(client: Client, type: keyof Messages, payload: unknown): Promise<void> {
    const allowance = allowances.get(client) ?? fullAllowance();
    allowances.set(client, allowance);
    if (limited && !allowance.tryRemoveTokens(1)) throw new Refused({ code: "tooManyMessages" });
    if (!Object.hasOwn(messages, type)) throw malformed("There is no such message.");
    await handler(client, type, parse(messages[type], payload));
    // The ice sets the rate of throws that count, however high the time scale.
    if (type === "throw") allowance.content++;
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
