#!/usr/bin/env node
/** The `hogline` command. It is built to `dist/server`, beside the pages in `dist/client`. */
import { join } from "node:path";
import { run } from "./command/run.ts";
import { builtPages } from "./http/pages.ts";

await run((config) => builtPages(join(import.meta.dirname, "../client"), config));
