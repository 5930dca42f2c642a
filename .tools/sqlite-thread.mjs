// Loads SQLite's thread from its source, for tests and `npm run dev`. tsx does not reach threads by itself.
import { tsImport } from "tsx/esm/api";

await tsImport("../server/store/sqlite/thread.ts", import.meta.url);
