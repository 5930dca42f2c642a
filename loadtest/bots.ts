/** The bots' process. @colyseus/loadtest takes over its terminal, so results go to the parent. */
import { randomBytes } from "node:crypto";
import { cli } from "@colyseus/loadtest";
import { type BotPlan, startBot } from "./bot.ts";
import { enterBot, TEAM_SIZE } from "./event-bot.ts";
import type { LoadPlan, Report } from "./plan.ts";
import { Tally } from "./tally.ts";

const RETRY_MS = 5000;

const {
  seconds,
  ends,
  think,
  period,
  sweeping,
  computer,
  warmUp = 0,
  event,
  numClients,
} = JSON.parse(process.env.LOAD_PLAN!) as LoadPlan;
const run = randomBytes(3).toString("hex");
const tally = new Tally();
const lastCall = performance.now() + warmUp * 1000 - (period ?? 0);

/** Like a page, a bot that is turned away asks again, while it can still get into its stride. */
async function seat(plan: BotPlan): Promise<void> {
  try {
    await startBot(plan, tally);
    tally.bots++;
  } catch (error) {
    if (performance.now() + RETRY_MS < lastCall)
      setTimeout(() => seat(plan).catch(() => {}), RETRY_MS);
    else tally.fault(`could not join: ${(error as Error).message}`);
    throw error;
  }
}

let left = numClients;
const done = (): void => void (--left === 0 && finish());

async function enter(endpoint: string, index: number): Promise<void> {
  const [team, place] = [event!.teams[Math.floor(index / TEAM_SIZE)]!, index % TEAM_SIZE];
  try {
    const { finished } = await enterBot({ endpoint, event: event!.id, team, place, think }, tally);
    tally.bots++;
    void finished.then(done);
  } catch (error) {
    tally.fault(`could not enter: ${(error as Error).message}`);
    done();
  }
}

cli(({ endpoint, clientId }) => {
  if (event) return enter(endpoint, clientId);
  const table = `LOAD-${run}-${computer ? clientId : Math.floor(clientId / 2)}`;
  const team = clientId % 2 && !computer ? 2 : 1;
  return seat({ endpoint, table, team, ends, think, period, sweeping, computer });
});

process.on("disconnect", () => process.exit());
setTimeout(() => {
  if (warmUp > 0) tally.restart();
  process.send!("counting");
}, warmUp * 1000);
function finish(): void {
  const counts = { ...tally, faults: tally.faultList };
  const report: Report = { summary: tally.summary(seconds), passed: tally.passed, tally: counts };
  process.send!(report, () => setTimeout(() => process.exit(), 200));
}
setTimeout(finish, (warmUp + seconds) * 1000);
