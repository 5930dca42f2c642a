/** `npm run dev`: Vite serves and reloads the page, and tsx restarts this process. */
import { createServer } from "vite";
import { run } from "./run.ts";

const vite = await createServer({ server: { middlewareMode: true } });
await run(vite.middlewares);
