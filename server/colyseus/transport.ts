import type { IncomingMessage } from "node:http";
import { type Client, Protocol } from "@colyseus/core";
import { WebSocketTransport } from "@colyseus/ws-transport";
import type { WebSocket } from "ws";
import { HEARTBEAT_MS } from "../../shared/protocol/room.ts";
import { MAX_FRAME_BYTES } from "../process/limits.ts";
import type { Share, Shares } from "../process/share.ts";

/** A socket that misses two of these pings in a row is closed. */
const PING_MS = 10_000;
const HEARTBEAT = Uint8Array.of(Protocol.PING);

const sharesBySocket = new WeakMap<object, Share>();

const heardAt = new WeakMap<object, number>();

/** When a socket was last heard from, by `performance.now`, if it has missed a ping. */
export function silentSince(client: Client): number | undefined {
  const heard = heardAt.get(client.ref)!;
  return performance.now() - heard > 1.5 * PING_MS ? heard : undefined;
}

/** The share of the address that this client connects from. */
export const shareOf = (client: Client): Share => sharesBySocket.get(client.ref)!;

/**
 * A page cannot see WebSocket pings, so it is also sent a byte that tells it the line is alive. One
 * round for all sockets costs far less than being woken by each page's own question.
 */
export class Transport extends WebSocketTransport {
  private readonly heartbeat = setInterval(() => {
    for (const socket of this.wss.clients) socket.send(HEARTBEAT);
  }, HEARTBEAT_MS).unref();

  constructor(shares: Shares) {
    super({ noServer: true, maxPayload: MAX_FRAME_BYTES, pingInterval: PING_MS });
    this.wss.prependListener("connection", (socket: WebSocket, request: IncomingMessage) => {
      const share = shares.of(request);
      sharesBySocket.set(socket, share);
      heardAt.set(socket, performance.now());
      function count(): void {
        heardAt.set(socket, performance.now());
        if (socket.readyState === socket.OPEN && !share.allowances.take("frames"))
          socket.terminate();
      }
      socket.on("message", count).on("ping", count).on("pong", count);
    });
  }

  override shutdown(): void {
    clearInterval(this.heartbeat);
    super.shutdown();
  }
}
