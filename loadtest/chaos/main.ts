/**
 * `npm run chaos`: bots misbehave while the server is killed over and over. At the end every throw
 * that anyone saw must be stored exactly once, with the resting places that they saw.
 */
import { setTimeout as sleep } from "node:timers/promises";
import { fewestTeams } from "../../shared/bonspiel/plan.ts";
import { sum } from "../../shared/math.ts";
import { seeded } from "../../shared/random.ts";
import type { MatchRecord } from "../../shared/record/record.ts";
import { runCommand, textOption, wholeOption } from "../command.ts";
import { startLocalServer } from "../local-server.ts";
import { scratchDatabase } from "../scratch-database.ts";
import { playEvent, SHAPES } from "./event.ts";
import { playMatches } from "./play.ts";
import { playRinks } from "./rinks.ts";
import type { Counts } from "./unruly-bot.ts";

/** How long the server lives each time, once play is going, in ms. */
const LIFE = { toGetGoing: 15_000, shortest: 0, longest: 2000 } as const;

/** Optimising Rapier takes seconds, which a server that is about to be killed never earns back. */
const QUICK_START = ["--liftoff-only"];

const options = {
  seed: wholeOption(1, 0, 2 ** 31),
  matches: wholeOption(20, 1, 200),
  /** With these, an event is played in place of the matches. */
  teams: wholeOption(0, 0, 64),
  /** Of that event: one of `SHAPES`. */
  format: textOption,
  /** Or with these, games on the Tour. Every second rink watches. */
  rinks: wholeOption(0, 0, 50),
  kills: wholeOption(20, 1, 1000),
  url: textOption,
};

await runCommand(
  "chaos",
  options,
  async ({ seed, matches, teams, format = "schenkel", rinks, kills, url: given }) => {
    const shape = SHAPES[format as keyof typeof SHAPES];
    if (!shape) throw new Error(`--format is ${Object.keys(SHAPES).join(" or ")}.`);
    // The SDK writes lines for every socket that a kill closes, which would bury the result.
    console.warn = console.info = () => {};
    const env = {
      DATABASE_URL: await scratchDatabase(given),
      TIME_SCALE: "15",
    };
    let server = await startLocalServer(env, QUICK_START);
    const { url } = server;

    const counts: Counts = { drop: 0, double: 0, stale: 0, refused: 0, resumed: 0 };
    const stage = { url, seed, counts };
    const play =
      teams > 0
        ? await playEvent(stage, Math.max(teams, fewestTeams(shape)), shape)
        : rinks > 0
          ? await playRinks(stage, rinks)
          : playMatches(stage, matches);
    const { ledgers } = play;
    const sheets = teams > 0 || rinks > 0 ? 1 : matches;

    const throwsSeen = (): number => sum(ledgers.map(({ calls }) => calls.size));
    const random = seeded(seed);
    let killed = 0;
    while (killed < kills && !play.over) {
      // On a busy machine the bots need longer to get going, and a kill with no play proves nothing.
      const [enough, latest] = [throwsSeen() + sheets, performance.now() + LIFE.toGetGoing];
      while (throwsSeen() < enough && performance.now() < latest && !play.over) await sleep(20);
      await sleep(LIFE.shortest + (LIFE.longest - LIFE.shortest) * random());
      await server.stop("SIGKILL");
      if (++killed === kills) await play.stop?.();
      server = await startLocalServer({ ...env, PORT: new URL(url).port }, QUICK_START);
    }

    const finish = await play.finish();
    let stored = 0;
    // One that was opened at the very end may not have been joined.
    for (const ledger of ledgers.filter(({ matchId }) => matchId)) {
      const response = await fetch(`${url}api/matches/${ledger.matchId}`);
      if (response.ok) stored += ledger.audit((await response.json()) as MatchRecord);
      else ledger.fault(`its record answers ${response.status}`);
    }
    await server.stop();

    const seen = throwsSeen();
    const faults = [...new Set([...finish.faults, ...ledgers.flatMap((ledger) => ledger.faults)])];
    console.log(`${[`${killed} kills, seed ${seed}`, ...finish.lines].join("\n")}
Matches played:    ${ledgers.length}
Throws seen:       ${seen}
Throws stored:     ${stored}
Of those, swept:   ${sum(ledgers.map(({ swept }) => swept))}
Swept after a hit: ${sum(ledgers.map(({ struck }) => struck))}
Mischief:          ${counts.drop} drops, ${counts.double} doubled and ${counts.stale} stale throws
Refusals:          ${counts.refused}
Joins in mid-throw: ${counts.resumed}
Faults:            ${faults.join("; ") || "none"}`);
    return seen > 0 && faults.length === 0;
  },
);
