/** `npm run bench:forecast`: how near the forecast comes to Rapier on each ice, and how much faster it is. */
import { forecast } from "../../../shared/ice/forecast.ts";
import { simulate } from "../../../shared/physics/slide.ts";
import { runCommand, wholeOption } from "../../command.ts";
import { cpuTime, median, quantile, verdict } from "../../statistics.ts";
import { crowdedThrows, SHEETS, THROWN, worstError } from "./houses.ts";

const WARM_UP = 30;
const PASSES = 30;
/** In mm, and as a multiple of Rapier's speed. */
const TARGETS = { median: 10, p95: 50, faster: 500 } as const;

const options = { throws: wholeOption(1000, WARM_UP, 100_000) };

await runCommand("bench:forecast", options, async ({ throws }) => {
  console.log(`${throws} throws among 12 stones. The error is that of the worst stone.`);
  const met = Object.entries(SHEETS).map(([name, ice]) => {
    const trials = crowdedThrows(throws, 1, ice);
    const foresee = () => trials.map(({ stones, call }) => forecast(ice, stones, THROWN, call));
    const play = (some: typeof trials) =>
      some.map(({ stones, call }) => simulate(ice, stones, THROWN, call));

    play(trials.slice(0, WARM_UP));
    let real: ReturnType<typeof play> = [];
    const slow = cpuTime(() => (real = play(trials))) / throws;
    const fast = median(Array.from({ length: PASSES }, () => cpuTime(foresee))) / throws;

    const errors = foresee().map((outcome, index) => 1000 * worstError(real[index]!, outcome));
    const [usual, worst] = [median(errors), quantile(errors, 0.95)];
    const near = usual <= TARGETS.median && worst <= TARGETS.p95;
    // Nothing is searched on ice whose flaw is known, until the match is over.
    const quick = ice.patches !== undefined || slow / fast >= TARGETS.faster;
    console.log(
      `${name.padEnd(8)} ${usual.toFixed(1)} mm in the median and ${worst.toFixed(1)} mm at p95: ${verdict(near)}. ` +
        `${(1000 * fast).toFixed(1)} µs against ${slow.toFixed(1)} ms, or ${(slow / fast).toFixed(0)} times faster: ${verdict(quick)}`,
    );
    return near && quick;
  });
  return met.every(Boolean);
});
