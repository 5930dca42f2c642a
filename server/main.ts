#!/usr/bin/env node
/** The `hogline` command. It is built to `dist/server`, beside the pages in `dist/client`. */
import { join } from "node:path";
import { builtPages } from "./http/pages.ts";
import { run } from "./run.ts";

await run(builtPages(join(import.meta.dirname, "../client")));
