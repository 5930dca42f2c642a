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
}

/** Plays so many matches on one process, each with a throw every 20 s. `perThrow` is its CPU, in ms. */
export async function measureMatches(matches: number, { seconds, syncDelay, sweeping }: Run) {
  const { tally, readings, memory } = await withServer(
    {},
    async (server) => {
      const empty = await server.read({ collect: true });
      const taken: Promise<Sample>[] = [];
      const plan = {
        endpoint: server.url,
        numClients: 2 * matches,
        seconds,
        ends: 10,
        think: 0,
        period: PERIOD_MS,
        warmUp: WARM_UP_SECONDS,
        sweeping,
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
