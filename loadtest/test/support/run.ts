import { execFile } from "node:child_process";
import { join } from "node:path";
import { promisify } from "node:util";
import { tempFolder } from "../../../server/test/support/programs.ts";

export const HOSTS_DATABASE = join(tempFolder(), "live.db");

/** As in a host's shell, which names their own database and cluster. */
const env = {
  ...process.env,
  DATABASE_URL: `file:${HOSTS_DATABASE}`,
  REDIS_URL: "redis://127.0.0.1:1",
  KEEP_DAYS: "1",
  TIME_SCALE: "200",
};

/** Runs a command from its source. If it fails, the error has all that it printed. */
export const run = (...args) =>
  promisify(execFile)(process.execPath, ["--import", "tsx", ...args], { env }).catch((error) => {
    throw new Error(error.message + error.stdout);
  });
