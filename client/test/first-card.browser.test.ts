import assert from "node:assert/strict";
import { freshCode, join, secret } from "../../server/test/support/players.ts";
import { assertAccessible } from "./support/accessible.ts";
import { useBrowser } from "./support/browsers.ts";
import { holding, MOVING } from "./support/phone.ts";
import { until } from "./support/wait.ts";

const places = (page) =>
  page.locator(".card [data-choice]").evaluateAll((buttons) =>
    buttons.map((button) => {
      const { x, y, width, height } = button.getBoundingClientRect();
      const { choice } = button.dataset;
      return { choice, words: button.textContent, x: x + width / 2, y: y + height / 2 };
    }),
  );

const words = (buttons) => buttons.map((button) => [button.choice, button.words]);

const choiceAt = (page, { x, y }) =>
  page.evaluate(
    (at) => document.elementFromPoint(...at).closest("[data-choice]")?.dataset.choice,
    [x, y],
  );

describe("the first card, before any script has come", () => {
  const site = useBrowser();

  const pageAt = async (query) => (await fetch(site.server.url + query)).text();
  const hasCard = async (query) => (await pageAt(query)).includes("card served");

  /** Opens a page whose scripts come only once `letIn` is called. */
  async function openSlowly(path, options) {
    let letIn;
    const sockets = [];
    const gate = new Promise((resolve) => (letIn = resolve));
    const phone = await site.open(path, {
      ...options,
      waitUntil: "commit",
      before: ({ page }) =>
        page
          .on("websocket", (socket) => sockets.push(socket))
          .route("**/assets/*.js", (route) => gate.then(() => route.continue())),
    });
    await phone.page.locator(".served").waitFor();
    const live = () => (letIn(), phone.page.locator(".served").waitFor({ state: "detached" }));
    return { phone, live, sockets };
  }

  for (const [locale, width, height] of [
    ["en-CA", 390, 664],
    ["fr-CA", 320, 568],
  ]) {
    it(`has the live card's words, each where the live card will, in ${locale} at ${width} pixels`, async () => {
      const { phone, live } = await openSlowly("", { ...MOVING, locale, width, height });
      await phone.page.evaluate(() =>
        Promise.all(document.getAnimations().map((each) => each.finished)),
      );
      const served = await places(phone.page);
      await live();
      assert.deepEqual(words(served), words(await places(phone.page)));
      for (const button of served) assert.equal(await choiceAt(phone.page, button), button.choice);
      assert.equal(phone.requests.filter((url) => url.includes("matchmake")).length, 1);
    });
  }

  it("takes the last of several taps, and seats the player for it", async () => {
    const { phone, live } = await openSlowly("");
    await assertAccessible(phone, "the served card");
    await phone.tap("Team 2");
    await phone.tap("Both teams");
    await phone.sees("Connecting");
    await live();
    await phone.tap("Throw");
    await phone.statusSays(/lies 1/);
  });

  it("takes a tap on Play now to the lesson, though the room has not answered", async () => {
    const { phone, live } = await openSlowly("");
    await phone.page.evaluate("WebSocket = class extends EventTarget { close() {} }; 0");
    await phone.tap("Play now");
    await live();
    await phone.sees("Step 1 of 5");
  });

  it("names a friend's teams as text, and takes a key as it does a tap", async () => {
    const code = freshCode();
    const host = await join(site.server.url, {
      code,
      seat: "team1",
      name: "<i>Ann",
      device: secret("ann"),
    });
    host.room.send("badge", { team: 1, name: `<b>"$&` });
    await until(() => host.state.teams[0].name !== "Team 1");
    await until(async () => (await pageAt(`?room=${code}`)).includes("Ann"));
    const { phone, live } = await openSlowly(`?room=${code.toLowerCase()}`);
    await phone.button(`Team 1: <b>"$&`).waitFor();
    await phone.sees("<i>Ann");
    await phone.button("Team 2").press("Enter");
    await live();
    await until(() => [...host.state.players.values()].some(({ seat }) => seat === "team2"));

    await phone.page.route("**/assets/*.js", (route) => route.abort());
    await phone.page.reload();
    await phone.sees("Connecting");
    assert.equal(await phone.page.locator(".served button").count(), 0);
  });

  it("is shown to a player with a usual team in a friend's room, and not in one that they open", async () => {
    const { code } = (await join(site.server.url, { code: freshCode(), seat: "team1" })).state;
    for (const [room, count] of [
      [code, 1],
      [freshCode(), 0],
    ]) {
      const { phone, live } = await openSlowly(`?room=${room}`, holding({ team: "team1" }));
      await phone.page.waitForFunction(() => document.readyState !== "loading");
      assert.equal(await phone.button("Team 2").count(), count);
      await live();
    }
  });

  it("is in the room before its script comes, and goes on over that same socket", async () => {
    const host = await join(site.server.url, { code: freshCode(), seat: "team1" });
    const { phone, live, sockets } = await openSlowly(`?room=${host.state.code}`);
    await until(() => host.state.players.size === 2);
    await phone.button("Team 2").press("Enter");
    await live();
    await until(() => [...host.state.players.values()].some(({ seat }) => seat === "team2"));
    assert.deepEqual(
      sockets.map((socket) => socket.isClosed()),
      [false],
    );
  });

  it("asks for a new seat if the page was put away before its script comes", async () => {
    const host = await join(site.server.url, { code: freshCode(), seat: "team1" });
    const { phone, live, sockets } = await openSlowly(`?room=${host.state.code}`);
    await until(() => host.state.players.size === 2);
    await phone.page.evaluate(() => dispatchEvent(new Event("pagehide")));
    await until(() => sockets[0].isClosed());
    await phone.button("Team 2").press("Enter");
    await live();
    await until(() => [...host.state.players.values()].some(({ seat }) => seat === "team2"));
    assert.equal(sockets.length, 2);
  });

  it("leaves the room while its script is very late, and joins again when that comes", async () => {
    const host = await join(site.server.url, { code: freshCode(), seat: "team1" });
    const { phone, live, sockets } = await openSlowly(`?room=${host.state.code}`, {
      shortened: { 7000: 1500 },
    });
    await until(() => sockets[0]?.isClosed());
    await phone.button("Team 2").press("Enter");
    await live();
    await until(() => [...host.state.players.values()].some(({ seat }) => seat === "team2"));
    assert.equal(host.state.players.size, 2);
  });

  it("loads the page again if its script fails to come", async () => {
    const phone = await site.open("", {
      shortened: { 5000: 200 },
      before: ({ page }) =>
        page.route("**/assets/index-*.js", (route) => route.abort(), { times: 1 }),
    });
    await phone.page.locator("canvas").waitFor();
    assert.ok(phone.code);
  });

  it("is left out where the address leads elsewhere, or the match is over", async () => {
    const player = await join(site.server.url, { code: freshCode(), seat: "both" });
    assert.equal(await hasCard(`?room=${player.state.code}&utm_source=chat`), true);
    player.room.send("concede", { matchId: player.state.matchId, team: 1 });
    await until(() => player.state.phase === "over");
    for (const query of [
      `room=${player.state.code}`,
      "practice",
      "lobby",
      "computer=club",
      "room=?",
    ])
      assert.equal(await hasCard(`?${query}`), false, query);
  });
});
