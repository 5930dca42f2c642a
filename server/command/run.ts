import type { AddressInfo } from "node:net";
import { setFlagsFromString } from "node:v8";
import type { RequestHandler } from "express";
import manifest from "../../package.json" with { type: "json" };
import { GameServer } from "../game-server.ts";
import { readConfig, StartupError, type Config, type DatabaseAddress } from "../process/config.ts";
import { colyseusLogger, log, logFailure } from "../process/log.ts";
import { networkSites } from "../process/site.ts";
import { type Command, type CommandLine, HELP, readCommandLine } from "./flags.ts";
import { resetPassword } from "./reset-password.ts";
import { setup } from "./setup.ts";

const SHUTDOWN_MS = 4000;
const PARENT_LOOK_MS = 500;
/** What `npm start` and `npx hogline` give to the shell. */
const RUN_BY_NPM = /^(node dist\/server\/main\.js|['"]?hogline['"]?)$/;

/** Runs the server as this process: settings from flags and the environment, and an exit on a signal. */
export async function run(
  pages: (config: Config) => RequestHandler,
  environment = process.env,
): Promise<GameServer | void> {
  try {
    const args = process.argv.slice(2);
    const { help, version, command, env, flags } = readCommandLine(args, environment);
    if (help || version) return console.log(help ? HELP : manifest.version);
    if (command) return console.log(await carryOut(command, env, flags));
    const config = readConfig(env, flags);
    collectGarbageSeldom();
    const server = await GameServer.start(config, pages(config));
    for (const signal of ["SIGINT", "SIGTERM"]) process.on(signal, () => stop(server, signal));
    if (RUN_BY_NPM.test(process.env.npm_lifecycle_script ?? "")) stopWithParent(server);
    // The schema encoder writes to the console when a big room outgrows its buffer, and then copes.
    console.warn = colyseusLogger.debug;
    process.on("unhandledRejection", (cause) => logFailure("A failure was not handled", cause));
    const keepDays = await server.services.store.settings.keepDays();
    log.info({ port: server.address.port, database: config.database.kind }, "Started");
    console.log(`${greeting(server.address, config)}\n${keeping(config.database, keepDays)}`);
    return server;
  } catch (error) {
    if (!(error instanceof StartupError)) throw error;
    console.error(`hogline: ${error.message}`);
    process.exit(1);
  }
}

/** A command reads only the setting that it needs. Returns what to print. */
async function carryOut(
  command: Command,
  { PORT, DATABASE_URL }: NodeJS.ProcessEnv,
  flags: CommandLine["flags"],
): Promise<string> {
  if (command.name === "setup") return setup(readConfig({ PORT }, flags), command);
  const { backup, restore } = await import("./backup.ts");
  const work = { backup, restore, "reset-password": resetPassword }[command.name];
  return work(readConfig({ DATABASE_URL }, flags), command.word);
}

/**
 * A full collection holds up every stone, for 0.1 s or more on a single core. Left alone, V8 runs one
 * every ten seconds or so on a busy server. This lets the heap grow to three times what is in use first.
 */
const collectGarbageSeldom = (): void => setFlagsFromString("--heap-growing-percent=200");

function stop(server: GameServer, signal: string): void {
  log.info({ signal }, "Stopping");
  // Every throw is already stored, so a database that hangs is not worth waiting for.
  setTimeout(() => process.exit(0), SHUTDOWN_MS);
  void server.gracefullyShutdown();
}

/** npm passes a signal on only to the shell between it and this process, which dies of it. */
function stopWithParent(server: GameServer): void {
  const parent = process.ppid;
  const timer = setInterval(() => {
    if (process.ppid === parent) return;
    clearInterval(timer);
    stop(server, "npm has ended");
  }, PARENT_LOOK_MS).unref();
}

function greeting(listening: AddressInfo, { publicUrl }: Config): string {
  const { address, family, port } = listening;
  const everywhere = address === "::" || address === "0.0.0.0";
  const host = everywhere ? "localhost" : family === "IPv6" ? `[${address}]` : address;
  return [
    `Hogline is ready at http://${host}:${port}/`,
    ...(everywhere ? networkSites(listening).map((site) => `On your network:    ${site}`) : []),
    ...(publicUrl ? [`Links lead to:      ${publicUrl}`] : []),
  ].join("\n");
}

function keeping({ kind, target }: DatabaseAddress, days: number): string {
  if (kind === "memory") return "Matches are kept in memory, until the server stops";
  const time =
    days === Infinity ? "until KEEP_DAYS is given" : `for ${days} days after their last action`;
  return `Matches are kept in ${kind === "file" ? target : "PostgreSQL"}, ${time}`;
}
