import assert from "node:assert/strict";
import { near } from "../../server/test/support/numbers.ts";
import { AWAY, call, freshCode, join } from "../../server/test/support/players.ts";
import { useBrowser } from "./support/browsers.ts";
import { MOVING, UNHURRIED } from "./support/phone.ts";
import { until } from "./support/wait.ts";

const selected = (phone, words) =>
  phone.page
    .getByText(words)
    .first()
    .evaluate((element) => {
      getSelection().selectAllChildren(element);
      return getSelection().toString();
    });

describe("a match in the browser", () => {
  const world = useBrowser();

  it("is played to a winner by two phones, and a third that joins late sees the same", async function () {
    this.timeout(180_000);
    const permissions = ["clipboard-read", "clipboard-write"];
    const one = await world.open("?ends=1&stones=4", { permissions });
    await one.tap("Invite a friend");
    await one.sees("Link copied");
    const link = await one.page.evaluate(() => navigator.clipboard.readText());
    assert.match(link, /\/\?room=[A-Z0-9]{6}$/);
    assert.equal(one.page.url(), link);
    assert.doesNotMatch(await one.score(), /hammer/);
    await one.tap("Team 1");
    await one.statusSays(/Team 2 needs a player/);
    assert.match(await one.score(), /has hammer/);

    const two = await world.open(link);
    await two.page.locator(".teams").getByText("Player 1").waitFor();
    await two.tap("Team 2");

    let late;
    for (let shot = 0; shot < 8; shot++) {
      const phone = await until(
        async () => ((await one.canThrow()) && one) || ((await two.canThrow()) && two),
      );
      assert.equal(await (phone === one ? two : one).canThrow(), false);
      if (shot === 5) {
        late = await world.open(link);
        await late.tap("Watch");
        await until(async () => (await late.score()) === (await one.score()));
      }
      // Team 1 draws to the button twice. All the rest is thrown through, down the side.
      if (phone === two || shot > 3) {
        await phone.tap("Peel");
        const ice = await phone.box("ice");
        await phone.page.touchscreen.tap(ice.x + ice.width * 0.85, ice.y + 100);
      }
      const before = await phone.score();
      await phone.tap("Throw");
      await until(async () => (await one.score()) !== before && (await two.score()) !== before);
    }

    for (const phone of [one, two, late]) await phone.sees("Team 1 wins 2–0");
    assert.match(await selected(late, "Team 2: 0 = 0"), /Team 1: 2 = 2/);
    await Promise.all([late.still(), two.still()]);
    const [seenLate, seenAllAlong] = [await late.findTeam(1), await two.findTeam(1)];
    for (const side of ["left", "right", "top", "bottom"])
      near(seenLate[side], seenAllAlong[side], 1);
    for (const name of ["More", "Copy result", "Close"]) await one.tap(name);
    const copied = await one.page.evaluate(() => navigator.clipboard.readText());
    assert.match(copied, /^Team 1 wins 2–0\nTeam 1: 2 = 2\nTeam 2: 0 = 0\nhttp\S+\?replay=\w+$/);

    const foreign = one.requests.filter(
      (url) => !/^(data|blob):/.test(url) && !url.startsWith(world.server.url),
    );
    assert.deepEqual(foreign, []);
  });

  it("keeps an end's card and final stones until dismissed, and holds nobody up", async () => {
    const { bot, phone } = await world.solo({ settings: { stones: 4 } });
    const scorer = bot.state.turnTeam;
    await bot.play();
    await bot.throwAway(7);
    await phone.sees(`Team ${scorer} steals 1`);
    await phone.sees(`Team ${3 - scorer} keeps the hammer`);
    const button = (await phone.ruler())(0, 0);
    near((await phone.findTeam(scorer)).y, button.y, 4);

    await bot.play(call("4"));
    await phone.sees("End 2 is under way");
    const top = (await phone.ruler())(0, -1.52);
    near((await phone.findTeam(scorer)).y, top.y, 4);
    await phone.tap("Next end");
    await until(() => phone.canThrow());

    await phone.tap("See end 1");
    await phone.statusSays(/End 1 scored/);
    const again = (await phone.ruler())(0, 0);
    near((await phone.findTeam(scorer)).y, again.y, 4);
    await phone.tap("Back to the game");
    await until(() => phone.canThrow());
  });

  it("says who lies how many and why a stone went out, and shows a tapped trail's call", async () => {
    const { bot, code, phone } = await world.solo();
    const first = bot.state.turnTeam;
    await bot.play(call("5", 0.6, "ccw"));
    await bot.play(AWAY);
    await phone.statusSays(
      new RegExp(`Team ${3 - first}’s stone touched the side line. Team ${first} lies 1`),
    );
    await bot.play({ ...call(), speed: 2 });
    await phone.statusSays(/did not clear the hog line/);

    const late = await world.open(`?room=${code}`);
    await late.tap("Watch");
    const { x, y } = (await late.ruler())(bot.state.stones[0].x + 0.1, bot.state.stones[0].y - 0.3);
    await late.page.touchscreen.tap(x, y);
    await late.statusSays(/stone 1. Player 1. weight 5 ↺ out-turn. broom 0.60 m right/);

    const trailX = bot.state.stones[0].x + 0.14;
    const onTurn = (await phone.ruler())(trailX, bot.state.stones[0].y - 0.6);
    for (let taps = 0; taps < 2; taps++) await phone.page.touchscreen.tap(onTurn.x, onTurn.y);
    await phone.statusSays(/stone 1. Player 1. weight 5 ↺/);
    await phone.tap("Throw");
    await until(() => bot.state.shot === 4);
    near(bot.state.lastShot.call.broom.x, trailX, 0.03);
  });

  it("does not throw on a double tap of Next end", async () => {
    const position = { hammer: 1, thrown: 15, stones: [] };
    const { bot, phone } = await world.solo({ ...UNHURRIED, settings: { position } });
    await bot.throwAway(1);
    await phone.sees("Blank end");
    const disabled = await phone.button("Next end").evaluate(async (button) => {
      button.click();
      await new Promise((resolve) => setTimeout(resolve));
      return document.querySelector(".throw").disabled;
    });
    assert.equal(disabled, true);
    await until(() => phone.canThrow());
  });

  it("remembers the team, and lets the second of two friends on it switch in a tap", async () => {
    const phone = await world.open();
    await phone.tap("Team 1");
    const code = freshCode();
    const friend = await join(world.server.url, { code, seat: "team1" });
    await phone.page.goto(`${world.server.url}?room=${code}`);
    await phone.sees("your last team");
    await phone.tap("Team 1");
    await phone.statusSays(/Team 2 needs a player/);
    const seats = () => [...friend.state.players.values()].map(({ seat }) => seat).join();
    await until(() => seats() === "team1,team1");
    await phone.tap("Join Team 2");
    await until(() => seats() === "team1,team2");
  });

  it("keeps Invite in view until the first stone", async () => {
    const { bot, phone } = await world.solo();
    assert.ok(await phone.button("Invite a friend").isVisible());
    await bot.play();
    await phone.button("Invite a friend").waitFor({ state: "detached" });
  });

  it("shows a bad link's error as text that can be selected, with a way on", async () => {
    const phone = await world.open("?room=<b>");
    assert.match(await selected(phone, "is not a room code"), /“<b>”/);
    await phone.tap("New room");
    await phone.button("Team 1").waitFor();
  });
});

