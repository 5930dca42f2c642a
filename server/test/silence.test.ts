import assert from "node:assert/strict";
import { usePostgres } from "./support/databases.ts";
import { AWAY, freshCode, join } from "./support/players.ts";
import { useHoglines } from "./support/process.ts";
import { freePort } from "./support/programs.ts";
import { useRedis } from "./support/redis.ts";
import { startRelay } from "./support/relay.ts";
import { until } from "./support/wait.ts";

describe("connections that go silent, as after a failover", () => {
  const postgres = usePostgres();
  const start = useHoglines({ TIME_SCALE: "1000" });
  const redis = useRedis();
  let relay;
  afterEach(() => relay.close());

  it("to PostgreSQL are all replaced after one refused throw, with nothing lost", async () => {
    relay = await startRelay((await postgres.fresh()).url);
    const server = await start({ DATABASE_URL: relay.url, RATE_LIMITS: "off" });
    // At once, so that the pool is full.
    const [player] = await Promise.all(
      Array.from({ length: 20 }, () => join(server.url, { code: freshCode(), seat: "both" })),
    );
    await player.play(AWAY);
    relay.silence();

    await player.play(AWAY).catch(({ message }) => assert.match(message, /cannot save/));
    await player.throwAway(3);
    const { actions } = await server.json(`api/matches/${player.state.matchId}`);
    assert.equal(actions.length, 2 * player.state.shot);
    await until(async () => (await server.get("healthz")).ok);
  });

  it("to Redis are replaced, the one that only listens too", async () => {
    relay = await startRelay(redis.url);
    const { url: DATABASE_URL } = await postgres.fresh();
    async function member() {
      const PORT = String(await freePort());
      return start({
        DATABASE_URL,
        REDIS_URL: relay.url,
        PORT,
        PUBLIC_ADDRESS: `127.0.0.1:${PORT}`,
      });
    }
    const [one, two] = [await member(), await member()];
    const code = freshCode();
    const player = await join(one.url, { code, seat: "both" });
    relay.silence();
    await player.play(AWAY);

    await until(() => [one, two].every(({ stderr }) => /Redis is back/.test(stderr)));
    const friend = await until(() => join(two.url, { code }).catch(() => false));
    assert.deepEqual([friend.state.shot, friend.state.players.size], [1, 2]);
    await player.play(AWAY);
    await join(two.url, { code: freshCode() });
  });
});
