import { Client } from "@colyseus/sdk";
import { freshCode, join } from "../../../server/test/support/players.ts";
import { skip } from "../../../shared/test/support/skip.ts";
import { CHROMIUM, sharedBrowser } from "./chromium.ts";
import { Phone } from "./phone.ts";
import { sharedServer, startServer } from "./servers.ts";
import { Tabs } from "./tabs.ts";
import { until } from "./wait.ts";

const tabsFor = new WeakMap();

/** Has the sockets that a test's bots opened closed after it, so that their rooms close too. */
function sendBotsHome() {
  const { joinOrCreate } = Client.prototype;
  const rooms = [];
  beforeEach(() => {
    Client.prototype.joinOrCreate = async function (...args) {
      return rooms.at(rooms.push(await joinOrCreate.apply(this, args)) - 1);
    };
  });
  afterEach(() => {
    Client.prototype.joinOrCreate = joinOrCreate;
    for (const { connection } of rooms.splice(0)) connection.close();
  });
}

/**
 * Gives the enclosing suite the built server and a browser. Phones are closed after each test.
 *
 * Stones slide at 200 times their pace, or with `slow` at 4 times. With `env`, or a function that
 * gives it, the server is the suite's own, and then with `full` the browser is not the headless shell.
 */
export function useBrowser({ slow = false, env = undefined, full = false } = {}) {
  const phones = [];
  let tabs;
  const world = {
    async open(path = "", options) {
      const url = new URL(path, world.server.url).href;
      const phone = await Phone.open(tabs.browser, url, { ...options, tabs });
      phones.push(phone);
      return phone;
    },

    /** A phone that plays both teams in a fresh room, and a bot that can throw for it. */
    async solo({ settings, ...options } = {}) {
      const code = freshCode();
      const bot = await join(world.server.url, { code, seat: "both", settings });
      const phone = await world.open(`?room=${code}&seat=both`, options);
      await until(() => phone.canThrow());
      return { code, bot, phone };
    },

    /** Starts the suite's own server again at its address, once the test has stopped it. */
    async restart(changes) {
      world.server = await startServer({ ...world.server.env, ...changes });
    },
  };

  before(async function () {
    if (!CHROMIUM && process.env.CI) throw new Error("Chromium is missing.");
    if (!CHROMIUM) skip(this, "no Chromium on the PATH; install it, or set CHROMIUM_PATH");
    const browser = await sharedBrowser(full);
    world.server = env
      ? await startServer(typeof env === "function" ? await env() : env)
      : await sharedServer({ slow });
    tabs = tabsFor.get(world.server);
    if (tabs?.browser !== browser) tabs = new Tabs(browser, world.server.url);
    tabsFor.set(world.server, tabs);
  });
  // A test that failed may have left it stopped.
  beforeEach(() => (env && !world.server.alive ? world.restart() : undefined));
  sendBotsHome();
  afterEach(function () {
    const sound = this.currentTest.state === "passed";
    return Promise.all(phones.splice(0).map((phone) => phone.close(sound)));
  });
  after(() => env && Promise.all([tabs?.close(), world.server?.stop()]));
  return world;
}
