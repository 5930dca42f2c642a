import { once } from "node:events";
import { createServer, type Server as HttpServer } from "node:http";
import type { AddressInfo } from "node:net";
import { matchMaker, Server } from "@colyseus/core";
import type { RequestHandler } from "express";
import { WebSocket } from "ws";
import { ROOM_NAME } from "../shared/protocol/room.ts";
import { createApp } from "./app.ts";
import { Transport } from "./colyseus/transport.ts";
import type { Feature } from "./feature.ts";
import { openFeatures } from "./features.ts";
import { startHousekeeping } from "./housekeeping.ts";
import { socketGate } from "./http/sockets.ts";
import { type Config, StartupError } from "./process/config.ts";
import { colyseusLogger, log } from "./process/log.ts";
import { warmUp } from "./process/warm-up.ts";
import { CurlingRoom } from "./room/CurlingRoom.ts";
import { closeServices, openServices, type Services } from "./services.ts";

/** How long a client has to send its whole request. */
const REQUEST_MS = 20_000;

// Colyseus reads this global when a client reconnects, and Node 20 does not have it.
Object.assign(globalThis, { WebSocket: globalThis.WebSocket ?? WebSocket });

/**
 * Pages, API and WebSocket on one port.
 *
 * Colyseus's own `listen` puts its matchmaking route ahead of Express, out of reach of any limit.
 * So Express answers every request here, and Colyseus is given only the sockets.
 */
export class GameServer extends Server {
  private constructor(
    readonly services: Services,
    readonly features: readonly Feature[],
    pages: RequestHandler,
  ) {
    const http = createServer(
      { headersTimeout: REQUEST_MS, requestTimeout: REQUEST_MS },
      createApp({ services, features }, pages),
    );
    const transport = new Transport(services.shares);
    transport.attachToServer(http, { filter: socketGate(services.shares) });
    super({
      transport,
      logger: colyseusLogger,
      greet: false,
      gracefullyShutdown: false,
      driver: services.listings,
      presence: services.cluster?.presence,
      publicAddress: services.config.publicAddress,
      // The proxy spreads the joins, and each process knows best whether it has space.
      selectProcessIdToCreateRoom: async () => matchMaker.processId,
    });
    this.define(ROOM_NAME, CurlingRoom, { services, features }).filterBy(["code"]);
  }

  /** Opens the database and listens. Throws a `StartupError` if either cannot be done. */
  static async start(config: Config, pages: RequestHandler): Promise<GameServer> {
    log.level = config.logLevel;
    const services = await openServices(config);
    const features = await openFeatures(services);
    const server = new GameServer(services, features, pages);
    await server.listen();
    // Store the setting only now, so that a failed start changes nothing for a server that is running.
    if (config.keepDays) await services.store.settings.setKeepDays(config.keepDays);

    const stopHousekeeping = startHousekeeping(services, features);
    for (const feature of features) feature.start?.();
    server.onBeforeShutdown(() => features.forEach((feature) => feature.stop?.()));
    server.onShutdown(async () => {
      stopHousekeeping();
      (server.transport.server as HttpServer).close().closeAllConnections();
      await closeServices(services, features);
    });
    return server;
  }

  get address(): AddressInfo {
    return this.transport.server!.address() as AddressInfo;
  }

  override async listen(): Promise<void> {
    const { config } = this.services;
    warmUp();
    await matchMaker.accept();
    try {
      await once(this.transport.server!.listen(config.port, config.host), "listening");
    } catch (error) {
      throw new StartupError(whyNotListening(error as NodeJS.ErrnoException, config));
    }
    this.port = this.address.port;
  }
}

function whyNotListening({ code }: NodeJS.ErrnoException, { port, host }: Config): string {
  if (code === "EADDRINUSE")
    return `Port ${port} is in use. Stop what uses it, or choose another with PORT or --port.`;
  if (code === "EACCES")
    return `This user may not listen on port ${port}. Choose another with PORT or --port.`;
  return `Cannot listen on HOST ${JSON.stringify(host ?? "")}, port ${port} (${code}).`;
}
