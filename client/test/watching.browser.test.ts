import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { near } from "../../server/test/support/numbers.ts";
import { AWAY, call, DRAW, freshCode, join } from "../../server/test/support/players.ts";
import { COLOUR } from "../sheet/scene/theme.ts";
import { assertAccessible } from "./support/accessible.ts";
import { useBrowser } from "./support/browsers.ts";
import { holding, MOVING } from "./support/phone.ts";
import { until } from "./support/wait.ts";

const yellow = (x, y) => ({ team: 2, x, y });
const FOR_A_DOUBLE = { hammer: 2, thrown: 8, stones: [yellow(0, -1), yellow(0, 0.2)] };
const DOUBLE = call("normal", -0.3);
const NO_HINTS = holding({ hints: "throw,broom,weight" });

describe("a match on the screen", () => {
  const world = useBrowser({ slow: true });

  /** A phone on Team 1, and a bot that can throw for either team. */
  async function seated(settings, options) {
    const code = freshCode();
    const bot = await join(world.server.url, { code, seat: "both", settings });
    const phone = await world.open(`?room=${code}&seat=team1`, { ...NO_HINTS, ...options });
    await phone.button("Throw").waitFor();
    await phone.still();
    return { bot, phone };
  }

  it("puts the arrow's point as far from the broom as each weight really curls", async () => {
    const { phone } = await seated(
      { position: { hammer: 2, thrown: 0, stones: [] } },
      { ratio: 2 },
    );
    const at = await phone.ruler();
    const metre = at(1, 0).x - at(0, 0).x;
    for (const [weight, curl] of [
      ["7", 1.3],
      ["Board", 0.78],
      ["Peel", 0.3],
    ]) {
      await phone.tap(weight);
      await phone.still();
      // The arrow is the only thing as dark as this, right of the broom and just short of the tee line.
      const { x, y } = at(-1.3, -0.06);
      const strip = { x: x + 15, y, width: 1.6 * metre - 15, height: 3 };
      near(((await phone.find(COLOUR.night, "#sheet", strip)).x - x) / metre, curl, 0.05, weight);
    }
  });

  it("names the guide's shot, and has no guide in a plain match", async () => {
    const { bot, phone } = await seated({ position: FOR_A_DOUBLE });
    const guide = phone.page.locator(".guide");
    assert.equal(await guide.textContent(), "");
    bot.room.send("configure", { guide: true });
    await until(() => bot.state.settings.guide);
    bot.room.send("aim", { shot: 0, broom: DOUBLE.broom, weight: "normal", curl: "cw" });
    await until(async () => (await guide.textContent()) === "A double");
  });

  it("cheers a double clear of the house, and shares it as a picture with its replay", async () => {
    const { bot, phone } = await seated(
      { position: FOR_A_DOUBLE },
      { ...MOVING, width: 320, height: 568, permissions: ["clipboard-read", "clipboard-write"] },
    );
    await bot.play(DOUBLE);
    await phone.page.getByRole("status").getByText("Double!").waitFor();
    await phone.statusSays(/A double: Team 2 loses 2/);
    await phone.page.locator(".cheer").waitFor({ state: "hidden" });
    await phone.still();
    const foot = await phone.page
      .locator(".cheer")
      .evaluate((each) => each.getBoundingClientRect().bottom);
    assert.ok(foot < (await phone.findHouse()).top);

    await phone.tap("Share the shot");
    const picture = phone.page.getByRole("img", {
      name: /^Double! · Team 1, end 1 · Team 1 0, Team 2 0/,
    });
    await picture.waitFor();
    await assertAccessible(phone, "the shared shot");
    const [download] = await Promise.all([
      phone.page.waitForEvent("download"),
      phone.tap("Save picture"),
    ]);
    const png = readFileSync(await download.path());
    assert.deepEqual([png.toString("latin1", 1, 4), png.readUInt32BE(16)], ["PNG", 960]);
    await phone.tap("Copy replay link");
    await phone.sees("Link copied");
    const link = await phone.page.evaluate(() => navigator.clipboard.readText());
    assert.equal(link, `${world.server.url}?replay=${bot.state.matchId}&shot=1`);
    await (await world.open(link)).sees("Double!");
  });

  it("cheers a steal", async () => {
    const { bot, phone } = await seated({
      position: { hammer: 2, thrown: 15, stones: [{ team: 1, x: 0, y: 0 }] },
    });
    await bot.play(AWAY);
    await phone.sees("Steal!");
  });

  const CLOSE = { position: { hammer: 1, thrown: 15, stones: [yellow(0.52, 0.3)] } };
  const NEARLY = call("6", -1.75);

  it("holds back the result of a close end while it is measured, and then gives the readings", async () => {
    const { bot, phone } = await seated(CLOSE, MOVING);
    await phone.page
      .evaluate(`new MutationObserver(() => (globalThis.heard ??= []).push(document.querySelector("#hud").textContent))
      .observe(document.querySelector("#hud"), { subtree: true, characterData: true, childList: true })`);
    await bot.play(NEARLY);
    await phone.sees("Team 1 scores 1");
    await phone.statusSays(/Team 1: 57\.\d cm.*Team 2: 60\.0 cm/);
    const measuring = (await phone.page.evaluate("heard")).filter((words) =>
      /Measure!/.test(words),
    );
    assert.ok(measuring.length > 0 && measuring.every((words) => /Team 1: 0 points/.test(words)));
  });

  it("cuts a measure short for the next stone", async () => {
    const { bot, phone } = await seated(CLOSE);
    await bot.play(NEARLY);
    await bot.play(DRAW);
    await phone.sees("End 2 is under way");
    assert.match(await phone.score(), /Team 1: 1 point, 7 stones left/);
  });

  it("gives those who wait the call and the phrases, and the ice stays put when their turn comes", async () => {
    const { bot, phone } = await seated(
      { position: { hammer: 2, thrown: 0, stones: [] } },
      { width: 320, height: 568 },
    );
    await bot.play(AWAY);
    bot.room.send("aim", { shot: 1, broom: { x: 1.5, y: 0 }, weight: "board", curl: "ccw" });
    await phone.page.getByRole("img", { name: "board weight, Counterclockwise" }).waitFor();
    await phone.sees("Team 2 is lining up");
    assert.deepEqual(await phone.page.locator("#dock button:disabled").allTextContents(), [
      "Throw",
    ]);
    await assertAccessible(phone, "waiting");
    await phone.tap("Nice shot");
    await until(() => bot.state.said?.phrase === "niceShot");

    const ice = await phone.box("ice");
    await bot.play(AWAY);
    await until(() => phone.canThrow());
    assert.deepEqual(await phone.box("ice"), ice);
  });

  it("offers a name when a second person sits down, and leaves the focus and the keys alone", async () => {
    const code = freshCode();
    const phone = await world.open(`?room=${code}&seat=both`);
    await phone.button("Peel").focus();
    assert.equal(await phone.button("Add your name").count(), 0);
    const keys = await phone.button("Throw").boundingBox();
    const friend = await join(world.server.url, { code, seat: "team2" });
    await phone.button("Add your name").waitFor();
    assert.equal(await phone.page.evaluate(() => document.activeElement.textContent), "Peel");
    assert.deepEqual(await phone.button("Throw").boundingBox(), keys);

    await phone.tap("Add your name");
    await phone.page.keyboard.type("Z".repeat(25));
    await phone.button("Save").tap({ force: true });
    await phone.page.getByRole("textbox").fill("");
    await phone.page.keyboard.type("Zoë\n");
    await until(() => [...friend.state.players.values()].some(({ name }) => name === "Zoë"));
    await phone.button("Throw").waitFor();
    assert.equal(await phone.button("Add your name").count(), 0);
  });
});
