/** `npm run bench:reading`: the time to open a match with many sweeps, and the memory that read matches take. */
import { newHeader } from "../../server/matches/create.ts";
import { readConfig } from "../../server/process/config.ts";
import { OWN_SHARE } from "../../server/process/share.ts";
import { CACHE_BYTES } from "../../server/store/match-reader.ts";
import { MatchStore } from "../../server/store/matches.ts";
import { lyingAfter } from "../../server/store/packing.ts";
import { openStore, type Store } from "../../server/store/store.ts";
import type { Stone } from "../../shared/curling/stones.ts";
import { SWEEPS_STORED } from "../../shared/engine/limits.ts";
import { CLASSIC_ICE } from "../../shared/ice/conditions.ts";
import { MOST_ON_STONE } from "../../shared/ice/sweeping.ts";
import type { Action } from "../../shared/match/actions.ts";
import { advance, nextStone, startMatch } from "../../shared/match/advance.ts";
import { DEFAULT_SETTINGS } from "../../shared/match/settings.ts";
import { simulate } from "../../shared/physics/slide.ts";
import { seeded } from "../../shared/random.ts";
import { chooseCall } from "../bot.ts";
import { runCommand } from "../command.ts";
import { startLocalServer } from "../local-server.ts";
import { scratchDatabase } from "../scratch-database.ts";
import { verdict } from "../statistics.ts";
import { enter } from "./seats.ts";

const MOST_SECONDS = 2;
const OPENING = { settings: { ...DEFAULT_SETTINGS, sweeping: true }, hammer: 1 } as const;

/** So many throws, with so many sweeps by so many sweepers on each. */
function actionsFor(throws: number, sweeps: number, crew: number): Action[] {
  const [random, actions] = [seeded(1), [] as Action[]];
  let match = startMatch(OPENING);
  const take = (action: Action): unknown => (
    (match = advance(match, action)),
    actions.push(action)
  );
  while (match.shot < throws && match.phase !== "over") {
    const { shot, turnTeam: team, stones } = match;
    const [call, stone] = [chooseCall(stones, team, random), nextStone(match)];
    take({ type: "throw", shot, team, by: "Bot", call });
    for (let step = 0; step < sweeps; step++) {
      const sweepers = Array.from({ length: crew }, (_, id) => ({
        id,
        team,
        effort: Math.ceil(100 * random()) / 100,
      }));
      take({ type: "sweep", shot, step, until: step + 9, sweepers });
    }
    take({ type: "rest", outcome: simulate(CLASSIC_ICE, stones, stone, call) });
  }
  return actions;
}

async function save({ matches }: Store, code: string, actions: readonly Action[]): Promise<void> {
  const header = newHeader(OPENING.settings, OPENING);
  await matches.create(code, 1, header, "played");
  let lying: readonly Stone[] = [];
  await Promise.all(
    actions.map((action, seq) => {
      const saved = matches.append(header.id, seq, action, "bench", lying);
      lying = lyingAfter(lying, action);
      return saved;
    }),
  );
}

function heapInUse(): number {
  globalThis.gc!();
  return process.memoryUsage().heapUsed;
}

await runCommand("bench:reading", {}, async () => {
  const env = { DATABASE_URL: await scratchDatabase(), RATE_LIMITS: "on" };
  const store = await openStore(readConfig(env).database);
  let passed = true;

  const perStone = MOST_ON_STONE.sweeps / 2;
  const server = await startLocalServer(env);
  for (const sweeps of [SWEEPS_STORED.inMatch / 4, SWEEPS_STORED.inMatch]) {
    await save(
      store,
      `SWEPT-${sweeps}`,
      actionsFor(sweeps / perStone, perStone, MOST_ON_STONE.sweepers),
    );
    const since = performance.now();
    await (await enter(server.url, `SWEPT-${sweeps}`)).leave();
    const seconds = (performance.now() - since) / 1000;
    passed &&= seconds <= MOST_SECONDS;
    console.log(
      `Opening ${sweeps} sweeps by 12: ${seconds.toFixed(2)} s (${MOST_SECONDS}: ${verdict(seconds <= MOST_SECONDS)})`,
    );
  }
  await server.stop();

  for (const [kind, count, actions] of [
    ["empty", 20_000, []],
    ["one-stone", 3000, actionsFor(1, 0, 0)],
    ["ten-end", 100, actionsFor(160, 0, 0)],
    ["swept two-end", 100, actionsFor(32, 60, 2)],
  ] as const) {
    const codes = Array.from({ length: count }, (_, at) => `${kind} ${at}`);
    for (const code of codes) await save(store, code, actions);
    const readers = [new MatchStore(store.database)];
    for (const code of codes) await readers[0]!.glance(code, OWN_SHARE);
    const full = heapInUse();
    readers.pop();
    const held = full - heapInUse();
    passed &&= held <= CACHE_BYTES;
    console.log(
      `After ${count} ${kind} matches, the cache holds ${(held / 1e6).toFixed(1)} MB (${CACHE_BYTES / 1e6}: ${verdict(held <= CACHE_BYTES)})`,
    );
  }
  await store.database.close();
  return passed;
});
