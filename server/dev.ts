/** `npm run dev`: Vite serves and reloads the page, and tsx restarts this process. */
import { createServer } from "vite";
import { run } from "./run.ts";

const vite = await createServer({ server: { middlewareMode: true } });
await run(() => (request, response, next) => {
  // Vite reloads through inline scripts and a socket of its own.
  response.removeHeader("Content-Security-Policy");
  vite.middlewares(request, response, next);
});
