import { execFileSync } from "node:child_process";
import { once } from "node:events";
import { join } from "node:path";
import { startLocalServer } from "../local-server.ts";
import { scratchDatabase } from "../scratch-database.ts";

/** Times are in ms, and sizes in bytes. */
export interface Sample {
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
  /** All its threads. It works on Linux alone. */
  holdToOneCore(): void;
  read(options?: { collect?: boolean; watchLoop?: boolean }): Promise<Sample>;
}

/** In a process of its own, where nothing of ours has touched Rapier. */
export const baseline = (): number =>
  Number(
    execFileSync(process.execPath, [...process.execArgv, join(import.meta.dirname, "baseline.ts")]),
  );

/** Has strace add so many ms to each sync. It stops the server for no other call, and is not its parent. */
const withSlowDisk = (ms: number): string[] =>
  `strace -D -f --seccomp-bpf -qq -o /dev/null -e trace=fsync,fdatasync -e signal=none -e inject=fsync,fdatasync:delay_exit=${1000 * ms}`.split(
    " ",
  );

/** Runs `work` against the built server, in a process of its own and with the default database. */
export async function withServer<T>(
  env: NodeJS.ProcessEnv,
  work: (server: MeasuredServer) => Promise<T>,
  syncDelay = 0,
): Promise<T> {
  const profile = process.env.PROFILE_DIR
    ? ["--cpu-prof", `--cpu-prof-dir=${process.env.PROFILE_DIR}`]
    : [];
  const flags = ["--expose-gc", "--import", new URL("probe.mjs", import.meta.url).href, ...profile];
  const { url, child, stop } = await startLocalServer(
    { DATABASE_URL: await scratchDatabase(), ...env },
    flags,
    syncDelay > 0 ? withSlowDisk(syncDelay) : [],
  );
  try {
    return await work({
      url,
      holdToOneCore() {
        if (process.platform === "linux")
          execFileSync("taskset", ["-a", "-c", "-p", "0", String(child.pid)]);
      },
      async read(options = {}) {
        child.send(options);
        return (await once(child, "message"))[0] as Sample;
      },
    });
  } finally {
    await stop();
  }
}
