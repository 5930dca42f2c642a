/** `npm run loadtest`: bots play real matches for a fixed time, and a summary is printed. */
import { fork } from "node:child_process";
import { once } from "node:events";
import { join } from "node:path";
import { ROOM_NAME } from "../shared/protocol.ts";
import { startLocalServer } from "./local-server.ts";
import { readPlan, type Plan, type Report } from "./plan.ts";

async function runBots(plan: Plan, endpoint: string): Promise<Report> {
  const args = ["--room", ROOM_NAME, "--endpoint", endpoint, "--numClients", `${plan.numClients}`];
  // The load tester's dashboard is only of use on a terminal.
  const screen = process.stdout.isTTY ? "inherit" : "ignore";
  const bots = fork(join(import.meta.dirname, "bots.ts"), args, {
    env: { ...process.env, LOAD_PLAN: JSON.stringify(plan) },
    stdio: [screen, screen, "inherit", "ipc"],
  });
  let report: Report = { summary: "The bots were stopped early.", passed: false };
  bots.on("message", (message: Report) => (report = message));
  await once(bots, "close");
  return report;
}

try {
  const plan = readPlan(process.argv.slice(2));
  const server = plan.endpoint ? undefined : await startLocalServer();
  const { summary, passed } = await runBots(plan, plan.endpoint ?? server!.url);
  await server?.stop();
  console.log(summary);
  process.exitCode = passed ? 0 : 1;
} catch (error) {
  console.error(`loadtest: ${(error as Error).message}`);
  process.exit(1);
}
