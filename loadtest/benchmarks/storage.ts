/** `npm run bench:storage`: how much an SQLite file grows with each ten-end match. */
import { mkdtempSync, rmSync, statSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import type { Stone, Team } from "../../shared/curling/stones.ts";
import { seeded } from "../../shared/random.ts";
import { chooseCall } from "../bot.ts";
import { runCommand } from "../command.ts";
import { startLocalServer } from "../local-server.ts";
import { verdict } from "../statistics.ts";
import { enter, play } from "./seats.ts";

const MATCHES = 5;
const TARGET_KB = 150;

/** Returns the size of its record, as the API gives it. */
async function playMatch(url: string, number: number): Promise<number> {
  const [room, random] = [await enter(url, `DISK-${number}`), seeded(number + 1)];
  room.send("sit", { seat: "both" });
  while (room.state.phase !== "over") {
    const { stones, turnTeam } = room.state;
    await play(room, chooseCall(stones.toJSON() as Stone[], turnTeam as Team, random));
  }
  await room.leave();
  const record = await fetch(`${url}api/matches/${room.state.matchId}`);
  return (await record.arrayBuffer()).byteLength;
}

await runCommand("bench:storage", {}, async () => {
  const folder = mkdtempSync(join(tmpdir(), "hogline-storage-"));
  const file = join(folder, "bench.db");
  const start = () => startLocalServer({ DATABASE_URL: `file:${file}`, TIME_SCALE: "1000" });
  await (await start()).stop();
  const empty = statSync(file).size;

  const server = await start();
  let records = 0;
  for (let number = 0; number < MATCHES; number++) records += await playMatch(server.url, number);
  await server.stop();
  const each = (statSync(file).size - empty) / MATCHES / 1000;
  rmSync(folder, { recursive: true });
  console.log(
    `A ten-end match: ${each.toFixed(0)} kB on disk (${TARGET_KB}: ${verdict(each <= TARGET_KB)}), and ${(records / MATCHES / 1000).toFixed(0)} kB as a record`,
  );
  return each <= TARGET_KB;
});
