import assert from "node:assert/strict";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { startHogline } from "../../server/test/support/process.ts";
import { useBrowser } from "./support/browsers.ts";
import { nextBuild } from "./support/next-build.ts";
import { QUICK_SLIDES } from "./support/phone.ts";
import { until } from "./support/wait.ts";

/** A tab of its own, since one that is lent has no service worker. */
const KEEPING = { ...QUICK_SLIDES, before() {} };
const isKept = (phone) =>
  until(() => phone.page.evaluate(() => navigator.serviceWorker.controller !== null));
const ownTurn = (phone) => until(() => phone.canThrow(), "a turn", 40_000);
const stonesLeft = async (phone) =>
  (await phone.score()).match(/\d+(?= stones? left)/g).map(Number);
const buildOn = (phone) => phone.page.locator("meta[name=build]").getAttribute("content");

const fillStorage = () => {
  IDBObjectStore.prototype.put = () => {
    throw new DOMException("", "QuotaExceededError");
  };
};

describe("with the server stopped", () => {
  const world = useBrowser({ env: { RATE_LIMITS: "off" } });

  async function visitedOnce() {
    const phone = await world.open("", KEEPING);
    await isKept(phone);
    await world.server.stop();
    return phone;
  }

  it("opens after one visit, and throws in the lesson, a drill, a puzzle and today's shot", async () => {
    const phone = await visitedOnce();
    const open = (query) => phone.page.goto(`${world.server.url}${query}`);
    await open("?learn");
    await phone.tap("Throw");
    await phone.sees("That was a draw");

    await open("?practice&drill=draw");
    await phone.tap("Hint");
    await phone.tap("Throw");
    await phone.sees("Made it!");
    await phone.follow("Train");
    await phone.tap("Practice");
    await phone.tap("Hint");
    await phone.button("Line it up").waitFor();

    for (const query of ["?puzzles=1", "?daily"]) {
      await open(query);
      await phone.tap("Throw");
      await phone.sees(/Not quite|Made it/);
    }
  });

  it("plays the computer, keeps the game through a closed tab, and replays it", async () => {
    const phone = await visitedOnce();
    await phone.page.goto(world.server.url);
    await phone.sees("No connection");
    await phone.tap("Play the computer");
    await phone.tap("Champion");
    await phone.tap("Classic");
    await phone.tap("Start");
    await ownTurn(phone);
    await phone.tap("Throw");
    await until(async () => (await stonesLeft(phone))[0] === 7);
    await ownTurn(phone);
    const before = await phone.score();

    await phone.page.goto("about:blank");
    await phone.page.goto(world.server.url);
    await phone.sees(/Your turn · end 1 · 0–0 · This device/);
    await phone.tap("Play now");
    await ownTurn(phone);
    assert.equal(await phone.score(), before);

    await phone.menu("Concede", "Team 1 concedes");
    await phone.tap("Replay");
    await phone.tap("Next stone");
    await phone.statusSays(/lies 1/);
    await phone.follow("Me");
    await phone.tap("Matches");
    await phone.sees(/This device · .* Computer wins/);
  });

  it("lets two people play on one phone, and says so if the match cannot be stored", async () => {
    const phone = await visitedOnce();
    await phone.page.goto(world.server.url);
    const worker = phone.page.waitForEvent("worker");
    await phone.tap("Two players, one phone");
    await ownTurn(phone);
    await (await worker).evaluate(fillStorage);
    await phone.tap("Throw");
    await phone.sees("storage is full or blocked");
    await ownTurn(phone);
    await phone.tap("Throw");
    await until(async () => String(await stonesLeft(phone)) === "7,7");
  });

  it("carries a room's game on from its last stone, which is then the only one in Matches", async () => {
    const phone = await world.open("?ends=2&ice=unknown", KEEPING);
    await isKept(phone);
    await phone.menu("Play the computer", "Club", "Start");
    await ownTurn(phone);
    await phone.tap("Throw");
    await until(async () => (await stonesLeft(phone))[0] === 7);
    await ownTurn(phone);
    const before = await phone.score();
    const thrown = 16 - (await stonesLeft(phone)).reduce((a, b) => a + b);
    const copied = () =>
      phone.requests.some((url) => Number(/\?from=(\d+)$/.exec(url)?.[1]) >= 2 * thrown - 2);
    await until(copied);
    await phone.still();
    await world.server.stop();

    await phone.button("Carry on without a connection").waitFor();
    await phone.page.goto(world.server.url);
    await phone.sees("Carry on your match from room");
    await phone.tap("Play now");
    await ownTurn(phone);
    assert.match(phone.page.url(), /\?device=\w+$/);
    await phone.statusSays(/Your throw/);
    assert.equal(await phone.score(), before);
    await phone.tap("Throw");
    await until(async () => (await stonesLeft(phone))[0] === 6);

    await world.restart();
    await phone.page.goto(`${world.server.url}?matches`);
    await phone.sees("This device ·");
    assert.equal(await phone.page.locator(".entry").count(), 1);
  });

  it("lists the other matches if one on the device cannot be read, and says why that does not open", async () => {
    const phone = await world.open("?device", KEEPING);
    for (const last of [false, true]) {
      await ownTurn(phone);
      await phone.tap("Throw");
      await until(async () => (await stonesLeft(phone)).includes(7));
      if (!last) await phone.page.goto(`${world.server.url}?device`);
    }
    await ownTurn(phone);
    await phone.page.evaluate(async (id) => {
      const opening = indexedDB.open("hogline");
      await new Promise((resolve) => opening.addEventListener("success", resolve));
      const writing = opening.result.transaction("matches", "readwrite");
      writing.objectStore("matches").put({ version: 99 }, id);
      await new Promise((resolve) => writing.addEventListener("complete", resolve));
    }, new URL(phone.page.url()).searchParams.get("device"));
    await phone.page.reload();
    await phone.sees("from a newer version of Hogline");
    await phone.follow("Me");
    await phone.tap("Matches");
    await phone.sees("This device ·");
    assert.equal(await phone.page.locator(".entry").count(), 1);
  });

  it("carries a game for two on one phone on, and then says so in the room that was left", async () => {
    const phone = await world.open("?seat=both", KEEPING);
    await isKept(phone);
    await ownTurn(phone);
    await until(() => phone.requests.some((url) => url.endsWith("?from=0")));
    await phone.still();
    const room = phone.page.url();
    await phone.context.setOffline(true);
    await phone.seesInTime("Carry on without a connection", 2000);
    await phone.tap("Carry on without a connection");
    await phone.page.waitForURL(/device=/);
    const copy = phone.page.url();
    await phone.context.setOffline(false);
    await phone.page.goto(room);
    await phone.tap("Open the later one");
    await phone.page.waitForURL(copy);
  });

  it("offers no such copy to someone who has a teammate", async () => {
    const phone = await world.open("?computer=club");
    await ownTurn(phone);
    const mate = await world.open(`?room=${phone.code}&seat=team1`);
    await ownTurn(mate);
    await world.server.stop();
    await phone.sees("Your match is saved");
    await phone.still();
    assert.equal(await phone.button("Carry on without a connection").count(), 0);
  });

  it("goes on in a page that is open, where there is no service worker", async () => {
    const script = "delete Navigator.prototype.serviceWorker";
    const phone = await world.open("?practice&drill=draw", { ...QUICK_SLIDES, script });
    await (phone.page.workers()[0] ?? phone.page.waitForEvent("worker"));
    await phone.tap("Hint");
    await until(() => phone.page.workers()[0].evaluate(() => true));
    await world.server.stop();
    await phone.tap("Throw");
    await phone.sees("Made it!");
  });
});

