/** `npm run bench:ladder`: the ladder's queries with 100,000 players, in SQLite or an empty database at `--url`. */
import { Pool } from "pg";
import { LadderStore } from "../../server/ladder/store.ts";
import { readConfig } from "../../server/process/config.ts";
import { weekOf } from "../../server/process/weeks.ts";
import { Database } from "../../server/store/database.ts";
import { seeded } from "../../shared/random.ts";
import { runCommand, textOption } from "../command.ts";
import { scratchDatabase } from "../scratch-database.ts";
import { median } from "../statistics.ts";

const PLAYERS = 100_000;
const BATCH = 1000;
const PLAYED = { password: "x".repeat(110), wins: 1, losses: 1, played: 1 } as const;

await runCommand("bench:ladder", { url: textOption }, async ({ url }) => {
  const database = await Database.open(
    readConfig({ DATABASE_URL: await scratchDatabase(url) }).database,
  );
  const ladder = new LadderStore(database);

  const random = seeded(1);
  for (let first = 0; first < PLAYERS; first += BATCH) {
    const players = Array.from({ length: BATCH }, (_, index) => {
      const name = `curler ${first + index}`;
      const rating = Math.round(1100 + 400 * (random() + random()));
      const id = random().toString(16).slice(2) + first;
      return { id, name, name_key: name, rating, ...PLAYED };
    });
    const gains = players.map(({ id, rating }) => ({
      player_id: id,
      week: weekOf(Date.now()),
      gain: rating - 1500,
    }));
    await database.all((db) => db.insertInto("players").values(players));
    await database.all((db) => db.insertInto("gains").values(gains));
  }
  if (url) {
    // As its own upkeep would have by then. The store would put this in a transaction, where it fails.
    const upkeep = new Pool({ connectionString: url });
    await upkeep.query("vacuum analyze").finally(() => upkeep.end());
  }

  const last = (await ladder.page(PLAYERS / 8)).players.at(-1)!;
  const queries = {
    "First page": () => ladder.page(1),
    "Last page": () => ladder.page(PLAYERS / 8),
    "Lowest rank": () => ladder.profile(last.name),
  };
  for (const [name, query] of Object.entries(queries)) {
    const times: number[] = [];
    while (times.length < 21) {
      const start = performance.now();
      await query();
      times.push(performance.now() - start);
    }
    console.log(`${name}:`.padEnd(14) + `${median(times).toFixed(1)} ms`);
  }
  await database.close();
  return true;
});
