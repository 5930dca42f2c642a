/** `npm run bench:device`: the champion's thinking in Chromium. It runs on the page's own thread, since a worker cannot be slowed. */
import { join } from "node:path";
import { build, type Rolldown } from "vite";
import { launch } from "../../../client/test/support/chromium.ts";
import { byTeam } from "../../../shared/curling/teams.ts";
import { PRESETS } from "../../../shared/match/presets.ts";
import { changed, DEFAULT_SETTINGS } from "../../../shared/match/settings.ts";
import { runCommand } from "../../command.ts";
import { median, verdict } from "../../statistics.ts";
import { playGame } from "./game.ts";
import { COMPETITORS } from "./players.ts";

const TARGET_MS = 2000;
const SHOTS = 16;

await runCommand("bench:device", {}, async () => {
  const lib = {
    entry: join(import.meta.dirname, "in-page.ts"),
    formats: ["iife" as const],
    name: "bench",
  };
  const [script] = (await build({
    configFile: false,
    logLevel: "warn",
    build: { write: false, lib },
  })) as Rolldown.RolldownOutput[];
  const browser = await launch();
  let met = true;
  for (const [name, preset] of Object.entries(PRESETS)) {
    const opening = { settings: changed(DEFAULT_SETTINGS, preset), hammer: 1 } as const;
    const matches = playGame(
      opening,
      byTeam(() => COMPETITORS.club!),
      1,
      SHOTS,
    ).slice(0, -1);
    const page = await browser.newPage();
    await page.addScriptTag({ content: script!.output[0].code });
    await (
      await page.context().newCDPSession(page)
    ).send("Emulation.setCPUThrottlingRate", { rate: 4 });
    const times: number[] = await page.evaluate(`bench.timeShots(${JSON.stringify(matches)})`);
    const [usual, worst] = [median(times), Math.max(...times)];
    met &&= worst <= TARGET_MS;
    console.log(
      `${name}: ${usual.toFixed(0)} ms in the median, and ${worst.toFixed(0)} at most (${TARGET_MS}: ${verdict(worst <= TARGET_MS)})`,
    );
    await page.close();
  }
  await browser.close();
  return met;
});
