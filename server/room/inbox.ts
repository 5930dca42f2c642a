/** The way into a room for what clients send: limits first, then checks, then a handler. */
import type { Client, Room } from "@colyseus/core";
import { Bucket } from "../../shared/bucket.ts";
import { malformed, refusalFor, Refused } from "../../shared/problems.ts";
import { messages, type Messages, parse } from "../../shared/protocol/messages.ts";
import { guardFrames } from "../colyseus/internals.ts";
import { shareOf } from "../colyseus/transport.ts";
import { PER_SOCKET, SWEEPS_SENT } from "../process/limits.ts";
import { refusals } from "../process/metrics.ts";
import type { Share } from "../process/share.ts";

type Handler = (client: Client, type: keyof Messages, message: unknown) => Promise<void>;

/** These store nothing and cost little, so they wait only for the same socket's earlier messages. */
const TALK = new Set<string>(["aim", "say"]);
const SEATING = new Set<string>(["sit", "ask", "name"]);
const TOO_MANY = { code: "tooManyMessages" } as const;

interface Sender {
  readonly allowance: Bucket;
  readonly sweeps: Bucket;
  /** How many of the sender's messages are waiting for a turn. `latest` is the newest of them. */
  waiting: number;
  latest?: Promise<void>;
  /** Set while a change of the sender's seat or name is being stored. */
  seating?: Promise<void>;
}

const senders = new WeakMap<Client, Sender>();

/** Resolves once a client's waiting messages have been handled. Undefined if none is waiting. */
export function backlogOf(client: Client): Promise<void> | undefined {
  const sender = senders.get(client);
  return sender?.waiting ? sender.latest!.catch(() => {}) : undefined;
}

/** `request` is the type of the message that is refused, if the client asked for anything. */
export function refuse(client: Client, refused: Refused, request?: string): void {
  const refusal = refusalFor(refused, request);
  refusals.inc({ reason: refusal.reason });
  client.send("refused", refusal);
}

function afford(share: Share, type: string, work: () => Promise<void>): Promise<void> {
  if (share.thread.crowded) throw new Refused(TOO_MANY);
  if (type === "throw") return share.affordThrow(work);
  if (TALK.has(type)) return share.allowances.afford(["talk"], TOO_MANY, work);
  return share.allowances.afford(
    type === "rematch" ? ["changes", "rematches"] : ["changes"],
    TOO_MANY,
    work,
  );
}

/** Colyseus's own validation closes the socket on a bad message; this answers it instead. */
export function openInbox(room: Room, handler: Handler, limited: boolean): void {
  if (limited) room.maxMessagesPerSecond = PER_SOCKET.flood;
  guardFrames(room);

  async function handle(client: Client, type: keyof Messages, payload: unknown): Promise<void> {
    const share = shareOf(client);
    const sender = senders.get(client) ?? {
      allowance: new Bucket(PER_SOCKET),
      sweeps: new Bucket(SWEEPS_SENT),
      waiting: 0,
    };
    senders.set(client, sender);
    if (type === "sweep") {
      if (limited && !sender.sweeps.take()) return;
      return share.thread.spend(() => handler(client, type, parse(messages.sweep, payload)));
    }
    if (limited && !sender.allowance.take()) throw new Refused(TOO_MANY);
    if (!Object.hasOwn(messages, type)) throw malformed("There is no such message.");

    await afford(share, type, () => {
      const message = share.thread.spend(() => parse(messages[type], payload));
      const atOnce = TALK.has(type) && sender.waiting === 0;
      sender.waiting++;
      const act = async (): Promise<void> => {
        // A seat is stored before it is given, so later messages wait and then act from the new seat.
        while (sender.seating) await sender.seating;
        const handled = handler(client, type, message);
        if (!SEATING.has(type)) return (sender.waiting--, handled);
        const done = (): void => void (sender.waiting--, (sender.seating = undefined));
        sender.seating = handled.then(done, done);
        return handled;
      };
      return (sender.latest = atOnce ? share.thread.spend(act) : share.thread.soon(act));
    });
    // An accepted throw is refunded, since the ice already limits their rate at any time scale.
    if (type === "throw") sender.allowance.owe(-1);
  }

  async function receive(client: Client, type: string | number, payload: unknown): Promise<void> {
    try {
      await handle(client, type as keyof Messages, payload);
    } catch (error) {
      if (!(error instanceof Refused)) throw error;
      refuse(client, error, Object.hasOwn(messages, type) ? String(type) : undefined);
    }
  }

  room.onMessage("*", receive);
}
