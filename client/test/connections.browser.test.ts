import assert from "node:assert/strict";
import { useSqlite } from "../../server/test/support/databases.ts";
import { startNginx } from "../../server/test/support/nginx.ts";
import { freshCode, join } from "../../server/test/support/players.ts";
import { startProxy } from "../../server/test/support/proxy.ts";
import { SPEED_TABLE } from "../../shared/weights.ts";
import { useBrowser } from "./support/browsers.ts";
import { PLAIN_HOST } from "./support/chromium.ts";
import { HASTE } from "./support/phone.ts";
import { until } from "./support/wait.ts";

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
  let database;
  const world = useBrowser({
    async env() {
      database = await useSqlite().fresh();
      const hosting = { TRUST_PROXY: "1", MONITOR_PASSWORD: "sheet a", KEEP_DAYS: "2" };
      return { DATABASE_URL: database.url, ...hosting };
    },
  });
  const proxies = [];
  const proxyTo = async (...args) => proxies.at(proxies.push(await startProxy(...args)) - 1);
  afterEach(() => proxies.splice(0).forEach((proxy) => proxy.close()));

  it("comes back by itself after the server is killed, with seat, broom and weight, or is told that its match has expired", async () => {
    const { url } = world.server;
    const [phone, expired] = [await world.open(), await world.open("?seat=both")];
    await lineUp(phone);
    const before = await assertThrowsAsLinedUp(phone, url);
    await expired.tap("Throw");
    await expired.statusSays(/lies 1/);
    await world.server.stop("SIGKILL");
    await phone.sees("Reconnecting");
    assert.equal(await phone.canThrow(), false);
    await database.query(
      `update matches set touched_at = ${Date.now() - 3 * 86_400_000} where code = '${expired.code}'`,
    );

    // A phone that came back before the first clearing up would keep its match alive.
    await expired.context.setOffline(true);
    await world.restart();
    const kept = () => database.query(`select id from matches where code = '${expired.code}'`);
    await until(async () => (await kept()).length === 0);
    await expired.context.setOffline(false);
    await expired.sees("Your earlier match in this room is no longer kept");
    const { state } = await assertThrowsAsLinedUp(phone, url);
    assert.deepEqual([state.matchId, state.shot], [before.state.matchId, 2]);
    assert.equal(await phone.page.getByText("Reconnecting").count(), 0);
  });

  it("puts a creator who went off to send the link in the match that the friend finds", async () => {
    const proxy = await proxyTo(world.server.port);
    const creator = await world.open(`${proxy.url}/?ends=2`);
    await creator.tap("Team 1");
    await creator.button("Throw").waitFor();
    await creator.context.setOffline(true);
    proxy.cut();
    // Minutes later the room is no longer in memory.
    await world.server.stop("SIGTERM");
    await world.restart();

    const friend = await join(world.server.url, { code: creator.code, seat: "team2" });
    assert.deepEqual([people(friend), friend.state.settings.ends], [["team1 away", "team2"], 2]);
    await creator.context.setOffline(false);
    await until(() => people(friend).join() === "team2,team1");
  });

  it("says that it is reconnecting when traffic stops, and plays on when it flows", async () => {
    const proxy = await proxyTo(world.server.port);
    const phone = await world.open(`${proxy.url}/`, { shortened: { ...HASTE, 8000: 3000 } });
    await lineUp(phone);
    proxy.freeze();
    await phone.seesInTime("Reconnecting", 2000);
    proxy.thaw();
    await assertThrowsAsLinedUp(phone, world.server.url);
  });

  it("leaves no ghost after reloads, some cut short, and a reservation that was never taken up", async () => {
    const phone = await world.open("");
    await lineUp(phone);
    await phone.page.route("**/matchmake/**", (route) => route.fetch().then(() => route.abort()), {
      times: 1,
    });
    for (let reload = 0; reload < 6; reload++) {
      await phone.page.reload();
      if (reload % 2 === 0) await phone.button("Throw").waitFor();
    }
    const watcher = await assertThrowsAsLinedUp(phone, world.server.url);
    await until(() => people(watcher).toSorted().join() === "both,watch");
    assert.equal(await phone.page.locator(".notice").count(), 0);
  });

  it("tells a teammate whose throw came second why nothing happened", async () => {
    const { bot, phone } = await world.solo();
    await until(() => phone.canThrow());
    // Holds the phone's throw in the network until the teammate's has been played.
    await phone.page.evaluate(() => {
      const { send } = WebSocket.prototype;
      // The next turn's call may be held too, and must not take the throw's place.
      const held = [];
      globalThis.letGo = () => held.forEach((deliver) => deliver());
      WebSocket.prototype.send = function (data) {
        const copy = data.slice();
        if (copy.length > 20) held.push(() => send.call(this, copy));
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
    const { server } = world;
    const nginx = await startNginx(this, "other-setups.md", { 2567: server.port });
    proxies.push({ close: nginx.stop });
    const phone = await world.open(`${nginx.url}curling?ends=2`);
    await lineUp(phone);
    assert.equal((await assertThrowsAsLinedUp(phone, server.url)).state.settings.ends, 2);

    const httpCredentials = { username: "admin", password: "sheet a" };
    const admin = await world.open(`${nginx.url}curling/monitor`, { width: 1300, httpCredentials });
    await admin.sees(phone.code);
  });

  it("joins, invites and survives a reload on plain HTTP with storage blocked", async () => {
    const phone = await world.open(`http://${PLAIN_HOST}:${world.server.port}/`, {
      script: () =>
        Object.defineProperty(window, "localStorage", {
          get() {
            throw new DOMException("Blocked", "SecurityError");
          },
        }),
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
    const teams = { team1: ["<b>Zoë</b>", "=1+1"], team2: ["李雷", "🥌"] };
    const code = freshCode();
    for (const [seat, names] of Object.entries(teams))
      for (const name of names) await join(world.server.url, { code, name, seat });
    const phone = await world.open(`?room=${code}`);
    for (const names of Object.values(teams)) await phone.sees(names.join(", "));
  });

  it("lets the game be installed, says so when offline, and comes back by itself", async () => {
    const { server } = world;
    const phone = await world.open("", { serviceWorkers: "allow" });
    await phone.button("Team 1").waitFor();
    await phone.page.evaluate(() => navigator.serviceWorker.ready);
    const { errors, data } = await phone.cdp.send("Page.getAppManifest");
    assert.deepEqual(errors, []);
    for (const { src } of JSON.parse(data).icons)
      assert.equal((await fetch(new URL(src, server.url))).status, 200);

    await phone.context.setOffline(true);
    await phone.sees("No connection");
    await phone.context.setOffline(false);
    await server.stop();
    await phone.page.reload();
    await phone.sees("No connection");
    await world.restart();
    await phone.button("Team 1").waitFor();
  });

  it("shows why a damaged room will not open, with a way on", async () => {
    await database.query(
      `insert into matches (id, code, round, header, stage, touched_at) values ('x', 'TORN', 1, '{', 'played', ${Date.now()})`,
    );
    const phone = await world.open("?room=TORN");
    await phone.sees("The record of this match is damaged");
    await phone.tap("New room");
    await phone.button("Team 1").waitFor();
  });
});
