import { runBots } from "../run-bots.ts";
import { type Sample, withServer } from "./measured-server.ts";

const PERIOD_MS = 20_000;
/** Long enough for every bot to join and every match to get into its stride. */
const WARM_UP_SECONDS = 70;

interface Run {
  readonly seconds: number;
  /** Is added to each of the database's syncs, in ms. */
  readonly syncDelay: number;
  readonly sweeping?: boolean;
  /** Each match is one person against Beginner. The person throws every 40 s, and the computer in between. */
  readonly computer?: boolean;
}

/** Plays so many matches on one core, each with a throw every 20 s. `perThrow` is its CPU, in ms. */
export async function measureMatches(
  matches: number,
  { seconds, syncDelay, sweeping, computer }: Run,
) {
  const { tally, readings, memory } = await withServer(
    {},
    async (server) => {
      server.holdToOneCore();
      const empty = await server.read({ collect: true });
      const taken: Promise<Sample>[] = [];
      const plan = {
        endpoint: server.url,
        numClients: computer ? matches : 2 * matches,
        seconds,
        ends: 10,
        think: 0,
        period: computer ? 2 * PERIOD_MS : PERIOD_MS,
        warmUp: WARM_UP_SECONDS,
        sweeping,
        computer,
      };
      const report = await runBots(plan, server.url, () =>
        taken.push(server.read({ watchLoop: true, collect: taken.length > 0 })),
      );
      const both = await Promise.all(taken);
      return { ...report, readings: both, memory: both[1]!.heap - empty.heap };
    },
    syncDelay,
  );
  if (!tally) throw new Error("The bots were stopped early.");
  const [from, to] = readings as [Sample, Sample];
  const cpu = to.cpu - from.cpu;
  return {
    tally,
    memory,
    perThrow: cpu / tally.throws,
    busy: cpu / (to.at - from.at),
    loopDelay: to.loopDelay,
  };
}
