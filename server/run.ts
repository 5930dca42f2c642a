import type { AddressInfo } from "node:net";
import { networkInterfaces } from "node:os";
import type { RequestHandler } from "express";
import { readConfig, StartupError } from "./config.ts";
import { GameServer } from "./game-server.ts";

/** Runs the server as this process: settings from the environment, and an exit on a signal. */
export async function run(pages: RequestHandler): Promise<void> {
  try {
    const server = new GameServer(readConfig(process.env), pages);
    await server.listen();
    for (const signal of ["SIGINT", "SIGTERM"]) {
      process.on(signal, () => void server.gracefullyShutdown());
    }
    console.log(greeting(server.address));
  } catch (error) {
    if (!(error instanceof StartupError)) throw error;
    console.error(`hogline: ${error.message}`);
    process.exit(1);
  }
}

function greeting({ address, family, port }: AddressInfo): string {
  const url = (host: string): string => `http://${host}:${port}/`;
  if (address !== "::" && address !== "0.0.0.0") {
    return `Hogline is ready at ${url(family === "IPv6" ? `[${address}]` : address)}`;
  }
  const home = Object.values(networkInterfaces())
    .flatMap((addresses) => addresses ?? [])
    .filter((each) => each.family === "IPv4" && !each.internal)
    .map((each) => `On your network:    ${url(each.address)}`);
  return [`Hogline is ready at ${url("localhost")}`, ...home].join("\n");
}
