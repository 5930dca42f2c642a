import assert from "node:assert/strict";
import { usePostgres } from "./support/databases.ts";
import { AWAY, freshCode, join } from "./support/players.ts";
import { useHoglines } from "./support/process.ts";
import { useRedis } from "./support/redis.ts";
import { startRelay } from "./support/relay.ts";
import { useServers } from "./support/rooms.ts";
import { memberOf } from "./support/sites.ts";
import { until } from "./support/wait.ts";

describe("connections that go silent, as after a failover", () => {
  const postgres = usePostgres();
  const [start, spawn] = [useServers(), useHoglines({ TIME_SCALE: "1000" })];
  const redis = useRedis();
  let relay;
  afterEach(() => relay.close());

  it("to PostgreSQL are all replaced after one refused throw, with nothing lost", async () => {
    relay = await startRelay((await postgres.fresh()).url);
    const server = await spawn({ DATABASE_URL: relay.url, RATE_LIMITS: "off" });
    // At once, so that the pool is full.
    const [player] = await Promise.all(
      Array.from({ length: 20 }, () => join(server.url, { code: freshCode(), seat: "both" })),
    );
    const stored = async () => (await server.json(`api/matches/${player.state.matchId}`)).actions;
    await player.play(AWAY);
    // With no write under way, it is the next throw that meets the silence.
    await until(async () => (await stored()).length === 2);
    assert.ok(relay.lines() > 3, "there are more connections to replace than throws to follow");
    relay.silence();

    await assert.rejects(player.play(AWAY), /cannot save/);
    await player.throwAway(3);
    await until(async () => (await stored()).length === 8);
    assert.equal(player.state.shot, 4);
    await until(async () => (await server.get("healthz")).ok);
  });

  it("to Redis are replaced, the one that only listens too", async () => {
    relay = await startRelay(redis.url);
    const database = await postgres.fresh();
    const one = await spawn(await memberOf(database, relay));
    const two = await start(await memberOf(database, relay));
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
