import assert from "node:assert/strict";
import { useSqlite } from "../../server/test/support/databases.ts";
import { startNginx } from "../../server/test/support/nginx.ts";
import { near } from "../../server/test/support/numbers.ts";
import { call, freshCode, join } from "../../server/test/support/players.ts";
import { useHoglines } from "../../server/test/support/process.ts";
import { startProxy } from "../../server/test/support/proxy.ts";
import { until } from "../../server/test/support/wait.ts";
import { SPEED_TABLE } from "../../shared/weights.ts";
import { useBrowser } from "./support/browsers.ts";

const people = ({ state }) =>
  [...state.players.values()].map(({ seat, connected }) => `${seat}${connected ? "" : " away"}`);

/** Sits down for both teams, and lines up a shot unlike the first one. */
async function lineUp(phone) {
  await phone.tap("Both teams");
  for (const name of ["5", "Counterclockwise", "Broom left"]) await phone.tap(name);
}

async function assertThrowsAsLinedUp(phone, url) {
  await until(() => phone.canThrow());
  const watcher = await join(url, { code: phone.code });
  const { shot } = watcher.state;
  await phone.tap("Throw");
  await until(() => watcher.state.shot > shot);
  assert.deepEqual(watcher.state.lastShot.call.toJSON(), {
    broom: { x: 1.28, y: 0 },
    speed: SPEED_TABLE["5"],
    curl: "ccw",
  });
  return watcher;
}

