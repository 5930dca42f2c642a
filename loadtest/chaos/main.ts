/**
 * `npm run chaos`: bots misbehave while the server is killed over and over. At the end every throw
 * that anyone saw must be stored exactly once, with the resting places that they saw.
 */
import { mkdtemp, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { TEAMS } from "../../shared/curling/stones.ts";
import { sum } from "../../shared/math.ts";
import { seeded } from "../../shared/random.ts";
import type { MatchRecord } from "../../shared/record/record.ts";
import { runCommand, wholeOption } from "../command.ts";
import { startLocalServer } from "../local-server.ts";
import { Ledger } from "./ledger.ts";
import { UnrulyBot, type Counts } from "./unruly-bot.ts";

/** How long the server lives each time, once play is going, in ms. */
const LIFE = { toGetGoing: 15_000, shortest: 0, longest: 2000 } as const;

/** Optimising Rapier takes seconds, which a server that is about to be killed never earns back. */
const QUICK_START = ["--liftoff-only"];

const options = {
  seed: wholeOption(1, 0, 2 ** 31),
  matches: wholeOption(20, 1, 200),
  kills: wholeOption(20, 1, 1000),
};

await runCommand("chaos", options, async ({ seed, matches, kills }) => {
  // The SDK writes lines for every socket that a kill closes, which would bury the result.
  console.warn = console.info = () => {};
  const folder = await mkdtemp(join(tmpdir(), "hogline-chaos-"));
  const env = {
    DATABASE_URL: process.env.DATABASE_URL ?? `file:${join(folder, "chaos.db")}`,
    TIME_SCALE: "15",
  };
  let server = await startLocalServer(env, QUICK_START);
  const { url } = server;

  const counts: Counts = { drop: 0, double: 0, stale: 0, refused: 0, resumed: 0 };
  const run = Date.now().toString(36);
  const ledgers: Ledger[] = [];
  const bots: UnrulyBot[] = [];
  const ending = new AbortController();
  /** One match after another, so that late kills meet as much play as early ones. */
  async function keepPlaying(): Promise<void> {
    while (!ending.signal.aborted) {
      const ledger = new Ledger(`CHAOS-${run}-${ledgers.length}`, {
        sweeping: ledgers.length % 2 === 1,
      });
      const first = seed * 100_000 + 2 * ledgers.push(ledger);
      const pair = TEAMS.map((team) => new UnrulyBot(ledger, team, seeded(first + team), counts));
      bots.push(...pair);
      await Promise.all(pair.map((bot) => bot.play(url)));
    }
  }
  const playing = Promise.all(Array.from({ length: matches }, keepPlaying));

  const throwsSeen = (): number => sum(ledgers.map(({ calls }) => calls.size));
  const random = seeded(seed);
  for (let kill = 0; kill < kills; kill++) {
    // On a busy machine the bots need longer to get going, and a kill with no play proves nothing.
    const [enough, latest] = [throwsSeen() + matches, performance.now() + LIFE.toGetGoing];
    while (throwsSeen() < enough && performance.now() < latest) await sleep(20);
    await sleep(LIFE.shortest + (LIFE.longest - LIFE.shortest) * random());
    await server.stop("SIGKILL");
    if (kill === kills - 1) {
      ending.abort();
      for (const bot of bots) bot.stop();
      await playing;
    }
    server = await startLocalServer({ ...env, PORT: new URL(url).port }, QUICK_START);
  }

  let stored = 0;
  // One that was opened at the very end may not have been joined.
  for (const ledger of ledgers.filter(({ matchId }) => matchId)) {
    const response = await fetch(`${url}api/matches/${ledger.matchId}`);
    if (response.ok) stored += ledger.audit((await response.json()) as MatchRecord);
    else ledger.fault(`its record answers ${response.status}`);
  }
  await server.stop();
  await rm(folder, { recursive: true });

  const seen = throwsSeen();
  const faults = [...new Set(ledgers.flatMap((ledger) => ledger.faults))];
  console.log(`${matches} matches, ${kills} kills, seed ${seed}
Matches played:    ${ledgers.length}
Throws seen:       ${seen}
Throws stored:     ${stored}
Of those, swept:   ${sum(ledgers.map(({ swept }) => swept))}
Mischief:          ${counts.drop} drops, ${counts.double} doubled and ${counts.stale} stale throws
Refusals:          ${counts.refused}
Joins in mid-throw: ${counts.resumed}
Faults:            ${faults.join("; ") || "none"}`);
  return seen > 0 && faults.length === 0;
});
