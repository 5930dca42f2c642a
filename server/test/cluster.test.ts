import assert from "node:assert/strict";
import { Redis } from "ioredis";
import { CHROMIUM, launch, Phone } from "../../client/test/support/phone.ts";
import { skip } from "../../shared/test/support/skip.ts";
import { usePostgres, useSqlite } from "./support/databases.ts";
import { startNginx } from "./support/nginx.ts";
import { call, freshCode, join, secret } from "./support/players.ts";
import { needSignals, refusalToStart, useHoglines } from "./support/process.ts";
import { freePort } from "./support/programs.ts";
import { useRedis } from "./support/redis.ts";
import { refusalOf, useServers } from "./support/rooms.ts";
import { memberOf } from "./support/sites.ts";
import { until } from "./support/wait.ts";

const ADMIN = { headers: { authorization: `Basic ${btoa("admin:sheet a")}` } };
const health = async (server) => (await server.get("healthz")).status;
const solo = (server, code) => join(server.url, { code, device: secret(code), seat: "both" });
const portOf = ({ room }) => new URL(room.connection.transport.ws.url).port;
const picture = ({ state }) => ({ ...state.toJSON(), players: undefined, clock: undefined });

describe("two processes in a cluster", () => {
  const postgres = usePostgres();
  const USUAL = { TIME_SCALE: "1000", MONITOR_PASSWORD: "sheet a" };
  const [spawn, start] = [useHoglines(USUAL), useServers(USUAL)];
  const redis = useRedis();
  let database;
  beforeEach(async () => (database = await postgres.fresh()));

  const member = async (env) => spawn({ ...(await memberOf(database, redis)), ...env });
  const local = async (port) => start(await memberOf(database, redis, port));
  /** The first can be killed. The second is in this process. */
  const pair = async (env) => [await member(env), await local()];

  for (const kind of ["PostgreSQL", "one SQLite file"]) {
    it(`make one room of a code that is raced for, on ${kind}`, async () => {
      if (kind !== "PostgreSQL") database = await useSqlite().fresh();
      const servers = await pair();
      for (let race = 0; race < 6; race++) {
        const code = freshCode();
        const all = await Promise.all(
          Array.from({ length: 8 }, (_, index) => join(servers[index % 2].url, { code })),
        );
        assert.equal(new Set(all.map(portOf)).size, 1);
        await until(() => all.every(({ state }) => state.players.size === 8));
      }
    });
  }

  it("go on with a killed process's match at the other, with nothing lost", async () => {
    const [one, two] = await pair({ TIME_SCALE: "3" });
    const code = freshCode();
    const player = await solo(one, code);
    await player.throwAway(1);
    player.release();
    await until(() => player.state.phase === "sliding");
    const end = await two.json(`api/matches/${player.state.matchId}/ends/1?room=${code}`);
    assert.ok(end.shots[1].paths.length > 0, "the other process can give the live paths");
    await one.stop("SIGKILL");

    const back = await join(two.url, { code, device: secret(code) });
    await until(() => back.state.shot === 2);
    assert.deepEqual(
      [portOf(back), back.state.matchId, back.me.seat, back.state.stones.length],
      [two.port, player.state.matchId, "both", 1],
    );
  });

  it("lose nothing in a rolling restart", async function () {
    needSignals(this);
    const servers = await Promise.all([member(), member()]);
    const codes = [freshCode(), freshCode()];
    let players = await Promise.all(codes.map((code, index) => solo(servers[index], code)));
    for (const index of [0, 1]) {
      await Promise.all(players.map((player) => player.play(call("4", index - 1))));
      assert.equal(await servers[index].stop("SIGTERM"), 0);
      const back = await Promise.all(codes.map((code) => solo(servers[1 - index], code)));
      assert.deepEqual(back.map(picture), players.map(picture));
      players = back;
      if (index === 0) servers[0] = await local(servers[0].port);
    }
  });

  it("keep matches playing while Redis is down, and heal when it comes back empty", async () => {
    const [one, two] = await pair();
    const code = freshCode();
    const player = await solo(one, code);
    await redis.stop();

    await player.play();
    await player.throwAway(16);
    assert.equal((await join(one.url, { code })).state.shot, 17);
    await assert.rejects(join(two.url, { code }), /cannot reach one another/);
    assert.deepEqual([await health(one), await health(two)], [503, 503]);

    await redis.start();
    await until(
      async () =>
        (await health(two)) === 200 &&
        (await (await two.get("monitor/api", ADMIN)).json()).rooms?.length === 1,
    );
    assert.equal(portOf(await until(() => join(two.url, { code }).catch(() => false))), one.port);
    await player.play();
    await (await solo(two, freshCode())).play();
    assert.doesNotMatch(one.stderr + two.stderr, /not handled|connection error/);
    assert.equal(two.stderr.match(/Redis cannot be reached/g).length, 1);
  });

  it("show all rooms in either monitor, and each its own metrics behind the password", async () => {
    const servers = await pair();
    const players = await Promise.all(servers.map((server) => solo(server, freshCode())));
    await players[0].play();
    for (const server of servers) {
      const { rooms } = await (await server.get("monitor/api", ADMIN)).json();
      assert.deepEqual(
        rooms.map(({ roomId }) => roomId).toSorted(),
        players.map(({ state }) => state.code).toSorted(),
      );
    }
    assert.equal((await servers[0].get("metrics")).status, 401);
    const metrics = await (await servers[0].get("metrics", ADMIN)).text();
    for (const line of [
      "hogline_throws_total 1",
      "hogline_rooms 1",
      "hogline_clients 1",
      "hogline_slides 0",
    ])
      assert.ok(metrics.includes(`\n${line}\n`), line);
  });

  it("keep a room in the lobby when Redis comes back empty, and drop it when its process dies", async () => {
    const [one, two] = await pair();
    await join(one.url, { code: freshCode(), seat: "team1", settings: { listed: true } });
    const lists = (count) =>
      until(async () => (await two.json("api/lobby")).rooms?.length === count);
    await lists(1);
    await redis.stop();
    await until(async () => (await two.get("api/lobby")).status === 503);
    await redis.start();
    await lists(1);
    await one.stop("SIGKILL");
    two.jump(10);
    await lists(0);
  });

  it("open a room again whose old listing has come back with a snapshot of Redis", async () => {
    const [one, two] = await pair();
    const code = freshCode();
    const player = await solo(one, code);
    const direct = new Redis(redis.url);
    await direct.save();
    const close = `monitor/api/room/call?roomId=${code}&method=disconnect&args=[]`;
    await one.get(close, { headers: { ...ADMIN.headers, "Sec-Fetch-Site": "same-origin" } });
    await until(async () => !player.room.connection.isOpen && !(await direct.hlen("roomcaches")));
    direct.disconnect();
    await redis.stop();
    await redis.start();
    const back = await until(() => join(two.url, { code }).catch(() => false));
    assert.equal(back.state.matchId, player.state.matchId);
  });

  it("are one origin behind the nginx set-up in the docs, where a phone outlasts a kill", async function () {
    if (!CHROMIUM && !process.env.CI) skip(this, "no Chromium");
    const front = await freePort();
    const servers = await Promise.all(
      ["a", "b"].map((name) =>
        member({ PUBLIC_ADDRESS: `127.0.0.1:${front}/${name}`, TRUST_PROXY: "1" }),
      ),
    );
    const nginx = await startNginx(this, "cluster.md", {
      80: front,
      2567: servers[0].port,
      2568: servers[1].port,
    });
    const browser = await launch();
    try {
      const sockets = [];
      const phone = await Phone.open(browser, nginx.url, {
        before: ({ page }) =>
          page.on("websocket", (socket) => sockets.push(new URL(socket.url()).pathname[1])),
      });
      await phone.tap("Both teams");
      await phone.tap("Throw");
      await phone.statusSays(/lies 1/);
      await servers[sockets[0] === "a" ? 0 : 1].stop("SIGKILL");
      await phone.sees("Reconnecting");
      await phone.tap("Throw");
      await until(async () => /7 stones left.*7 stones left/.test(await phone.score()));
      assert.notEqual(sockets.at(-1), sockets[0]);
      await phone.close();

      // Joins that fail must not make nginx give up on a process that can still serve pages.
      await redis.stop();
      for (let tries = 0; tries < 3; tries++)
        await assert.rejects(join(nginx.url, { code: freshCode() }));
      assert.equal((await fetch(nginx.url)).status, 200);
    } finally {
      await Promise.all([browser.close(), nginx.stop()]);
    }
  });

  it("say in one line what a cluster lacks", async () => {
    const env = { REDIS_URL: redis.url, DATABASE_URL: database.url, PUBLIC_ADDRESS: "127.0.0.1:1" };
    assert.match(await refusalOf({ ...env, PUBLIC_ADDRESS: "" }), /needs PUBLIC_ADDRESS/);
    assert.match(await refusalOf({ ...env, DATABASE_URL: "memory" }), /processes share/);
    await redis.stop();
    assert.match(await refusalToStart(env), /Cannot reach Redis/);
  });
});
