import assert from "node:assert/strict";
import { useSqlite } from "./databases.ts";
import { freshCode, join } from "./players.ts";
import { useHoglines } from "./process.ts";
import { postPush, usePushService } from "./push-service.ts";
import { useServers } from "./rooms.ts";
import { until } from "./wait.ts";

/** Team 1 throws first. */
export const SETTINGS = { ends: 1, stones: 4, position: { hammer: 2, thrown: 0, stones: [] } };

/** Gives each test a server, an empty database and a push service. */
export function usePush(databases = useSqlite()) {
  const [start, spawn] = [useServers({ PAGES: true }), useHoglines({ TIME_SCALE: "1000" })];
  const service = usePushService();
  const usual = () => ({ DATABASE_URL: world.database.url, PUSH_ORIGINS: service.origin });
  const world = {
    service,
    start: async (env) => (world.server = await start({ ...usual(), ...env })),
    /** Lets the seconds go by for which a call waits for an open page to take its player to the game. */
    async call(event) {
      const games = await event.start();
      world.server.jump(4);
      return games;
    },
    /** In a process of its own. */
    spawn: async () => (world.server = await spawn(usual())),
    async subscriber({ answers = [], language, token } = {}) {
      const browser = service.browser(...answers);
      const { device, subscription } = browser;
      const answer = await postPush(
        world.server.url,
        "subscribe",
        { device, subscription, language },
        token,
      );
      assert.equal(answer.status, 200, answer.error);
      return browser;
    },
    /** Ann is to throw, and Bob has the other team. */
    async match(options, bobsUrl = world.server.url) {
      const [code, browser] = [freshCode(), await world.subscriber(options)];
      const ann = await join(world.server.url, {
        code,
        settings: SETTINGS,
        name: "Ann",
        seat: "team1",
      });
      const bob = await join(bobsUrl, { code, device: browser.device, seat: "team2" });
      return { code, browser, ann, bob };
    },
    async withBobAway(options) {
      const match = await world.match(options);
      match.bob.drop();
      await until(() => [...match.ann.state.players.values()].some(({ connected }) => !connected));
      return match;
    },
    /** Waits until the latest news is stored, and nothing is left to send. */
    settled: (stamp = "") =>
      until(async () => {
        const rows = await world.database.query("select stamp, due_at from notices");
        return (
          rows.some((row) => row.stamp.includes(stamp)) && rows.every((row) => row.due_at === null)
        );
      }),
  };
  beforeEach(async () => ((world.database = await databases.fresh()), world.start()));
  return world;
}
