import { once } from "node:events";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { matchMaker, Server } from "@colyseus/core";
import { WebSocketTransport } from "@colyseus/ws-transport";
import type { RequestHandler } from "express";
import { WebSocket } from "ws";
import { ROOM_NAME } from "../shared/protocol.ts";
import { StartupError, type Config } from "./config.ts";
import { createApp } from "./http/app.ts";
import { colyseusLogger } from "./log.ts";
import { warmUp } from "./physics/warm-up.ts";
import { CurlingRoom, type RoomServices } from "./room/CurlingRoom.ts";

// Colyseus reads this global when a client reconnects, and Node 20 does not have it.
Object.assign(globalThis, { WebSocket: globalThis.WebSocket ?? WebSocket });

/**
 * Pages, API and WebSocket on one port.
 *
 * Colyseus's own `listen` puts its matchmaking route ahead of Express, out of reach of any limit.
 * So Express answers every request here, and Colyseus is given only the sockets.
 */
export class GameServer extends Server {
  constructor(
    private readonly config: Config,
    pages: RequestHandler,
  ) {
    const services: RoomServices = { timeScale: config.timeScale, matches: new Map() };
    const http = createServer(createApp(config, services.matches, pages));
    const transport = new WebSocketTransport({ noServer: true }).attachToServer(http);
    super({ transport, logger: colyseusLogger, greet: false, gracefullyShutdown: false });

    this.define(ROOM_NAME, CurlingRoom, { services }).filterBy(["code"]);
    this.onShutdown(() => void http.close().closeAllConnections());
  }

  get address(): AddressInfo {
    return this.transport.server!.address() as AddressInfo;
  }

  override async listen(): Promise<void> {
    const { port, host } = this.config;
    warmUp();
    await matchMaker.accept();
    try {
      await once(this.transport.server!.listen(port, host), "listening");
    } catch (error) {
      throw new StartupError(explain(error as NodeJS.ErrnoException, this.config));
    }
    this.port = this.address.port;
  }
}

function explain({ code }: NodeJS.ErrnoException, { port, host }: Config): string {
  if (code === "EADDRINUSE") return `Port ${port} is in use. Stop what uses it, or set PORT.`;
  if (code === "EACCES") return `This user may not listen on port ${port}. Set PORT to another.`;
  return `Cannot listen on HOST ${JSON.stringify(host ?? "")}, port ${port} (${code}).`;
}
