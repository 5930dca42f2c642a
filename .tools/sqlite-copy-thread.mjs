// Loads the thread that copies a database from its source, as `sqlite-thread.mjs` does.
import { tsImport } from "tsx/esm/api";

await tsImport("../server/store/sqlite/copy-thread.ts", import.meta.url);
