import assert from "node:assert/strict";
import { near } from "../../server/test/support/numbers.ts";
import { call, DRAW, freshCode, join } from "../../server/test/support/players.ts";
import { startProxy } from "../../server/test/support/proxy.ts";
import { SPEED_TABLE } from "../../shared/weights.ts";
import { useBrowser } from "./support/browsers.ts";
import { QUICK_SLIDES, UNHURRIED } from "./support/phone.ts";
import { until } from "./support/wait.ts";

const DESKTOP = { width: 1000, height: 700, isMobile: false, hasTouch: false };
const pressed = (phone, name) =>
  until(async () => (await phone.button(name).getAttribute("aria-pressed")) === "true", name);

describe("taps, keys and Back", () => {
  const world = useBrowser();

  it("on turn, a tap on a trail aims, and a second one there looks it up", async () => {
    const { phone, bot } = await world.solo();
    await bot.play(call("peel", 0.8));
    const end = await (
      await fetch(`${world.server.url}api/matches/${bot.state.matchId}/ends/1`)
    ).json();
    const [, x, y] = end.shots[0].paths[0].points.findLast((point) => point[2] < 2.1);
    const tap = (await phone.ruler())(x, Math.min(y, 1.5));
    await phone.page.touchscreen.tap(tap.x, tap.y);
    await until(() => bot.state.aim?.by);
    near(bot.state.aim.broom.x, x, 0.05);
    assert.doesNotMatch(await phone.status(), /stone 1/);
    await phone.page.touchscreen.tap(tap.x, tap.y);
    await phone.statusSays(/stone 1.*peel/);
    near(bot.state.aim.broom.x, x, 0.05);
  });

  it("a button that appears under a second tap is disabled, and then works", async () => {
    const phone = await world.open("?practice&drill=draw", { ...QUICK_SLIDES, ...UNHURRIED });
    for (const name of ["Hint", "Throw"]) await phone.tap(name);
    await phone.button("Next drill").waitFor();
    // Read in the page, at the moment when Throw appears.
    await phone.page.evaluate(() =>
      new MutationObserver(() => {
        const button = document.querySelector(".throw");
        if (button) queueMicrotask(() => (window.disabledAtFirst ??= button.disabled));
      }).observe(document.body, { subtree: true, childList: true }),
    );
    await phone.button("Next drill").tap({ position: { x: 20, y: 20 } });
    await phone.button("Throw").waitFor();
    assert.equal(await phone.page.evaluate(() => window.disabledAtFirst), true);
    await until(() => phone.canThrow());
  });

  for (const [after, prelude] of [
    ["a click on a weight", (phone) => phone.button("5").click()],
    [
      "Escape has closed a card",
      async (phone) => {
        await phone.button("Menu").focus();
        await phone.page.keyboard.press("Enter");
        await phone.button("More").waitFor();
        await phone.page.keyboard.press("Escape");
        await until(() => phone.canThrow());
        await phone.page.keyboard.press("5");
      },
    ],
  ]) {
    it(`Enter throws after ${after}`, async () => {
      const code = freshCode();
      const bot = await join(world.server.url, { code });
      const phone = await world.open(`?room=${code}&seat=both`, DESKTOP);
      await until(() => phone.canThrow());
      await prelude(phone);
      await phone.page.keyboard.press("Enter");
      await until(() => bot.state.shot === 1);
      assert.equal(bot.state.lastShot.call.speed, SPEED_TABLE["5"]);
    });
  }

  it("keys work on Russian and French layouts, and Enter that confirms a word ends no name", async () => {
    const { phone, bot } = await world.solo();
    const press = (key, code) =>
      phone.cdp.send("Input.dispatchKeyEvent", { type: "keyDown", key, code });
    await press("р", "KeyH");
    await press("е", "KeyT");
    await pressed(phone, "Hack");
    await pressed(phone, "Counterclockwise");
    await press("é", "Digit2");
    await pressed(phone, "2");

    for (const name of ["Menu", "More", "Names"]) await phone.tap(name);
    const field = phone.page.getByLabel("Your name");
    await field.focus();
    await phone.cdp.send("Input.imeSetComposition", {
      text: "やま",
      selectionStart: 2,
      selectionEnd: 2,
    });
    await phone.cdp.send("Input.dispatchKeyEvent", {
      type: "rawKeyDown",
      key: "Enter",
      windowsVirtualKeyCode: 229,
    });
    await phone.cdp.send("Input.insertText", { text: "山" });
    await phone.page.keyboard.insertText("田");
    await phone.page.keyboard.press("Enter");
    await until(() => [...bot.state.players.values()].some(({ name }) => name === "山田"));
  });

  it("Back closes a card and keeps what was typed in it, and with none open, leaves", async () => {
    const code = freshCode();
    const bot = await join(world.server.url, { code });
    const phone = await world.open("?lobby");
    await phone.page.goto(`${world.server.url}?room=${code}&seat=both`);
    for (const name of ["Menu", "More", "Names"]) await phone.tap(name);
    await phone.page.getByLabel("Name of Team 1").fill("Granite");
    await phone.page.goBack();
    await until(async () => (await phone.canThrow()) && bot.state.teams[0].name === "Granite");
    assert.equal(phone.code, code);

    for (const name of ["Menu", "Close"]) await phone.tap(name);
    await phone.page.goBack();
    await phone.button("Play rated").waitFor();
  });
});

