/**
 * `npm run bench:event`: teams of four bots play a Schenkel of Quick games on one process, all from
 * one address and with the limits on, while Chromium shows the big screen. `--beside` adds some of
 * the loads of `bench:neighbours`, from another address.
 */
import { setTimeout as sleep } from "node:timers/promises";
import { launch } from "../../client/test/support/chromium.ts";
import { PRESETS } from "../../shared/match/presets.ts";
import { sum } from "../../shared/math.ts";
import type { EventView } from "../../shared/protocol/events.ts";
import { runCommand, textOption, wholeOption } from "../command.ts";
import { lookerAt, post } from "../event-api.ts";
import { TEAM_SIZE } from "../event-bot.ts";
import { runBots } from "../run-bots.ts";
import { percent, quantile } from "../statistics.ts";
import { withServer, type MeasuredServer } from "./measured-server.ts";
import { FOR_VISITORS, loadsIn, startHeavy } from "./neighbours/beside.ts";

const LONGEST_SECONDS = 3600;

const options = {
  teams: wholeOption(64, 4, 64),
  rounds: wholeOption(4, 1, 10),
  think: wholeOption(3000, 0, 15_000),
  beside: textOption,
};

type Size = Record<"teams" | "rounds" | "think", number>;

/** What the screen has shown so far, by looking at it twice a second. */
async function openScreen(url: string) {
  const browser = await launch();
  const page = await browser.newPage({ viewport: { width: 1280, height: 720 } });
  const seen = { sheets: new Set<string>(), replays: 0, errors: [] as string[] };
  page.on("pageerror", ({ message }) => seen.errors.push(message));
  await page.goto(url);
  let replaying = false;
  const looking = setInterval(async () => {
    const titles = await page
      .locator(".tile:visible:has(.line) h2")
      .allTextContents()
      .catch(() => []);
    for (const title of titles) seen.sheets.add(title.split(" · ")[0]!);
    const was = replaying;
    replaying = await page
      .locator(".again")
      .isVisible()
      .catch(() => false);
    if (replaying && !was) seen.replays++;
  }, 500);
  return async () => {
    const champion = await page
      .locator(".finish h2")
      .textContent()
      .catch(() => "nobody");
    clearInterval(looking);
    await browser.close();
    return { ...seen, champion };
  };
}

async function run(server: MeasuredServer, { teams, rounds, think }: Size): Promise<boolean> {
  const { url } = server;
  const settings = { ...PRESETS.quick, clock: 30, tiebreak: "draw" };
  const { id, key } = await post<{ id: string; key: string }>(url, "", {
    name: "Load test",
    format: "schenkel",
    rounds,
    settings,
  });
  const text = Array.from({ length: teams }, (_, at) => `Rink ${at + 1}`).join("\n");
  const entered = (await post<EventView>(url, `/${id}/list`, { text }, key)).teams;
  const closeScreen = await openScreen(`${url}?event=${id}&tv`);

  const numClients = TEAM_SIZE * teams;
  const event = { id, teams: entered.map((team) => team.id) };
  const plan = { endpoint: url, numClients, seconds: LONGEST_SECONDS, ends: 0, think, event };
  const playing = runBots(plan, url, () => {});
  const look = lookerAt(url, id);
  const players = async (): Promise<number> =>
    sum((await look()).teams.map((team) => team.players.length));
  for (let waited = 0; waited < 120 && (await players()) < numClients; waited++) await sleep(1000);

  const from = await server.read({ watchLoop: true });
  await post(url, `/${id}/start`, {}, key);
  const { tally } = await playing;
  const to = await server.read();
  const [view, screen] = [await look(), await closeScreen()];
  if (!tally) throw new Error("The bots were stopped early.");

  const winner = view.teams.find((team) => team.id === view.winner)?.name;
  const played = view.games.filter(({ result }) => result?.how === "played").length;
  const faults = [...tally.faults, ...screen.errors];
  const [cpu, span] = [to.cpu - from.cpu, to.at - from.at];
  const motion = (share: number): string => quantile(tally.delays, share).toFixed(0);
  console.log(`${teams} teams, ${tally.bots} bots, ${(span / 60_000).toFixed(1)} min
Games played:     ${played} of ${view.games.length}, with ${tally.throws} throws
Server CPU:       ${percent(cpu / span)} of a core, ${(cpu / tally.throws).toFixed(0)} ms a throw
Server memory:    ${(to.rss / 1e6).toFixed(0)} MB resident
Event loop delay: ${to.loopDelay.toFixed(0)} ms at the 99th percentile
Throw to motion:  ${motion(0.5)} ms median, ${motion(0.99)} ms at the 99th percentile
Big screen:       ${screen.sheets.size} sheets, ${screen.replays} replays, and ${screen.champion} as champions
Faults:           ${faults.join("; ") || "none"}`);
  return played === view.games.length && screen.champion === winner && faults.length === 0;
}

await runCommand("bench:event", options, ({ beside, ...size }) => {
  const loads = beside ? loadsIn("beside", beside) : [];
  return withServer(FOR_VISITORS, async (server) => {
    const visitors = await Promise.all(loads.map((load) => startHeavy(server.url, load)));
    return run(server, size).finally(() => visitors.forEach((each) => each.kill("SIGKILL")));
  });
});
