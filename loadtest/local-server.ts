import { spawn, type ChildProcess } from "node:child_process";
import { randomInt } from "node:crypto";
import { once } from "node:events";
import { createServer } from "node:net";
import { join } from "node:path";

interface LocalServer {
  readonly url: string;
  readonly child: ChildProcess;
  stop(signal?: NodeJS.Signals): Promise<void>;
}

const BIN = join(import.meta.dirname, "../dist/server/main.js");

/**
 * Starts the built server on loopback, in a process of its own that ends with this one. With
 * `nodeFlags`, what they load gets a channel to this process. A `wrapper` is a command that runs it.
 */
export async function startLocalServer(
  env: NodeJS.ProcessEnv = {},
  nodeFlags: string[] = [],
  wrapper: string[] = [],
): Promise<LocalServer> {
  const { PATH, SystemRoot, TIME_SCALE, LOG_LEVEL = "warn" } = process.env;
  const [program, ...args] = [...wrapper, process.execPath, ...nodeFlags, BIN];
  const child = spawn(program!, args, {
    env: {
      // Run from a host's shell, it must not touch their matches or join their cluster.
      PATH,
      SystemRoot,
      TIME_SCALE,
      LOG_LEVEL,
      DATABASE_URL: "memory",
      RATE_LIMITS: "off",
      HOST: "127.0.0.1",
      PORT: "0",
      ...env,
    },
    stdio: ["ignore", "pipe", "inherit", ...(nodeFlags.length > 0 ? ["ipc" as const] : [])],
  });
  const kill = (): boolean => child.kill("SIGKILL");
  process.on("exit", kill);
  const closed = once(child, "close").finally(() => process.off("exit", kill));

  const [greeting] = await Promise.race([once(child.stdout!, "data"), closed]);
  const url = /http:\S+/.exec(String(greeting))?.[0];
  if (!url) throw new Error("The server did not start.");
  return {
    url,
    child,
    async stop(signal) {
      child.kill(signal);
      await closed;
    },
  };
}

/** Below those that the system hands out by itself, any of which another socket might take before this one is used. */
const PORTS = [12_000, 32_000] as const;

export async function freePort(): Promise<number> {
  const port = randomInt(...PORTS);
  const probe = createServer().listen(port, "127.0.0.1");
  if (!(await once(probe, "listening").catch(() => false))) return freePort();
  await new Promise((resolve) => probe.close(resolve));
  return port;
}