describe("an upgrade under an open page", () => {
  const folder = mkdtempSync(join(tmpdir(), "hogline-upgrade-"));
  const world = useBrowser({
    env: { DATABASE_URL: `file:${join(folder, "games.db")}`, TIME_SCALE: "2" },
  });
  let next;
  before(() => (next = nextBuild()));
  after(() => (next.remove(), rmSync(folder, { recursive: true })));

  it("waits for the stone to stop, brings the whole new build, and keeps that for when there is no network", async () => {
    const phone = await world.open("?seat=both", KEEPING);
    await isKept(phone);
    await ownTurn(phone);
    const [code, old] = [phone.code, await buildOn(phone)];

    // The new server plays the stone that the old one had stored, while the page is still the old one.
    await phone.tap("Throw");
    await phone.statusSays(/Sliding/);
    await world.server.stop();
    const { env } = world.server;
    world.server = Object.assign(await startHogline({ ...env, TIME_SCALE: "2" }, [next.main]), {
      env,
    });
    let slidAtUnload;
    await phone.page.exposeFunction(
      "unloading",
      (status) => (slidAtUnload = /Sliding/.test(status)),
    );
    await phone.page.evaluate(() =>
      navigation.addEventListener("navigate", () =>
        window.unloading(document.querySelector("#hud").textContent),
      ),
    );
    assert.equal(await buildOn(phone), old);

    await phone.page.waitForEvent("load");
    phone.requests.length = 0;
    await ownTurn(phone);
    assert.deepEqual([slidAtUnload, await buildOn(phone), phone.code], [false, "next", code]);
    assert.deepEqual((await stonesLeft(phone)).toSorted(), [7, 8]);

    const keptScripts = () =>
      phone.page.evaluate(async () => {
        const cache = await caches.open((await caches.keys())[0]);
        return (await cache.keys()).map(({ url }) => url).filter((url) => url.endsWith(".js"));
      });
    await until(async () => (await keptScripts()).every((url) => url.includes("/next-")));
    await world.server.stop();
    await phone.page.goto(`${world.server.url}?train`);
    await phone.tap("Puzzles");
    await ownTurn(phone);
    assert.equal(await buildOn(phone), "next");
    assert.deepEqual(
      phone.requests.filter((url) => /assets\/(?!next-).*\.js$/.test(url)),
      [],
    );
  });
});
