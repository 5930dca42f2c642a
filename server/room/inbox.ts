/** The way into a room for what clients send: limits first, then checks, then a handler. */
import type { Client, Room } from "@colyseus/core";
import type { TokenBucket } from "limiter";
import { kindOf, malformed, Refused, type Refusal } from "../../shared/problems.ts";
import { messages, parse, type Messages } from "../../shared/protocol/messages.ts";
import { guardFrames } from "../colyseus/internals.ts";
import { shareOf } from "../colyseus/transport.ts";
import { PER_SOCKET, SWEEPS_SENT } from "../process/limits.ts";
import { refusals } from "../process/metrics.ts";
import { fullBucket, type Share } from "../process/share.ts";

export type Handler = (client: Client, type: keyof Messages, message: unknown) => Promise<void>;

/** These store nothing and cost little, so they wait only for the same socket's earlier messages. */
const TALK = new Set<string>(["aim", "say"]);
const SEATING = new Set<string>(["sit", "ask", "name"]);
const TOO_MANY = { code: "tooManyMessages" } as const;

interface Sender {
  readonly allowance: TokenBucket;
  readonly sweeps: TokenBucket;
  /** Of its messages, how many wait for a turn, and the latest. */
  waiting: number;
  latest?: Promise<void>;
  /** While a change of its seat or name is being stored. */
  seating?: Promise<void>;
}

const senders = new WeakMap<Client, Sender>();

/** While some of a client's messages wait for a turn: resolves when those have been dealt with. */
export function backlogOf(client: Client): Promise<void> | undefined {
  const sender = senders.get(client);
  return sender?.waiting ? sender.latest!.catch(() => {}) : undefined;
}

export function refuse(client: Client, { message, problem }: Refused): void {
  const reason = kindOf(problem);
  refusals.inc({ reason });
  client.send("refused", { reason, message, problem } satisfies Refusal);
}

function afford(share: Share, type: string, work: () => Promise<void>): Promise<void> {
  if (share.crowded) throw new Refused(TOO_MANY);
  if (type === "throw") return share.affordThrow(work);
  if (TALK.has(type)) return share.afford(["talk"], TOO_MANY, work);
  return share.afford(type === "rematch" ? ["changes", "rematches"] : ["changes"], TOO_MANY, work);
}

/** Colyseus's own validation closes the socket on a bad message; this answers it instead. */
export function openInbox(room: Room, handler: Handler, limited: boolean): void {
  if (limited) room.maxMessagesPerSecond = PER_SOCKET.flood;
  guardFrames(room);

  async function handle(client: Client, type: keyof Messages, payload: unknown): Promise<void> {
    const share = shareOf(client);
    const sender = senders.get(client) ?? {
      allowance: fullBucket(PER_SOCKET.burst, PER_SOCKET.perSecond),
      sweeps: fullBucket(SWEEPS_SENT.burst, SWEEPS_SENT.perSecond),
      waiting: 0,
    };
    senders.set(client, sender);
    if (type === "sweep") {
      if (limited && !sender.sweeps.tryRemoveTokens(1)) return;
      return share.spend(() => handler(client, type, parse(messages.sweep, payload)));
    }
    if (limited && !sender.allowance.tryRemoveTokens(1)) throw new Refused(TOO_MANY);
    if (!Object.hasOwn(messages, type)) throw malformed("There is no such message.");

    await afford(share, type, () => {
      const message = share.spend(() => parse(messages[type], payload));
      const atOnce = TALK.has(type) && sender.waiting === 0;
      sender.waiting++;
      const act = async (): Promise<void> => {
        // A seat is stored before it is given, and what follows it counts from that seat.
        while (sender.seating) await sender.seating;
        const handled = handler(client, type, message);
        if (!SEATING.has(type)) return (sender.waiting--, handled);
        const done = (): void => void (sender.waiting--, (sender.seating = undefined));
        sender.seating = handled.then(done, done);
        return handled;
      };
      return (sender.latest = atOnce ? share.spend(act) : share.soon(act));
    });
    // The ice sets the rate of throws that count, however high the time scale.
    if (type === "throw") sender.allowance.content++;
  }

  async function receive(client: Client, type: string | number, payload: unknown): Promise<void> {
    try {
      await handle(client, type as keyof Messages, payload);
    } catch (error) {
      if (!(error instanceof Refused)) throw error;
      refuse(client, error);
    }
  }

  room.onMessage("*", receive);
}
