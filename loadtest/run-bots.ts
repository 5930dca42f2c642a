import { fork } from "node:child_process";
import { once } from "node:events";
import { join } from "node:path";
import { ROOM_NAME } from "../shared/protocol/room.ts";
import type { LoadPlan, Report } from "./plan.ts";

/** `onEdge` is called when the counting starts, and again when it stops. */
export async function runBots(
  plan: LoadPlan,
  endpoint: string,
  onEdge?: () => void,
): Promise<Report> {
  const args = ["--room", ROOM_NAME, "--endpoint", endpoint, "--numClients", `${plan.numClients}`];
  // The load tester's dashboard is only of use on a terminal, and would wipe a benchmark's table.
  const screen = process.stdout.isTTY && !onEdge ? "inherit" : "ignore";
  const bots = fork(join(import.meta.dirname, "bots.ts"), args, {
    env: { ...process.env, LOAD_PLAN: JSON.stringify(plan) },
    stdio: [screen, screen, "inherit", "ipc"],
  });
  let report: Report = { summary: "The bots were stopped early.", passed: false };
  bots.on("message", (message: Report | "counting") => {
    onEdge?.();
    if (message !== "counting") report = message;
  });
  await once(bots, "close");
  return report;
}
