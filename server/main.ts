#!/usr/bin/env node
/** The `hogline` command. It is built to `dist/server`, beside the pages in `dist/client`. */
import { join } from "node:path";
import { requireKnownNode } from "../.tools/node-version.mjs";

requireKnownNode();
// Import these only now, since a Node that is too old would fail on loading them.
const { run } = await import("./command/run.ts");
const { builtPages } = await import("./pages/pages.ts");

await run((config) => builtPages(join(import.meta.dirname, "../client"), config));
