import { Protocol } from "@colyseus/core";
import { WebSocketTransport } from "@colyseus/ws-transport";
import { HEARTBEAT_MS } from "../../shared/protocol/room.ts";
import { MAX_FRAME_BYTES } from "../process/limits.ts";

/** A socket that misses two of these pings in a row is closed. */
const PING_MS = 10_000;
const HEARTBEAT = Uint8Array.of(Protocol.PING);

/**
 * A page cannot see WebSocket pings, so it is also sent a byte that tells it the line is alive. One
 * round for all sockets costs far less than being woken by each page's own question.
 */
export class Transport extends WebSocketTransport {
  private readonly heartbeat = setInterval(() => {
    for (const socket of this.wss.clients) socket.send(HEARTBEAT);
  }, HEARTBEAT_MS).unref();

  constructor() {
    super({ noServer: true, maxPayload: MAX_FRAME_BYTES, pingInterval: PING_MS });
  }

  override shutdown(): void {
    clearInterval(this.heartbeat);
    super.shutdown();
  }
}