describe("a stone seen in the browser", () => {
  const world = useBrowser({ slow: true });

  for (const [turn, side] of [
    ["Clockwise", 1],
    ["Counterclockwise", -1],
  ]) {
    it(`thrown ${turn.toLowerCase()} at the tee ends ${side > 0 ? "right" : "left"} of centre`, async () => {
      const { bot, phone } = await world.solo({ ...MOVING, settings: { pace: "real" } });
      const team = bot.state.turnTeam;
      assert.equal(await phone.button("Clockwise").getAttribute("aria-pressed"), "true");
      await phone.tap(turn);
      const tee = (await phone.ruler())(0, 0);
      await phone.page.touchscreen.tap(tee.x, tee.y);
      await phone.tap("Throw");

      await phone.sees("Stones moving");
      assert.deepEqual([await phone.canThrow(), await phone.button("7").count()], [false, 0]);
      await until(() => phone.find(0xc9303a), "the hog line to come into view");
      await phone.statusSays(/lies 1/);
      const expected = (await phone.ruler())(1.3 * side, 0);
      near((await phone.findTeam(team)).x, expected.x, 4);
    });
  }

  it("by a device that joins during the last of end 10 ends as the others see it", async () => {
    const scoreboard = Array.from({ length: 9 }, () => ({ team1: 0, team2: 0 }));
    const position = { hammer: 1, thrown: 15, stones: [{ team: 2, x: 0.9, y: -1.5 }], scoreboard };
    const { bot, code, phone: early } = await world.solo({ settings: { position, pace: "real" } });
    // Its scripts have run, and only its request for a seat waits for the throw.
    const late = await world.open("healthz");
    let letIn;
    const gate = new Promise((resolve) => (letIn = resolve));
    await late.page.route("**/matchmake/**", (route) => gate.then(() => route.continue()));
    await late.page.goto(`${world.server.url}?room=${code}`);
    await late.page.locator("canvas").waitFor();

    await early.tap("Throw");
    await early.statusSays(/Sliding/);
    const score = await early.score();
    letIn();
    await late.statusSays(/Sliding/);
    assert.equal(await late.score(), score);
    await until(() => bot.state.phase === "over");
    for (const phone of [early, late]) await phone.sees("Team 1 wins 1–0");
    await Promise.all([early.still(), late.still()]);
    for (const team of [1, 2])
      near((await late.findTeam(team)).y, (await early.findTeam(team)).y, 1);
  });
});
