/** `npm run bench:forecast`: how near the forecast comes to Rapier, and how much faster it is. */
import { CLASSIC_ICE } from "../../shared/ice/conditions.ts";
import { forecast } from "../../shared/ice/forecast.ts";
import { simulate } from "../../shared/physics/slide.ts";
import { runCommand, wholeOption } from "../command.ts";
import { cpuTime, median, quantile, verdict } from "../statistics.ts";
import { crowdedThrows, THROWN, worstError } from "./houses.ts";

const WARM_UP = 30;
const PASSES = 100;

const options = { throws: wholeOption(1000, WARM_UP, 100_000) };

await runCommand("bench:forecast", options, async ({ throws }) => {
  const trials = crowdedThrows(throws);
  const foresee = () =>
    trials.map(({ stones, call }) => forecast(CLASSIC_ICE, stones, THROWN, call));
  const play = (some: typeof trials) =>
    some.map(({ stones, call }) => simulate(CLASSIC_ICE, stones, THROWN, call));

  play(trials.slice(0, WARM_UP));
  let real: ReturnType<typeof play> = [];
  const slow = cpuTime(() => (real = play(trials))) / throws;
  const fast = median(Array.from({ length: PASSES }, () => cpuTime(foresee))) / throws;

  const errors = foresee().map((outcome, index) => 1000 * worstError(real[index]!, outcome));
  const [usual, worst] = [median(errors), quantile(errors, 0.95)];
  const hits = real.filter(({ contacts }) => contacts.length > 0).length;
  console.log(`${throws} throws among 12 stones, of which ${hits} hit something
Worst stone, median:           ${usual.toFixed(2)} mm (10 mm: ${verdict(usual <= 10)})
Worst stone, 95th percentile:  ${worst.toFixed(2)} mm (50 mm: ${verdict(worst <= 50)})
Rapier:                        ${slow.toFixed(2)} ms a throw
Forecast:                      ${(1000 * fast).toFixed(2)} µs a throw
Faster by:                     ${(slow / fast).toFixed(0)} times (500: ${verdict(slow / fast >= 500)})`);
  return usual <= 10 && worst <= 50 && slow / fast >= 500;
});
