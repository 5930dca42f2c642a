/** `npm run bench:neighbours`: how a quiet room fares while another address does its worst. */
import { once } from "node:events";
import { copyFileSync, mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { runCommand, textOption, wholeOption } from "../../command.ts";
import { median, percent, quantile, verdict } from "../../statistics.ts";
import { withServer } from "../measured-server.ts";
import { FOR_VISITORS, loadsIn, startHeavy } from "./beside.ts";
import { LOADS } from "./loads.ts";
import { playQuietly, type Experience } from "./quiet.ts";
import { storeMatches } from "./stored.ts";

/** In ms, and as a multiple of the computer's time with no load. */
const TARGET = { motion: 100, page: 1000, computer: 2 } as const;
const folder = mkdtempSync(join(tmpdir(), "hogline-bench-"));
process.on("exit", () => rmSync(folder, { recursive: true, force: true }));

interface Run extends Experience {
  /** The server's, in all its threads, as a share of one core. */
  readonly cpu: number;
  readonly heavyRefused: number;
}

function beside(load: string, seconds: number): Promise<Run> {
  const file = join(folder, `${load}.db`);
  copyFileSync(join(folder, "stored.db"), file);
  return withServer({ DATABASE_URL: `file:${file}`, ...FOR_VISITORS }, async (server) => {
    // For the server to warm up, and to compile Rapier.
    await sleep(3000);
    const heavy = await startHeavy(server.url, load);
    try {
      const from = await server.read();
      const experience = await playQuietly(server.url, seconds);
      const to = await server.read();
      heavy.send("report");
      const [heavyRefused] = (await once(heavy, "message")) as [number];
      return { ...experience, heavyRefused, cpu: (to.cpu - from.cpu) / (to.at - from.at) };
    } finally {
      heavy.kill("SIGKILL");
    }
  });
}

const options = { only: textOption, seconds: wholeOption(25, 5, 300) };

await runCommand("bench:neighbours", options, async ({ only, seconds }) => {
  const loads = new Set(["none", ...(only ? loadsIn("only", only) : Object.keys(LOADS))]);
  console.warn = () => {};
  await storeMatches(`file:${join(folder, "stored.db")}`);

  console.log(
    "Load         CPU  Throws  First motion p50/p99  Computer, worst  Page, worst  Refused: quiet/heavy",
  );
  let [usual, met] = [0, true];
  for (const load of loads) {
    const { motion, computer, page, refused, heavyRefused, cpu } = await beside(load, seconds);
    usual ||= median(computer);
    const [late, slow, loaded] = [quantile(motion, 0.99), Math.max(...computer), Math.max(...page)];
    const good =
      late <= TARGET.motion &&
      slow <= TARGET.computer * usual &&
      loaded <= TARGET.page &&
      refused === 0;
    met &&= good;
    const cells = [
      load.padEnd(10),
      percent(cpu).padStart(4),
      String(motion.length).padStart(6),
      `${median(motion).toFixed(0)} / ${late.toFixed(0)} ms`.padStart(20),
      `${(slow / 1000).toFixed(1)} s`.padStart(15),
      `${loaded.toFixed(0)} ms`.padStart(11),
      `${refused} / ${heavyRefused}`.padStart(20),
      verdict(good),
    ];
    console.log(cells.join("  "));
  }
  return met;
});
