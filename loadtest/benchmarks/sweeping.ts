/** `npm run bench:sweeping`: the capacity benchmark with two restless sweepers on each stone, or against Beginner. */
import { runCommand, textOption, wholeOption } from "../command.ts";
import { percent, quantile, verdict } from "../statistics.ts";
import { measureMatches } from "./matches.ts";
import { baseline } from "./measured-server.ts";

const TARGET = { ms: 100, cpu: { matches: 120, ratio: 1.3 } } as const;
const options = {
  matches: wholeOption(120, 1, 1000),
  seconds: wholeOption(40, 20, 600),
  syncDelay: wholeOption(0, 0, 100),
  against: textOption,
};

await runCommand("bench:sweeping", options, async ({ matches, against, ...run }) => {
  if (against && against !== "beginner") throw new Error("--against takes only beginner.");
  const computer = against !== undefined;
  const before = baseline();
  const { tally, perThrow, busy } = await measureMatches(matches, {
    ...run,
    sweeping: true,
    computer,
  });
  const ratio = perThrow / ((before + baseline()) / 2);
  const [motion, answer] = [quantile(tally.delays, 0.99), quantile(tally.answers, 0.99)];
  const prompt = Math.max(motion, answer) <= TARGET.ms && tally.faults.length === 0;
  const cheap = matches === TARGET.cpu.matches && !computer ? ratio <= TARGET.cpu.ratio : undefined;
  console.log(
    `${computer ? tally.bots : tally.bots / 2} matches, on ${percent(busy)} of a core
A throw:        ${perThrow.toFixed(1)} ms, ${ratio.toFixed(2)} of the baseline${cheap === undefined ? "" : ` (${TARGET.cpu.ratio}: ${verdict(cheap)})`}, and ${(tally.bytes / (computer ? 1000 : 2000) / tally.throws).toFixed(1)} kB a device
First motion:   ${quantile(tally.delays, 0.5).toFixed(0)} / ${motion.toFixed(0)} ms at p50 / p99
Brush's answer: ${quantile(tally.answers, 0.5).toFixed(0)} / ${answer.toFixed(0)} ms (both within ${TARGET.ms}: ${verdict(prompt)})`,
    ...tally.faults,
  );
  return prompt && cheap !== false;
});
