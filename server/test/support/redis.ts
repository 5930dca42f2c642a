import { spawn } from "node:child_process";
import { once } from "node:events";
import { freePort, need, tempFolder } from "./programs.ts";
import { until } from "./wait.ts";

/** Runs an empty Redis of its own, on loopback, for each test in the enclosing suite, or one that is `shared`. */
export function useRedis({ shared = false } = {}) {
  const [setUp, tearDown] = shared ? [before, after] : [beforeEach, afterEach];
  let program, child, port, folder;
  const redis = {
    async start() {
      child = spawn(program, [
        "--bind",
        "127.0.0.1",
        "--port",
        port,
        "--save",
        "",
        "--dir",
        folder,
      ]);
      let said = "";
      child.stdout.on("data", (chunk) => (said += chunk));
      await until(() => /Ready to accept/.test(said), "Redis to start");
    },
    stop: () => child?.kill("SIGKILL") && once(child, "close"),
  };
  before(function () {
    program = need(this, "redis-server");
  });
  setUp(async () => {
    [port, folder] = [await freePort(), tempFolder()];
    redis.url = `redis://127.0.0.1:${port}`;
    await redis.start();
  });
  tearDown(redis.stop);
  return redis;
}
