/** `npm run bench:capacity`: more and more matches on one process, each with a throw every 20 s. */
import { runCommand, textOption, wholeOption } from "../command.ts";
import { percent, quantile, verdict } from "../statistics.ts";
import { measureMatches } from "./matches.ts";
import { baseline } from "./measured-server.ts";

const MAX_MATCHES = 3000;
const TARGET = { cpu: { matches: 250, ratio: 0.7 }, motion: { matches: 550, ms: 100 } } as const;

const options = {
  steps: textOption,
  seconds: wholeOption(40, 20, 600),
  syncDelay: wholeOption(0, 0, 100),
};

await runCommand("bench:capacity", options, async ({ steps = "100,250,400,550,800", ...run }) => {
  const sizes = steps.split(",").map((step) => wholeOption(0, 1, MAX_MATCHES)("steps", step));
  let passed = true;
  console.log(
    "matches  baseline  CPU/throw  ratio  core  kB/room  kB/throw  loop p99  motion p50   p99",
  );

  for (const matches of sizes) {
    const before = baseline();
    const { tally, memory, perThrow, busy, loopDelay } = await measureMatches(matches, run);

    // A shared machine changes speed from minute to minute.
    const plain = (before + baseline()) / 2;
    const slowest = quantile(tally.delays, 0.99);
    const cells = [
      [tally.bots / 2, 7],
      [`${plain.toFixed(1)} ms`, 10],
      [`${perThrow.toFixed(1)} ms`, 11],
      [(perThrow / plain).toFixed(2), 7],
      [percent(busy), 6],
      [(memory / 500 / tally.bots).toFixed(0), 9],
      [(tally.bytes / 2000 / tally.throws).toFixed(1), 10],
      [`${loopDelay.toFixed(0)} ms`, 10],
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
