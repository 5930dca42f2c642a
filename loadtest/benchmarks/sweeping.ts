/** `npm run bench:sweeping`: the capacity benchmark's cost of a throw, plain and with two sweepers. */
import { runCommand, wholeOption } from "../command.ts";
import { percent, quantile, verdict } from "../statistics.ts";
import { measureMatches } from "./matches.ts";

const MOST_TIMES = 3;
const MOTION_MS = 100;
const options = {
  matches: wholeOption(100, 1, 1000),
  seconds: wholeOption(40, 20, 600),
  syncDelay: wholeOption(0, 0, 100),
};

await runCommand("bench:sweeping", options, async ({ matches, ...run }) => {
  const costs: number[] = [];
  let prompt = true;
  for (const sweeping of [false, true]) {
    const { tally, perThrow, busy } = await measureMatches(matches, { ...run, sweeping });
    costs.push(perThrow);
    const slowest = quantile(tally.delays, 0.99);
    prompt &&= slowest <= MOTION_MS && tally.faults.length === 0;
    const sent = (tally.bytes / 2000 / tally.throws).toFixed(1);
    console.log(
      `${sweeping ? "Swept" : "Plain"}: ${perThrow.toFixed(1)} ms and ${sent} kB a throw, ${percent(busy)} of a core, first motion p99 ${slowest.toFixed(0)} ms (${MOTION_MS}: ${verdict(slowest <= MOTION_MS)})`,
      ...tally.faults,
    );
  }
  const times = costs[1]! / costs[0]!;
  console.log(`${times.toFixed(2)} times as much (${MOST_TIMES}: ${verdict(times <= MOST_TIMES)})`);
  return prompt && times <= MOST_TIMES;
});
