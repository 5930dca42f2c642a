/** Gives a server in this process SQLite's thread as built, which starts ten times sooner than its source. */
import { syncBuiltinESMExports } from "node:module";
import threads from "node:worker_threads";

const BUILT = new URL("../../../dist/server/sqlite-thread.js", import.meta.url);

threads.Worker = class extends threads.Worker {
  constructor(file, options) {
    super(String(file).endsWith("/sqlite-thread.mjs") ? BUILT : file, options);
  }
};
syncBuiltinESMExports();
