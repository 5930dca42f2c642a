/** `npm run bench:sweeping`: the capacity benchmark's cost of a throw, plain and with two sweepers. */
import { runCommand, wholeOption } from "../command.ts";
import { percent, quantile, verdict } from "../statistics.ts";
import { measureMatches } from "./matches.ts";

const MOST_TIMES = 3;
const options = { matches: wholeOption(100, 1, 1000), seconds: wholeOption(40, 20, 600) };

await runCommand("bench:sweeping", options, async ({ matches, seconds }) => {
  const costs: number[] = [];
  for (const sweeping of [false, true]) {
    const { tally, perThrow, busy } = await measureMatches(matches, seconds, sweeping);
    costs.push(perThrow);
    const sent = (tally.bytes / 2000 / tally.throws).toFixed(1);
    console.log(
      `${sweeping ? "Swept" : "Plain"}: ${perThrow.toFixed(1)} ms and ${sent} kB a throw, ${percent(busy)} of a core, first motion p99 ${quantile(tally.delays, 0.99).toFixed(0)} ms`,
      ...tally.faults,
    );
  }
  const times = costs[1]! / costs[0]!;
  console.log(`${times.toFixed(2)} times as much (${MOST_TIMES}: ${verdict(times <= MOST_TIMES)})`);
  return times <= MOST_TIMES;
});