describe("a player's work", () => {
  const world = useBrowser();

  it("is sent on return, if it is a name typed while offline", async () => {
    const proxy = await startProxy(world.server.port);
    const code = freshCode();
    const bot = await join(world.server.url, { code });
    const phone = await world.open(`${proxy.url}/?room=${code}&seat=both`);
    for (const name of ["Menu", "More", "Names"]) await phone.tap(name);
    await phone.page.route("**/matchmake/**", (route) => route.abort());
    proxy.cut();
    await phone.sees("Reconnecting");
    await phone.page.getByLabel("Name of Team 1").fill("Granite");
    await phone.page.keyboard.press("Enter");
    await phone.sees("Not saved yet");
    await phone.page.unrouteAll();
    await until(() => bot.state.teams[0].name === "Granite");

    const second = phone.page.getByLabel("Name of Team 2");
    await second.fill("granite");
    await phone.page.keyboard.press("Enter");
    await phone.sees("the other team’s name");
    assert.equal(await second.inputValue(), "Team 2");
    proxy.close();
  });

  it("is kept by the computer's card, which the last card leads back to", async () => {
    const phone = await world.open("?ends=1");
    for (const name of ["Menu", "Play the computer", "Club", "Details"]) await phone.tap(name);
    await pressed(phone, "1 end");
    await phone.tap("Start");
    await phone.tap("Throw");
    await until(async () => /Team 1: 0 points, 7 stones/.test(await phone.score()));
    await until(() => phone.canThrow());
    for (const name of [
      "Menu",
      "Concede",
      "Team 1 concedes",
      "Change level or settings",
      "Details",
    ])
      await phone.tap(name);
    for (const name of ["Club", "1 end"]) await pressed(phone, name);
    await phone.page.goto(world.server.url);
    await phone.sees("Club · 1 end");
  });

  it("comes back by Undo or Back, if it is stones that a drill or an empty sheet replaced", async () => {
    const link = `${world.server.url}?practice=r0,-300_y450,1200`;
    const phone = await world.open(link);
    for (const names of [["Empty sheet"], ["Drills", "Freeze"]]) {
      for (const back of [() => phone.tap("Undo"), () => phone.page.goBack()]) {
        await phone.menu(...names);
        await until(() => phone.page.url() !== link);
        await back();
        await until(() => phone.page.url() === link);
        await phone.statusSays(/Red lies 1/);
      }
    }
  });

  it("is there after Back, if it is a file that was opened; and a failed request can be made again", async () => {
    const bot = await join(world.server.url, { code: freshCode(), seat: "both" });
    const { matchId } = bot.state;
    for (const shot of [DRAW, call("3")]) await bot.play(shot);
    bot.room.send("concede", { matchId, team: 1 });
    await until(() => bot.state.phase === "over");

    const phone = await world.open(`?replay=${matchId}&shot=2`);
    await phone.statusSays(/Sliding/);
    assert.match(await phone.page.locator(".chart p").textContent(), /Stone 2 of 2/);
    await phone.page.route("**/analysis", (route) => route.abort(), { times: 1 });
    for (const name of ["What else?", "Try again"]) await phone.tap(name);
    await phone.sees("Computer (green)");

    const buffer = Buffer.from(
      await (await fetch(`${world.server.url}api/matches/${matchId}`)).text(),
    );
    await phone.page.goto(`${world.server.url}?replay`);
    await phone.page
      .locator("[type=file]")
      .setInputFiles({ name: "a.json", mimeType: "application/json", buffer });
    for (const name of ["Next stone", "What else?", "Play from here"]) await phone.tap(name);
    await phone.button("Show me").waitFor();
    await phone.page.goBack();
    await phone.sees(/of 2|2 stones/);
  });

  it("is not lost to one failed request for a page of the ladder", async () => {
    const phone = await world.open("?lobby");
    let failing = false;
    await phone.page.route("**/api/ladder*", (route) =>
      failing ? route.abort() : route.fulfill({ json: { players: [], pages: 3, week: [] } }),
    );
    await phone.tap("Ladder");
    await phone.sees("1 of 3");
    failing = true;
    await phone.tap("Next page");
    await phone.button("Try again").waitFor();
    await phone.sees("1 of 3");
    failing = false;
    await phone.sees("2 of 3");
  });
});