describe("a phone's connection", () => {
  const world = useBrowser(undefined, [
    "--host-resolver-rules=MAP home.test 127.0.0.1",
    "--no-proxy-server",
  ]);
  const start = useHoglines({ TIME_SCALE: "200" });
  const proxies = [];
  const proxyTo = async (...args) => proxies.at(proxies.push(await startProxy(...args)) - 1);
  afterEach(() => proxies.splice(0).forEach((proxy) => proxy.close()));

  it("comes back by itself after the server is killed, with seat, broom and weight", async () => {
    const env = { DATABASE_URL: (await useSqlite().fresh()).url };
    const first = await start(env);
    const phone = await world.open(first.url);
    await lineUp(phone);
    const before = await assertThrowsAsLinedUp(phone, first.url);
    await first.stop("SIGKILL");
    await phone.sees("Reconnecting");
    assert.equal(await phone.canThrow(), false);

    const { state } = await assertThrowsAsLinedUp(
      phone,
      (await start({ ...env, PORT: first.port })).url,
    );
    assert.deepEqual([state.matchId, state.shot], [before.state.matchId, 2]);
    assert.equal(await phone.page.getByText("Reconnecting").count(), 0);
  });

  it("puts a creator who went off to send the link in the match that the friend finds", async () => {
    const env = { DATABASE_URL: (await useSqlite().fresh()).url };
    const first = await start(env);
    const proxy = await proxyTo(first.port);
    const creator = await world.open(`${proxy.url}/?ends=2`);
    await creator.tap("Team 1");
    await creator.button("Throw").waitFor();
    await creator.context.setOffline(true);
    proxy.cut();
    // Minutes later the room is no longer in memory.
    await first.stop("SIGTERM");
    const second = await start({ ...env, PORT: first.port });

    const friend = await join(second.url, { code: creator.code, seat: "team2" });
    assert.deepEqual([people(friend), friend.state.settings.ends], [["team1 away", "team2"], 2]);
    await creator.context.setOffline(false);
    await until(() => people(friend).join() === "team2,team1");
  });

  it("says that it is reconnecting when traffic stops, and plays on when it flows", async () => {
    const proxy = await proxyTo(world.server.port);
    const phone = await world.open(`${proxy.url}/`);
    await lineUp(phone);
    proxy.freeze();
    await phone.sees("Reconnecting");
    proxy.thaw();
    await assertThrowsAsLinedUp(phone, world.server.url);
  });

  it("leaves no ghost after 20 reloads and a reservation that was never taken up", async () => {
    const phone = await world.open("", { ratio: 1 });
    await lineUp(phone);
    await phone.page.route("**/matchmake/**", (route) => route.fetch().then(() => route.abort()), {
      times: 1,
    });
    for (let reload = 0; reload < 20; reload++) {
      await phone.page.reload();
      if (reload % 2 === 0) await phone.button("Throw").waitFor();
    }
    const watcher = await assertThrowsAsLinedUp(phone, world.server.url);
    await until(() => people(watcher).toSorted().join() === "both,watch");
    assert.equal(await phone.page.locator(".notice").count(), 0);
  });

  it("shows a device that joins during the last stone of end 10 what the others see", async () => {
    const env = { DATABASE_URL: (await useSqlite().fresh()).url };
    const fast = await start({ ...env, TIME_SCALE: "1000" });
    const code = freshCode();
    const bot = await join(fast.url, { code, seat: "both" });
    await bot.throwAway(158);
    await bot.play(call("4", -0.4));
    await fast.stop();

    const { url } = await start({ ...env, TIME_SCALE: "1" });
    const early = await world.open(`${url}?room=${code}`);
    await early.tap("Both teams");
    await early.tap("Throw");
    await early.statusSays(/Sliding/);
    const score = await early.score();
    const late = await world.open(`${url}?room=${code}`);
    await late.statusSays(/Sliding/);
    assert.equal(await late.score(), score);
    for (const phone of [early, late]) await phone.sees(`Team ${bot.state.hammer} wins 1–0`);
    await Promise.all([early.still(), late.still()]);
    for (const team of [1, 2])
      near((await late.findTeam(team)).y, (await early.findTeam(team)).y, 1);
  });

  it("tells a teammate whose throw came second why nothing happened", async () => {
    const { bot, phone } = await world.solo();
    await until(() => phone.canThrow());
    // Holds the phone's throw in the network until the teammate's has been played.
    await phone.page.evaluate(() => {
      const { send } = WebSocket.prototype;
      WebSocket.prototype.send = function (data) {
        const copy = data.slice();
        if (copy.length > 20) globalThis.letGo = () => send.call(this, copy);
        else send.call(this, copy);
      };
    });
    await phone.tap("Throw");
    await bot.play();
    await phone.page.evaluate(() => globalThis.letGo());
    await phone.sees("already been thrown");
    assert.equal(bot.state.shot, 1);
  });

  for (const path of ["/curling", "/curling/", "/curling?room=k7m2qx."]) {
    it(`works behind a proxy that serves it at ${path}`, async () => {
      const proxy = await proxyTo(world.server.port, "/curling");
      const phone = await world.open(new URL(path, proxy.url).href);
      await lineUp(phone);
      const trails = phone.page.waitForResponse(
        (response) => /curling\/api/.test(response.url()) && response.ok(),
      );
      await assertThrowsAsLinedUp(phone, world.server.url);
      await trails;
      assert.match(phone.page.url(), /\/curling\/\?room=[A-Z0-9]{6}$/);
    });
  }

  it("works, monitor and all, behind the nginx set-up in the docs", async function () {
    const server = await start({ TRUST_PROXY: "1", MONITOR_PASSWORD: "sheet a" });
    const nginx = await startNginx(this, "hosting.md", { 2567: server.port });
    proxies.push({ close: nginx.stop });
    const phone = await world.open(`${nginx.url}curling?ends=2`);
    await lineUp(phone);
    assert.equal((await assertThrowsAsLinedUp(phone, server.url)).state.settings.ends, 2);

    const httpCredentials = { username: "admin", password: "sheet a" };
    const admin = await world.open(`${nginx.url}curling/monitor`, { width: 1300, httpCredentials });
    await admin.sees(phone.code);
  });

  it("joins, invites and survives a reload on plain HTTP with storage blocked", async () => {
    const phone = await world.open(`http://home.test:${world.server.port}/`, {
      before: ({ page }) =>
        page.addInitScript(() =>
          Object.defineProperty(window, "localStorage", {
            get() {
              throw new DOMException("Blocked", "SecurityError");
            },
          }),
        ),
    });
    assert.deepEqual(await phone.page.evaluate(() => [isSecureContext, !!navigator.clipboard]), [
      false,
      false,
    ]);
    await lineUp(phone);
    await phone.tap("Invite a friend");
    await phone.sees(/Link copied|Send this link/);
    await phone.page.reload();
    assert.deepEqual(people(await assertThrowsAsLinedUp(phone, world.server.url)), [
      "both",
      "watch",
    ]);
  });

  it("shows names as they were typed, as text", async () => {
    for (const names of [
      ["<b>Zoë</b>", "=1+1"],
      ["李雷", "🥌"],
    ]) {
      const code = freshCode();
      for (const name of names) await join(world.server.url, { code, name, seat: "team1" });
      const phone = await world.open(`?room=${code}`);
      await phone.sees(names.join(", "));
    }
  });

  it("tells a device that comes back to an expired match", async () => {
    const database = await useSqlite().fresh();
    const first = await start({ DATABASE_URL: database.url });
    const phone = await world.open(first.url);
    await lineUp(phone);
    await assertThrowsAsLinedUp(phone, first.url);
    await first.stop();
    await database.query(`update matches set touched_at = ${Date.now() - 3 * 86_400_000}`);
    await start({ DATABASE_URL: database.url, PORT: first.port, KEEP_DAYS: "2" });
    await phone.sees("Your earlier match in this room has expired");
  });

  it("shows why a damaged room will not open, with a way on", async () => {
    const database = await useSqlite().fresh();
    const { url } = await start({ DATABASE_URL: database.url });
    await database.query(
      `insert into matches (id, code, round, header, stage, touched_at) values ('x', 'TORN', 1, '{', 'played', ${Date.now()})`,
    );
    const phone = await world.open(`${url}?room=TORN`);
    await phone.sees("The record of this match is damaged");
    await phone.tap("New room");
    await phone.button("Team 1").waitFor();
  });
});
