import { ColyseusTestServer } from "@colyseus/testing";
import { GameServer } from "../../game-server.ts";
import { readConfig } from "../../process/config.ts";
import { freshCode, join } from "./players.ts";

/** Runs the real server in this process, on a free loopback port, for the enclosing suite. */
export function useServer(env = {}) {
  const server = {
    join: (options) => join(server.colyseus.sdk, options),
    get: (path, init) => fetch(new URL(path, server.url), init),
    json: async (path) => (await server.get(path)).json(),

    /** A fresh room with a player on each team. `lead` throws first. */
    async pair(options = {}) {
      const code = freshCode();
      const one = await server.join({ code, seat: "team1", ...options });
      const two = await server.join({ code, seat: "team2" });
      const [lead, hammer] = one.state.hammer === 2 ? [one, two] : [two, one];
      return { code, lead, hammer };
    },
  };

  before(async () => {
    const defaults = {
      HOST: "127.0.0.1",
      PORT: "0",
      TIME_SCALE: "1000",
      DATABASE_URL: "memory",
      LOG_LEVEL: "error",
    };
    const config = readConfig({ ...defaults, ...(typeof env === "function" ? await env() : env) });
    const game = await GameServer.start(config, (_request, _response, next) => next());
    Object.assign(server, game.services);
    server.colyseus = new ColyseusTestServer(game);
    server.url = `http://127.0.0.1:${game.address.port}/`;
  });
  after(() => server.colyseus?.shutdown());
  return server;
}
