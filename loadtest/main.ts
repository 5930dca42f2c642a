/** `npm run loadtest`: bots play real matches for a fixed time, and a summary is printed. */
import { fork } from "node:child_process";
import { once } from "node:events";
import { join } from "node:path";
import { ROOM_NAME } from "../shared/protocol.ts";
import { runCommand, textOption, wholeOption } from "./command.ts";
import { startLocalServer } from "./local-server.ts";
import type { Plan, Report } from "./plan.ts";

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

const options = {
  endpoint: textOption,
  numClients: wholeOption(20, 2, 10_000),
  seconds: wholeOption(30, 1, 3600),
  ends: wholeOption(2, 1, 10),
  think: wholeOption(500, 0, 60_000),
};

await runCommand("loadtest", options, async (plan) => {
  const server = plan.endpoint ? undefined : await startLocalServer();
  const { summary, passed } = await runBots(plan, plan.endpoint ?? server!.url);
  await server?.stop();
  console.log(summary);
  return passed;
});
