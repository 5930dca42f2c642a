/** The real server in this process, on a free loopback port. Colyseus allows one at a time. */
// oxlint-disable import/no-unassigned-import -- These have to be loaded ahead of the server.
import assert from "node:assert/strict";
import { fileURLToPath } from "node:url";
import { ColyseusTestServer } from "@colyseus/testing";
import { symbols } from "pino";
import { GameServer } from "../../game-server.ts";
import { tidy } from "../../housekeeping.ts";
import { builtPages } from "../../pages/pages.ts";
import { readConfig, StartupError } from "../../process/config.ts";
import { log } from "../../process/log.ts";
import { Sender } from "../../push/sender.ts";
import { freshCode, join } from "./players.ts";
import { withFeatures } from "./stores.ts";
import { takeTime } from "./time.ts";
import { sleep } from "./wait.ts";
import "./built-thread.mjs";
import "./quick-hash.mjs";

const USUAL = { HOST: "127.0.0.1", PORT: "0", TIME_SCALE: "1000", DATABASE_URL: "memory" };
const PAGES = fileURLToPath(new URL("../../../dist/client", import.meta.url));
const noPages = (_request, _response, next) => next();
let running;

/** The push sender of the latest server. */
const latest = {};
const startSending = Sender.prototype.start;
Sender.prototype.start = function () {
  return startSending.call((latest.sender = this));
};

function newServer() {
  const server = {
    /** Its log. */
    stderr: "",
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

    /** The room itself, while it is in memory. */
    room: (code) => server.colyseus.getRoomById(code),

    /** Moves one room's clock on. */
    pass(code, seconds) {
      const { clock } = server.room(code);
      clock.currentTime -= 1000 * seconds;
      clock.tick();
    },

    /** Has it look now for pushes that are due, as it does once a second. */
    sendDuePushes: () => latest.sender.sendDue(),

    /** Lets go by the three pings after which a silent socket is given up. `player` answers them. */
    async outlastSilence(player) {
      for (let pings = 0; pings < 3; pings++) {
        server.jump(10);
        // The first answer comes after the ping, and so the second after the pong has been heard.
        for (let trips = 0; trips < 2; trips++) await player.refusalOf("no such message");
      }
    },
  };
  return server;
}

/** A stop that hangs fails its own suite, and leaves the process to the next. */
async function stop(game) {
  const stopped = game.gracefullyShutdown(false).then(() => true);
  const late = sleep(20_000, false, { ref: false });
  assert.ok(await Promise.race([stopped, late]), "The server did not stop.");
}

/** Besides the server's own settings, `env` may have `PAGES`, to serve them, and `CLOCK_START`. */
async function start(server, env) {
  assert.ok(!running, "Another server is running in this process.");
  const config = readConfig({ ...USUAL, ...env });
  const pages = env.PAGES ? builtPages(PAGES, config) : noPages;
  log[symbols.streamSym] = { write: (line) => (server.stderr += line) };
  const { noting, jump, release } = takeTime(env.CLOCK_START);
  const game = await noting(() => GameServer.start(config, pages)).catch((error) => {
    release();
    throw error;
  });
  const port = String(game.address.port);
  let stopped;
  return (running = Object.assign(server, game.services, {
    store: withFeatures(game.services.store),
    tidy: () => tidy(game.services, game.features),
    colyseus: new ColyseusTestServer(game),
    url: `http://127.0.0.1:${port}/`,
    port,
    jump,
    /** As on SIGTERM. */
    stop: () => (stopped ??= stop(game).finally(() => (release(), (running = undefined)))),
  }));
}

function showErrorsIfFailed({ currentTest }, { stderr }) {
  if (currentTest.state === "failed") console.error(stderr.match(/.*"level":"error".*\n/g) ?? "");
}

/** Runs one server for the enclosing suite. `env` may be a function that gives it. */
export function useServer(env = {}) {
  const server = newServer();
  before(async () => start(server, typeof env === "function" ? await env() : env));
  afterEach(function () {
    showErrorsIfFailed(this, server);
  });
  after(() => server.stop?.());
  return server;
}

/** Starts a server that is stopped after the test. To restart it, stop it and start another. */
export function useServers(usual = {}) {
  let server;
  afterEach(async function () {
    if (server) showErrorsIfFailed(this, server);
    await server?.stop();
    server = undefined;
  });
  return async (env) => (server = await start(newServer(), { ...usual, ...env }));
}

/** The one line with which a server refuses its settings or its database. */
export async function refusalOf(env) {
  const error = await start(newServer(), env).then(
    (server) => server.stop(),
    (thrown) => thrown,
  );
  assert.ok(error instanceof StartupError, error ?? "It started.");
  assert.doesNotMatch(error.message, /\n/);
  return error.message;
}
