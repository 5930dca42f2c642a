/** `npm run bench:capacity`: more and more matches on one process, each with a throw every 20 s. */
import { runCommand, textOption, wholeOption } from "../command.ts";
import { runBots } from "../run-bots.ts";
import { percent, quantile, verdict } from "../statistics.ts";
import { baseline, withServer, type Reading } from "./measured-server.ts";

const PERIOD_MS = 20_000;
/** Long enough for every bot to join and every match to get into its stride. */
const WARM_UP_SECONDS = 70;
const MAX_MATCHES = 3000;
const TARGET = { cpu: { matches: 250, ratio: 1.1 }, motion: { matches: 400, ms: 100 } } as const;

const options = { steps: textOption, seconds: wholeOption(40, 20, 600) };

await runCommand("bench:capacity", options, async ({ steps = "100,250,400,600,800", seconds }) => {
  const sizes = steps.split(",").map((step) => wholeOption(0, 1, MAX_MATCHES)("steps", step));
  let passed = true;
  console.log(
    "matches  baseline  CPU/throw  ratio  core  kB/room  kB/throw  loop p99  motion p50   p99",
  );

  for (const matches of sizes) {
    const before = baseline();
    const { tally, readings, memory } = await withServer({}, async (server) => {
      const empty = await server.read({ collect: true });
      const taken: Promise<Reading>[] = [];
      const plan = {
        endpoint: server.url,
        numClients: 2 * matches,
        seconds,
        ends: 10,
        think: 0,
        period: PERIOD_MS,
        warmUp: WARM_UP_SECONDS,
      };
      const report = await runBots(plan, server.url, () =>
        taken.push(server.read({ watchLoop: true, collect: taken.length > 0 })),
      );
      const both = await Promise.all(taken);
      return { ...report, readings: both, memory: both[1]!.heap - empty.heap };
    });
    if (!tally) throw new Error("The bots were stopped early.");

    // A shared machine changes speed from minute to minute.
    const plain = (before + baseline()) / 2;
    const [from, to] = readings as [Reading, Reading];
    const perThrow = (to.cpu - from.cpu) / tally.throws;
    const slowest = quantile(tally.delays, 0.99);
    const cells = [
      [tally.bots / 2, 7],
      [`${plain.toFixed(1)} ms`, 10],
      [`${perThrow.toFixed(1)} ms`, 11],
      [(perThrow / plain).toFixed(2), 7],
      [percent((to.cpu - from.cpu) / (to.at - from.at)), 6],
      [(memory / 500 / tally.bots).toFixed(0), 9],
      [(tally.bytes / 2000 / tally.throws).toFixed(1), 10],
      [`${to.loopDelay.toFixed(0)} ms`, 10],
      [`${quantile(tally.delays, 0.5).toFixed(0)} ms`, 12],
      [`${slowest.toFixed(0)} ms`, 7],
    ] as const;
    const met = {
      [TARGET.cpu.matches]: perThrow / plain <= TARGET.cpu.ratio,
      [TARGET.motion.matches]: slowest <= TARGET.motion.ms && tally.faults.length === 0,
    }[matches as 250];
    passed &&= met !== false;
    console.log(
      [
        cells.map(([cell, width]) => String(cell).padStart(width)).join(""),
        ...(met === undefined ? [] : [verdict(met)]),
        ...tally.faults,
      ].join("  "),
    );
  }
  return passed;
});
