/** `npm run bench:lobby`: the lobby's cost beside 10,000 unlisted rooms, alone and with Redis. Needs `redis-server`. */
import { spawn } from "node:child_process";
import { once } from "node:events";
import { setTimeout as sleep } from "node:timers/promises";
import type { Lobby } from "../../shared/protocol/api.ts";
import { ROOM_NAME } from "../../shared/protocol/room.ts";
import { runCommand } from "../command.ts";
import { freePort } from "../local-server.ts";
import { median } from "../statistics.ts";
import { withServer } from "./measured-server.ts";
import { enter, leave } from "./seats.ts";

const ROOMS = { listed: 20, unlisted: 10_000, atOnce: 50 } as const;
/** Longer than an answer is kept, so that each request reads the lobby afresh, in ms. */
const PAUSE = 520;

async function timeLobby(url: string): Promise<string> {
  const times: number[] = [];
  while (times.length < 15) {
    await sleep(PAUSE);
    const start = performance.now();
    const { rooms } = (await (await fetch(`${url}api/lobby`)).json()) as Lobby;
    times.push(performance.now() - start);
    if (rooms.length !== ROOMS.listed) throw new Error(`The lobby has ${rooms.length} rooms.`);
  }
  return `${median(times).toFixed(1)} ms`;
}

/** Asking for a seat opens the room, which then stays for a minute with no socket. */
async function open(url: string, index: number): Promise<void> {
  const response = await fetch(`${url}matchmake/joinOrCreate/${ROOM_NAME}`, {
    method: "POST",
    headers: { "Content-Type": "application/json" },
    body: JSON.stringify({ code: `QUIET-${index}` }),
  });
  const answer = await response.text();
  if (!response.ok) throw new Error(answer);
}

const measure = (title: string, env: NodeJS.ProcessEnv): Promise<void> =>
  withServer({ MAX_ROOMS: "20000", ...env }, async ({ url }) => {
    const codes = Array.from({ length: ROOMS.listed }, (_, index) => `OPEN-${index}`);
    const hosts = await Promise.all(codes.map((code) => enter(url, code, { listed: true })));
    for (const host of hosts) host.send("sit", { seat: "team1" });
    const alone = await timeLobby(url);
    const start = performance.now();
    for (let first = 0; first < ROOMS.unlisted; first += ROOMS.atOnce)
      await Promise.all(Array.from({ length: ROOMS.atOnce }, (_, at) => open(url, first + at)));
    const beside = await timeLobby(url);
    if (performance.now() - start > 60_000) throw new Error("Rooms closed before it was done.");
    console.log(`${title} ${alone} with no unlisted rooms, ${beside} with 10,000`);
    await leave(hosts);
  });

await runCommand("bench:lobby", {}, async () => {
  await measure("One process:", {});
  const [redisPort, PORT] = [String(await freePort()), String(await freePort())];
  const redis = spawn("redis-server", ["--bind", "127.0.0.1", "--port", redisPort, "--save", ""]);
  process.on("exit", () => redis.kill("SIGKILL"));
  await once(redis.stdout, "data");
  await sleep(PAUSE);
  const REDIS_URL = `redis://127.0.0.1:${redisPort}`;
  await measure("With Redis: ", { REDIS_URL, PORT, PUBLIC_ADDRESS: `127.0.0.1:${PORT}` });
  redis.kill();
  return true;
});
