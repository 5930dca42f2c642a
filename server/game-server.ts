import { once } from "node:events";
import { createServer, type Server as HttpServer } from "node:http";
import type { AddressInfo } from "node:net";
import { matchMaker, Server } from "@colyseus/core";
import type { RequestHandler } from "express";
import { WebSocket } from "ws";
import { ROOM_NAME } from "../shared/protocol/room.ts";
import { Copies } from "./accounts/copies.ts";
import { Sessions } from "./accounts/sessions.ts";
import { Bonspiels } from "./bonspiel/bonspiels.ts";
import { callsIn, stampOfCall } from "./bonspiel/calls.ts";
import { openOnlyIn } from "./bonspiel/games.ts";
import { Host } from "./bonspiel/host.ts";
import { Cluster } from "./colyseus/cluster.ts";
import { LoneDriver } from "./colyseus/listings.ts";
import { Transport } from "./colyseus/transport.ts";
import { Analyst } from "./computer/analyst.ts";
import { ComputerPool } from "./computer/pool.ts";
import { startHousekeeping } from "./housekeeping.ts";
import { createApp } from "./http/app.ts";
import { socketGate } from "./http/sockets.ts";
import { Ladder } from "./ladder/ladder.ts";
import { MatchEvents } from "./match/events.ts";
import { type Config, StartupError } from "./process/config.ts";
import { Load } from "./process/load.ts";
import { colyseusLogger, log } from "./process/log.ts";
import { Shares } from "./process/share.ts";
import { warmUp } from "./process/warm-up.ts";
import { Notifier } from "./push/notifier.ts";
import { CurlingRoom } from "./room/CurlingRoom.ts";
import type { OpenRoom, Services } from "./services.ts";
import { openStore } from "./store/store.ts";

/** For a client to send its whole request. */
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
    pages: RequestHandler,
  ) {
    const http = createServer(
      { headersTimeout: REQUEST_MS, requestTimeout: REQUEST_MS },
      createApp(services, pages),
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
    this.define(ROOM_NAME, CurlingRoom, { services }).filterBy(["code"]);
  }

  /** Opens the database and listens. Throws a `StartupError` if either cannot be done. */
  static async start(config: Config, pages: RequestHandler): Promise<GameServer> {
    log.level = config.logLevel;
    const store = await openStore(config.database);
    const computerPool = new ComputerPool();
    const events = new MatchEvents(store);
    const live = new Map<string, OpenRoom>();
    const ladder = new Ladder(
      { store, events },
      {
        isOpen: (code) => matchMaker.driver.has(code),
        showRating: (matchId, change) => live.get(matchId)?.showRating(change),
      },
    );
    const bonspiels = new Bonspiels(store.events);
    const host = new Host(bonspiels, store.events, {
      isOpen: (code) => matchMaker.driver.has(code),
      wake: (code) => wakeRoom(code, config.maxRooms),
    });
    events.subscribers.add(ladder).add(bonspiels);
    const notifier = await Notifier.start(store.push, config);
    bonspiels.listeners.push(({ event, payer }, before) => {
      for (const call of callsIn(event, before)) notifier.tell(call, services.shares.at(payer));
      for (const game of openOnlyIn(before, event)) notifier.retract(stampOfCall(game));
    });
    const cluster = config.redisUrl ? await Cluster.join(config.redisUrl) : undefined;
    const services: Services = {
      config,
      store,
      events,
      ladder,
      bonspiels,
      host,
      notifier,
      cluster,
      listings: cluster?.driver ?? new LoneDriver(),
      load: new Load(() => matchMaker.stats.local.roomCount),
      shares: new Shares(config),
      sessions: await Sessions.open(store.accounts),
      copies: new Copies(store.carry),
      computerPool,
      analyst: new Analyst(computerPool, store.matches),
      live,
    };
    const server = new GameServer(services, pages);
    await server.listen();
    // Only now, so that a start that fails changes nothing for a server that is running.
    if (config.keepDays) await store.settings.setKeepDays(config.keepDays);

    const stopHousekeeping = startHousekeeping(services);
    void host.start();
    server.onBeforeShutdown(() => host.close());
    server.onShutdown(async () => {
      stopHousekeeping();
      events.subscribers.clear();
      services.load.close();
      services.cluster?.close();
      (server.transport.server as HttpServer).close().closeAllConnections();
      await notifier.close();
      await Promise.all([services.store.database.close(), services.computerPool.close()]);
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

/** Joining is how Colyseus makes sure of one room for a code. The seat that it reserves is never taken. */
async function wakeRoom(code: string, maxRooms: number): Promise<void> {
  if (!(await matchMaker.driver.has(code))) {
    if (matchMaker.stats.local.roomCount >= maxRooms) return;
    await matchMaker.joinOrCreate(ROOM_NAME, { code });
  }
  await matchMaker.remoteRoomCall<CurlingRoom>(code, "wake");
}

function whyNotListening({ code }: NodeJS.ErrnoException, { port, host }: Config): string {
  if (code === "EADDRINUSE")
    return `Port ${port} is in use. Stop what uses it, or choose another with PORT or --port.`;
  if (code === "EACCES")
    return `This user may not listen on port ${port}. Choose another with PORT or --port.`;
  return `Cannot listen on HOST ${JSON.stringify(host ?? "")}, port ${port} (${code}).`;
}
