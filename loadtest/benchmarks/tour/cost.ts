/** `npm run bench:rinks`: the Tour's queries among 100,000 rinks, in SQLite or an empty database at `--url`, and the wait for a watched game. */
import { setTimeout as sleep } from "node:timers/promises";
import { readConfig } from "../../../server/process/config.ts";
import { weekOf } from "../../../server/process/weeks.ts";
import { Database } from "../../../server/store/database.ts";
import { HistoryStore } from "../../../server/tour/history.ts";
import { RinkStore } from "../../../server/tour/store.ts";
import type { RinkView } from "../../../shared/protocol/tour.ts";
import { seeded } from "../../../shared/random.ts";
import { frozen, newRink } from "../../../shared/tour/rink.ts";
import { tierFor } from "../../../shared/tour/seasons.ts";
import { runCommand, textOption } from "../../command.ts";
import { startLocalServer } from "../../local-server.ts";
import { scratchDatabase } from "../../scratch-database.ts";
import { median, verdict } from "../../statistics.ts";

const RINKS = 100_000;
const BATCH = 1000;
/** In ms. */
const TARGET = { query: 20, game: 4000 } as const;

async function fill(database: Database): Promise<void> {
  const random = seeded(1);
  // No query that is timed reads a rink's body.
  const same = {
    key_hash: "",
    version: 1,
    body: "",
    copy: JSON.stringify(frozen(newRink("", "", "Otters", []))),
  };
  const unset = { player_id: null, due_at: null, unplayed_since: null };
  for (let first = 0; first < RINKS; first += BATCH) {
    const rinks = Array.from({ length: BATCH }, (_, at) => {
      const strength = Math.round(48 + 42 * random() ** 2);
      return {
        ...same,
        ...unset,
        id: `rink ${first + at}`,
        strength,
        band: tierFor(strength)!,
        lot: Math.floor(random() * 2 ** 31),
      };
    });
    const weeks = rinks.map(({ id, strength }) => ({
      rink_id: id,
      week: weekOf(Date.now()),
      points: Math.round(10 * strength * random()),
      beaten: "[]",
      changed_at: Date.now(),
    }));
    await database.all((db) => db.insertInto("rinks").values(rinks));
    await database.all((db) => db.insertInto("tour_weeks").values(weeks));
  }
}

async function timesOf(count: number, work: () => Promise<unknown>): Promise<number[]> {
  const times: number[] = [];
  while (times.length < count) {
    const start = performance.now();
    await work();
    times.push(performance.now() - start);
  }
  return times;
}

async function watchOne(url: string): Promise<void> {
  async function ask<Answer>(path: string, key = "", body?: object): Promise<Answer> {
    const headers = { "Content-Type": "application/json", Authorization: `Bearer ${key}` };
    const response = await fetch(`${url}api/rinks${path}`, {
      headers,
      ...(body && { method: "POST", body: JSON.stringify(body) }),
    });
    return (await response.json()) as Answer;
  }
  const { id, key } = await ask<{ id: string; key: string }>("", "", {});
  await ask(`/${id}/games`, key, { mode: "watch" });
  while ((await ask<RinkView>(`/${id}`)).game) await sleep(100);
}

await runCommand("bench:rinks", { url: textOption }, async ({ url }) => {
  const DATABASE_URL = await scratchDatabase(url);
  const database = await Database.open(readConfig({ DATABASE_URL }).database);
  await fill(database);
  const [rinks, history] = [new RinkStore(database), new HistoryStore(database)];
  const queries = {
    "Opponents in the lowest tier": () => rinks.copiesFor("club", ""),
    "Opponents in the highest": () => rinks.copiesFor("world", ""),
    "The week's table": () => history.week(Date.now()),
  };
  for (const [name, query] of Object.entries(queries)) {
    const ms = median(await timesOf(21, query));
    console.log(
      `${name}: ${ms.toFixed(1)} ms, under ${TARGET.query}: ${verdict(ms < TARGET.query)}`,
    );
  }
  await database.close();

  const server = await startLocalServer(
    { DATABASE_URL },
    [],
    process.platform === "linux" ? ["taskset", "-c", "0"] : [],
  );
  const [first, ...rest] = await timesOf(10, () => watchOne(server.url));
  await server.stop();
  const worst = Math.max(first!, ...rest);
  console.log(
    `A watched game on one core: ${Math.round(first!)} ms for a new server's first, then ${Math.round(median(rest))} in the median and ${Math.round(Math.max(...rest))} at most, within ${TARGET.game}: ${verdict(worst <= TARGET.game)}`,
  );
  return true;
});
