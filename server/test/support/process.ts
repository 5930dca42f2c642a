import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { once } from "node:events";
import { tmpdir } from "node:os";
import { fileURLToPath } from "node:url";
import { skip } from "../../../shared/test/support/skip.ts";
import { until } from "./wait.ts";

export const BIN = fileURLToPath(new URL("../../../dist/server/main.js", import.meta.url));
/** Optimising Rapier takes seconds of CPU, which a server that lives for one test never earns back. */
const QUICK_START = "--liftoff-only";
const QUICK_HASH = `--import=${new URL("quick-hash.mjs", import.meta.url)}`;
const TETHER = `--import=${new URL("tether.mjs", import.meta.url)}`;
export const JUMPING_CLOCK = {
  NODE_OPTIONS: `--import=${new URL("minute.mjs", import.meta.url)}`,
};
const running = new Set();
process.on("exit", () => running.forEach((child) => child.kill("SIGKILL")));

/** Runs the built `hogline` under plain Node, on loopback, outside the checkout. */
export function runHogline(env = {}, args = [BIN]) {
  const child = spawn(process.execPath, [QUICK_START, QUICK_HASH, TETHER, ...args], {
    cwd: tmpdir(),
    env: { HOST: "127.0.0.1", PORT: "0", DATABASE_URL: "memory", ...env },
  });
  running.add(child);
  const server = {
    pid: child.pid,
    stdout: "",
    stderr: "",
    exited: once(child, "close").then(([code]) => (running.delete(child), code)),
    get alive() {
      return running.has(child);
    },
    /** With `JUMPING_CLOCK`. */
    jump: () => child.stdin.write("\n"),
    stop: (signal = "SIGKILL") => (child.kill(signal), server.exited),
  };
  child.stdout.on("data", (chunk) => (server.stdout += chunk));
  child.stderr.on("data", (chunk) => (server.stderr += chunk));
  return server;
}

export async function startHogline(env = {}, args = undefined) {
  const server = runHogline(env, args);
  const [url, port] = await until(() => {
    if (!server.alive) throw new Error(`The server stopped: ${server.stderr}`);
    return /http:\/\/\S+:(\d+)\//.exec(server.stdout);
  });
  const get = (path, init) => fetch(new URL(path, url), init);
  return Object.assign(server, { url, port, get, json: async (path) => (await get(path)).json() });
}

/** Starts servers that are killed after the test. */
export function useHoglines(usual = {}) {
  const servers = [];
  afterEach(() => Promise.all(servers.splice(0).map((server) => server.stop())));
  return async (env, args) => {
    const server = await startHogline({ ...usual, ...env }, args);
    servers.push(server);
    return server;
  };
}

/** The one line with which the server refuses to start. */
export async function refusalToStart(env) {
  const server = runHogline(env);
  assert.equal(await server.exited, 1);
  assert.equal(server.stderr.trim().split("\n").length, 1, server.stderr);
  return server.stderr;
}

/** Windows has no signal that a process can catch: it is simply ended. */
export const needSignals = (context) =>
  process.platform === "win32" && skip(context, "Windows has no SIGTERM");

/** Starts a server by way of `command`, and signals only that. */
export async function assertStopsWith(command, args, cwd = undefined) {
  const env = {
    ...process.env,
    HOST: "127.0.0.1",
    PORT: "0",
    DATABASE_URL: "memory",
    REDIS_URL: "",
  };
  const starter = spawn(command, args, { cwd, env });
  let output = "";
  for (const stream of [starter.stdout, starter.stderr])
    stream.on("data", (chunk) => (output += chunk));
  const [url] = await until(() => /http:\S+/.exec(output));
  starter.kill();
  // The server holds these pipes too, so they end only when it does.
  await until(() => starter.stdout.closed && starter.stderr.closed, "the server to exit");
  assert.match(output, /Stopping/);
  await assert.rejects(fetch(url));
}
