import { spawn, type ChildProcess } from "node:child_process";
import { once } from "node:events";
import { createServer, type AddressInfo } from "node:net";
import { join } from "node:path";

export interface LocalServer {
  readonly url: string;
  readonly child: ChildProcess;
  stop(signal?: NodeJS.Signals): Promise<void>;
}

const BIN = join(import.meta.dirname, "../dist/server/main.js");

/**
 * Starts the built server on loopback, in a process of its own that ends with this one. With
 * `nodeFlags`, what they load gets a channel to this process.
 */
export async function startLocalServer(
  env: NodeJS.ProcessEnv = {},
  nodeFlags: string[] = [],
): Promise<LocalServer> {
  const child = spawn(process.execPath, [...nodeFlags, BIN], {
    env: {
      LOG_LEVEL: "warn",
      ...process.env,
      // Run from a host's shell, it must not touch their matches or join their cluster.
      DATABASE_URL: "memory",
      REDIS_URL: "",
      PUBLIC_ADDRESS: "",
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

export async function freePort(): Promise<number> {
  const probe = createServer().listen(0, "127.0.0.1");
  await once(probe, "listening");
  const { port } = probe.address() as AddressInfo;
  await new Promise((resolve) => probe.close(resolve));
  return port;
}
