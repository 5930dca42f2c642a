/** Every use of what Colyseus keeps private. Each has a test, and they are why its version is pinned. */
import type { EventEmitter } from "node:events";
import { matchMaker, type Client, type IRoomCache, type Room } from "@colyseus/core";
import type { RedisPresence } from "@colyseus/redis-presence";
import type { Redis } from "ioredis";
import type { WebSocket } from "ws";
import { MAX_BACKLOG } from "../process/limits.ts";

interface Private {
  _events: EventEmitter;
  _listing: IRoomCache;
  _onMessage(client: Client, frame: Buffer): void;
  _enqueuedMessages?: unknown[];
  now(): number;
  pub: Redis;
  sub: Redis;
}
const inside = (object: unknown): Private => object as Private;

/** The methods behind the monitor's buttons. Without this list the monitor could call any method of a room. */
export const MONITOR_METHODS = [
  "broadcast",
  "disconnect",
  "_deleteStateProperty",
  "_editStateProperty",
  "_forceClientDisconnect",
  "_sendMessageToClient",
];

const POLICY_VIOLATION = 1008;

/**
 * Colyseus would put off disposal while anyone holds a reservation or may reconnect. By then the
 * code has a new room, whose listing that late disposal would remove.
 */
export const disposeNow = (room: Room): unknown => inside(room)["_events"].emit("dispose");

const steadyNow = (): number => performance.timeOrigin + performance.now();

/**
 * Makes a room's clock monotonic. By default it follows the system's time, which may be set forward or back.
 */
export function makeSteady({ clock }: Room): void {
  inside(clock).now = steadyNow;
  clock.currentTime = steadyNow();
}

export const localListing = (roomId: string): IRoomCache | undefined =>
  inside(matchMaker.getLocalRoomById(roomId))?.["_listing"];

export const connectionsOf = (presence: RedisPresence): Redis[] => [
  inside(presence).pub,
  inside(presence).sub,
];

/** Until a client acknowledges its join, Colyseus queues what it is sent, ahead of the socket. */
export function dropIfUnread(client: Client): void {
  const socket = client.ref as WebSocket;
  const queued = inside(client)["_enqueuedMessages"]?.length ?? 0;
  if (socket.bufferedAmount > MAX_BACKLOG.bytes || queued > MAX_BACKLOG.messages)
    socket.terminate();
}

/** Colyseus decodes a frame outside any `try`, where a malformed one would end the process. */
export function guardFrames(room: Room): void {
  const decode = inside(room)["_onMessage"].bind(room);
  inside(room)["_onMessage"] = (client, frame) => {
    dropIfUnread(client);
    // Colyseus counts frames by the room's clock, which an idle room advances only now and then.
    if (steadyNow() - room.clock.currentTime > 1000) room.clock.tick();
    try {
      decode(client, frame);
    } catch {
      (client.ref as WebSocket).close(POLICY_VIOLATION, "That is not a Colyseus message.");
    }
  };
}
