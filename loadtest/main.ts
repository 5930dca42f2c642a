/** `npm run loadtest`: bots play real matches for a fixed time, and a summary is printed. */
import { runCommand, textOption, wholeOption } from "./command.ts";
import { startLocalServer } from "./local-server.ts";
import { runBots } from "./run-bots.ts";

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
