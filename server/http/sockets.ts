import { STATUS_CODES, type IncomingMessage } from "node:http";
import { SOCKETS_PER_ADDRESS } from "../process/limits.ts";
import type { Shares } from "../process/share.ts";

/** Decides whether a request may become a WebSocket, and answers it if not. */
export const socketGate =
  (shares: Shares) =>
  (request: IncomingMessage): boolean => {
    // Colyseus parses the address outside any `try`.
    if (!request.url?.startsWith("/")) return turnAway(request, 400, "The address is malformed.");
    const share = shares.of(request);
    if (share.limited && share.sockets >= SOCKETS_PER_ADDRESS)
      return turnAway(request, 429, "Too many open connections from your address.");
    share.sockets++;
    request.socket.once("close", () => share.sockets--);
    return true;
  };

function turnAway({ socket }: IncomingMessage, status: number, reason: string): false {
  socket.on("error", () => {});
  socket.end(
    `HTTP/1.1 ${status} ${STATUS_CODES[status]}\r\nConnection: close\r\n\r\n${reason}`,
    () => socket.destroy(),
  );
  return false;
}
