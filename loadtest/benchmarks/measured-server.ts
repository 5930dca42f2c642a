import { execFileSync } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { startLocalServer } from "../local-server.ts";

/** Times are in ms, and sizes in bytes. */
export interface Reading {
  readonly cpu: number;
  readonly at: number;
  readonly rss: number;
  /** JavaScript's objects, with the buffers and WebAssembly memory that they hold. */
  readonly heap: number;
  /** At the 99th percentile, since the last reading. */
  readonly loopDelay: number;
}

export interface MeasuredServer {
  readonly url: string;
  read(options?: { collect?: boolean; watchLoop?: boolean }): Promise<Reading>;
}

/** In a process of its own, where nothing of ours has touched Rapier. */
export const baseline = (): number =>
  Number(
    execFileSync(process.execPath, [...process.execArgv, join(import.meta.dirname, "baseline.ts")]),
  );

/** Runs `work` against the built server, in a process of its own and with the default database. */
export async function withServer<T>(
  env: NodeJS.ProcessEnv,
  work: (server: MeasuredServer) => Promise<T>,
): Promise<T> {
  const folder = mkdtempSync(join(tmpdir(), "hogline-bench-"));
  const profile = process.env.PROFILE_DIR
    ? ["--cpu-prof", `--cpu-prof-dir=${process.env.PROFILE_DIR}`]
    : [];
  const flags = ["--expose-gc", "--import", new URL("probe.mjs", import.meta.url).href, ...profile];
  const { url, child, stop } = await startLocalServer(
    { DATABASE_URL: `file:${join(folder, "bench.db")}`, ...env },
    flags,
  );
  try {
    return await work({
      url,
      async read(options = {}) {
        child.send(options);
        return (await once(child, "message"))[0] as Reading;
      },
    });
  } finally {
    await stop();
    rmSync(folder, { recursive: true });
  }
}
