/** `npm run dev`: Vite serves and reloads the page, and tsx restarts this process. */
import { createServer, type IncomingMessage } from "node:http";
import { join } from "node:path";
import { createServer as createVite } from "vite";
import { run } from "./command/run.ts";

const SHARED = join(import.meta.dirname, "../shared/**");

/** Never listens. It is handed Vite's sockets, so that a page reloads only once the game is up. */
const reloads = createServer();

const vite = await createVite({
  // A change to `shared` restarts the process, and the page reloads when that is done.
  server: { middlewareMode: true, ws: { server: reloads }, watch: { ignored: [SHARED] } },
});
const game = await run(() => (request, response, next) => {
  // Vite reloads through inline scripts.
  response.removeHeader("Content-Security-Policy");
  vite.middlewares(request, response, next);
});

const http = game?.transport.server;
const [toRoom] = http?.listeners("upgrade") ?? [];
http?.removeAllListeners("upgrade").on("upgrade", (request: IncomingMessage, ...rest) => {
  const forVite = request.headers["sec-websocket-protocol"]?.startsWith("vite-");
  if (forVite) reloads.emit("upgrade", request, ...rest);
  else toRoom!(request, ...rest);
});
