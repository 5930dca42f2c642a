/** `npm run bench:upkeep`: a start and each periodic job, as more and more leagues have games under way. */
import { monitorEventLoopDelay } from "node:perf_hooks";
import { Bonspiels } from "../../server/bonspiel/bonspiels.ts";
import { EventStore } from "../../server/bonspiel/store.ts";
import { openFeatures } from "../../server/features.ts";
import { tidy } from "../../server/housekeeping.ts";
import { readConfig } from "../../server/process/config.ts";
import { PushStore } from "../../server/push/store.ts";
import { closeServices, openServices } from "../../server/services.ts";
import type { Store } from "../../server/store/store.ts";
import { newBonspiel } from "../../shared/bonspiel/bonspiel.ts";
import { enterAll } from "../../shared/bonspiel/entry.ts";
import { start } from "../../shared/bonspiel/play.ts";
import { DAY } from "../../shared/clock.ts";
import { DEFAULT_SETTINGS } from "../../shared/match/settings.ts";
import { runCommand, textOption, wholeOption } from "../command.ts";
import { startLocalServer } from "../local-server.ts";
import { scratchDatabase } from "../scratch-database.ts";
import { median, verdict } from "../statistics.ts";

/** Each league has ten games open. */
const TEAMS = Array.from({ length: 20 }, (_, at) => `Rink ${at}`);
const PLAN = {
  name: "League",
  format: "schenkel",
  playoff: "none",
  settings: DEFAULT_SETTINGS,
} as const;
/** The jobs may take so much longer with all the leagues than with none, in ms. */
const MOST_GROWTH = 5;

/** Every game has something in its record, and was last touched a month ago. */
async function addLeague(store: Store, bonspiels: Bonspiels): Promise<void> {
  const id = await bonspiels.create((code, seed) => newBonspiel(code, seed, PLAN), "", "");
  const { event } = await bonspiels.change(id, (stored) => start(enterAll(stored.event, TEAMS)));
  const ids = event.games.map(({ venue }) => venue!.matchId);
  const badge = { type: "badge", team: 1, badge: { name: "Otters", crest: "star" } } as const;
  await Promise.all(ids.map((match) => store.matches.append(match, 0, badge, "bench")));
  await store.database.all((db) =>
    db
      .updateTable("matches")
      .set({ touched_at: Date.now() - 30 * DAY })
      .where("id", "in", ids),
  );
}

async function medianTime(runs: number, work: () => Promise<unknown>): Promise<number> {
  const times: number[] = [];
  while (times.length < runs) {
    const since = performance.now();
    await work();
    times.push(performance.now() - since);
  }
  return median(times);
}

await runCommand(
  "bench:upkeep",
  { leagues: wholeOption(1000, 10, 10_000), url: textOption },
  async ({ leagues, url }) => {
    const env = { DATABASE_URL: await scratchDatabase(url) };
    const config = readConfig(env);
    const services = await openServices(config);
    const { store } = services;
    const bonspiels = new Bonspiels(new EventStore(store.database));
    const features = await openFeatures(services);
    const jobs = async (): Promise<unknown> => [
      await tidy(services, features),
      await bonspiels.store.hosted(),
      await new PushStore(store.database).due(Date.now(), 50, []),
    ];

    console.log("leagues  open games  all jobs  longest stall  start and stop");
    const times: number[] = [];
    let made = 0;
    for (const wanted of [0, Math.round(leagues / 10), leagues]) {
      for (; made < wanted; made++) await addLeague(store, bonspiels);
      await medianTime(20, jobs);
      const stalls = monitorEventLoopDelay({ resolution: 1 });
      stalls.enable();
      times.push(await medianTime(21, jobs));
      stalls.disable();
      const starting = await medianTime(3, async () => (await startLocalServer(env)).stop());
      const cells = [
        [made, 7],
        [(made * TEAMS.length) / 2, 12],
        [`${times.at(-1)!.toFixed(1)} ms`, 10],
        [`${(stalls.max / 1e6).toFixed(0)} ms`, 15],
        [`${(starting / 1000).toFixed(1)} s`, 16],
      ] as const;
      console.log(cells.map(([cell, width]) => String(cell).padStart(width)).join(""));
    }
    await closeServices(services, features);
    const flat = times.at(-1)! - times[0]! <= MOST_GROWTH;
    console.log(`The jobs grow by at most ${MOST_GROWTH} ms: ${verdict(flat)}`);
    return flat;
  },
);
