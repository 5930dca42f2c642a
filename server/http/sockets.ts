import { STATUS_CODES, type IncomingMessage } from "node:http";
import { ipKeyGenerator } from "express-rate-limit";
import proxyAddress from "proxy-addr";
import type { Config } from "../process/config.ts";
import { SOCKETS_PER_ADDRESS } from "../process/limits.ts";

/** Decides whether a request may become a WebSocket, and answers it if not. */
export function socketGate(config: Config): (request: IncomingMessage) => boolean {
  const open = new Map<string, number>();
  function count(address: string, change: number): void {
    const sockets = (open.get(address) ?? 0) + change;
    if (sockets > 0) open.set(address, sockets);
    else open.delete(address);
  }

  return (request) => {
    // Colyseus parses the address outside any `try`.
    if (!request.url?.startsWith("/")) return turnAway(request, 400, "The address is malformed.");
    if (!config.rateLimits) return true;

    const address = ipKeyGenerator(proxyAddress(request, config.trustProxy) ?? "");
    if ((open.get(address) ?? 0) >= SOCKETS_PER_ADDRESS) {
      return turnAway(request, 429, "Too many open connections from your address.");
    }
    count(address, 1);
    request.socket.once("close", () => count(address, -1));
    return true;
  };
}

function turnAway({ socket }: IncomingMessage, status: number, reason: string): false {
  socket.on("error", () => {});
  socket.end(
    `HTTP/1.1 ${status} ${STATUS_CODES[status]}\r\nConnection: close\r\n\r\n${reason}`,
    () => socket.destroy(),
  );
  return false;
}
