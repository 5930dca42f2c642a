/** `npm run dev`: Vite serves and reloads the page, and tsx restarts this process. */
import { readFile } from "node:fs/promises";
import { createServer, type IncomingMessage } from "node:http";
import { join } from "node:path";
import { Router, type RequestHandler } from "express";
import { createServer as createVite } from "vite";
import { run } from "./command/run.ts";
import { withSite } from "./http/site.ts";
import { settingsForDevelopment, type Config } from "./process/config.ts";

const inCheckout = (path: string): string => join(import.meta.dirname, "..", path);

/**
 * A server that never listens. It is handed Vite's sockets, so that a page reloads only once the game is up.
 */
const reloads = createServer();

const vite = await createVite({
  appType: "custom",
  server: {
    middlewareMode: true,
    ws: { server: reloads },
    // A change to `shared` restarts the process, and the page reloads when that is done.
    watch: { ignored: [inCheckout("shared/**")] },
    // Left alone, Vite would serve the whole checkout, databases and all.
    fs: { allow: ["client", "shared", "node_modules", ".tools/phaser-math.cjs"].map(inCheckout) },
  },
});

const pages = (config: Config): RequestHandler =>
  Router()
    .use((_request, response, next) => {
      // Vite reloads through inline scripts.
      response.removeHeader("Content-Security-Policy");
      next();
    })
    // Block this route, which would let anyone on the network start the developer's editor.
    .use("/__open-in-editor", (_request, _response, next) => next("router"))
    .use(vite.middlewares)
    .get("/", async (request, response) => {
      const source = await readFile(inCheckout("client/index.html"), "utf8");
      const page = await vite.transformIndexHtml("/index.html", source);
      response.type("html").send(withSite(page, request, config));
    });

const game = await run(pages, settingsForDevelopment(process.env));

const http = game?.transport.server;
const [toRoom] = http?.listeners("upgrade") ?? [];
http?.removeAllListeners("upgrade").on("upgrade", (request: IncomingMessage, ...rest) => {
  const forVite = request.headers["sec-websocket-protocol"]?.startsWith("vite-");
  if (forVite) reloads.emit("upgrade", request, ...rest);
  else toRoom!(request, ...rest);
});
