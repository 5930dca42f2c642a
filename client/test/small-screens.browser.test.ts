import assert from "node:assert/strict";
import { near } from "../../server/test/support/numbers.ts";
import { freshCode, join } from "../../server/test/support/players.ts";
import { STONE_RADIUS } from "../../shared/curling/sheet.ts";
import { COLOUR } from "../sheet/scene/theme.ts";
import en from "./support/english.ts";
import fr from "../../shared/strings/languages/fr.ts";
import { useBrowser } from "./support/browsers.ts";
import {
  assertDockUsable,
  assertRound,
  assertStonesInSight,
  recordPainting,
} from "./support/sight.ts";
import { until } from "./support/wait.ts";

const SMALL = { width: 320, height: 568 };
const TEAM_NAMES = ["Wolverhampton Wanderers!", "Chamonix-Mont-Blanc Club"];
const PLAYER_NAMES = ["Marie-Madeleine Beaulieu", "MaximilianWolfenbuettel2"];

const stonesAt = (...places) => places.map(([x, y], index) => ({ team: 1 + (index % 2), x, y }));

async function tapAll(phone, ...names) {
  for (const name of names) await phone.page.getByRole("button", { name }).first().tap();
}

describe("on a small screen", () => {
  const world = useBrowser();

  /** A stone has been thrown and two people are here, so both chips show, and a hint. */
  async function playing(stones) {
    const settings = { position: { hammer: 1, thrown: 10, stones } };
    const { bot, phone } = await world.solo({ ...SMALL, settings });
    await bot.throwAway(1);
    await phone.button("See that again").waitFor();
    await phone.page.locator(".hint").waitFor();
    return { bot, phone };
  }

  it("a long guard and the whole house are in view while a draw is lined up", async () => {
    const stones = stonesAt([0.2, -5.6], [-0.6, -6.2]);
    const { phone } = await playing(stones);
    await assertStonesInSight(phone, stones);
    await assertRound(phone);
    const hint = await phone.page.locator(".hint").boundingBox();
    assert.ok((await phone.findHouse()).top >= hint.y + hint.height);
  });

  it("no chip, hint or speech lies over a stone, wherever it is", async () => {
    const stones = stonesAt([-1.71, 0.9], [-2.1, 1.8], [0, 1.9], [2.1, 1.8], [2, -2.5], [0, -2.4]);
    const { bot, phone } = await playing(stones);
    await phone.button("Measure").waitFor();
    await assertStonesInSight(phone, stones);
    bot.room.send("say", { phrase: "unlucky" });
    await phone.sees("Unlucky");
    await assertStonesInSight(phone, stones);
  });

  it("no drawn label lies over a stone", async () => {
    // Under the weight's caption, and where the two readings would stand.
    const stones = stonesAt([0.5, 0], [-0.503, 0], [0.5, 0.45], [-0.5, 0.45], [2, 0.12]);
    const link = stones.map(({ x, y }) => `y${x * 1000},${y * 1000}`.replace("y500,0", "r500,0"));
    const phone = await world.open(`?practice=${link.join("_")}`, { ...SMALL, ratio: 2 });
    await phone.tap("Measure");
    const toScreen = await phone.ruler();
    const radius = toScreen(STONE_RADIUS, 0).x - toScreen(0, 0).x;
    const inked = await phone.page.locator("canvas").evaluate(
      (canvas, [middles, half, ink]) =>
        middles.filter(({ x, y }) => {
          const box = [x - half, y - half, 2 * half, 2 * half].map(
            (each) => each * devicePixelRatio,
          );
          const pixels = new DataView(canvas.getContext("2d").getImageData(...box).data.buffer);
          for (let at = 0; at < pixels.byteLength; at += 4)
            if (pixels.getUint32(at) >>> 8 === ink) return true;
          return false;
        }),
      [stones.map(({ x, y }) => toScreen(x, y)), radius * 0.7, COLOUR.night],
    );
    assert.deepEqual(inked, []);
  });

  for (const [locale, words] of Object.entries({ en, fr })) {
    it(`names of full length are whole in the HUD, on cards and in the replay, in ${locale}`, async () => {
      const { controls, seats, names, concede, replay } = words;
      const code = freshCode();
      const settings = { position: { hammer: 1, thrown: 13, stones: stonesAt([1.2, 0.3]) } };
      const { url } = world.server;
      const bot = await join(url, { code, seat: "both", name: PLAYER_NAMES[0], settings });
      TEAM_NAMES.forEach((name, index) => bot.room.send("badge", { team: index + 1, name }));
      await bot.sit("team1");
      const phone = await world.open(`?room=${code}`, {
        ...SMALL,
        locale,
        script: recordPainting,
      });
      const visit = async (...buttons) => {
        await tapAll(phone, ...buttons);
        await assertDockUsable(phone, buttons.join());
      };
      const assertNothingCut = async () => {
        await phone.still();
        const painted = await phone.page.evaluate(() => globalThis.painted);
        assert.deepEqual(
          painted.filter((line) => line.endsWith("…")),
          [],
        );
        assert.ok(painted.includes("Wanderers!"));
      };

      await phone.page.locator(".teams").getByText(PLAYER_NAMES[0]).waitFor();
      await visit();
      await visit(seats.team(1));
      await join(url, { code, seat: "team2", name: PLAYER_NAMES[1] });
      await visit(controls.menu);
      await visit(words.menu.more);
      await visit(names.title);
      await visit(controls.menu, words.menu.more, concede.button);
      await visit(concede.cancel);
      await bot.sit("both");
      await bot.throwAway(1);
      await phone.statusSays(new RegExp(PLAYER_NAMES[1]));
      await assertNothingCut();
      await bot.throwAway(2);
      await phone.button(words.result.nextEnd).waitFor();
      await visit();
      await tapAll(phone, controls.menu, concede.button, concede.confirm(TEAM_NAMES[0]));
      await phone.button(replay.title).waitFor();
      await visit();
      await phone.tap(replay.title);
      await visit(replay.report);
      await assertNothingCut();
    });
  }

  it("a teammate's long name under Throw does not move the ice", async () => {
    const { bot, phone } = await world.solo({ ...SMALL });
    const ice = await phone.box("ice");
    bot.room.send("name", { name: PLAYER_NAMES[0] });
    const aim = { broom: { x: 1, y: 0 }, weight: "7", curl: "cw" };
    bot.room.send("aim", { shot: bot.state.shot, ...aim });
    await phone.page.locator(".delivery").getByText(PLAYER_NAMES[0]).waitFor();
    await assertDockUsable(phone);
    near((await phone.box("ice")).height, ice.height, 0.1);
  });

  it("on its side, the computer's card shows all its rows, one under another", async () => {
    const phone = await world.open("", { width: 667, height: 375, locale: "fr" });
    await tapAll(phone, fr.controls.menu, fr.computer.title);
    await assertDockUsable(phone);
    const rows = await phone.page
      .locator(".card > .row")
      .evaluateAll((all) => all.map((row) => row.getBoundingClientRect().toJSON()));
    rows.forEach(({ top }, index) => assert.ok(top >= (rows[index - 1]?.bottom ?? 0)));
    assert.equal(await phone.page.locator(".card").evaluate((card) => card.scrollTop), 0);
    await phone.tap(fr.settings.details);
    const start = await phone.button(fr.computer.start).boundingBox();
    assert.ok(start.y + start.height <= 375);
    await assertDockUsable(phone, "the details");
    await phone.tap(fr.controls.close);
    await phone.button(fr.controls.menu).waitFor();
  });

  it("with a keyboard up, circles stay round and every control can be reached", async () => {
    const { phone } = await world.solo();
    await tapAll(phone, "Menu", "More", "Names");
    for (const [width, height] of [
      [390, 350],
      [320, 260],
      [667, 170],
    ]) {
      await phone.page.setViewportSize({ width, height });
      await assertRound(phone);
      await assertDockUsable(phone, `${width} × ${height}`);
    }
    await phone.page.setViewportSize({ width: 390, height: 350 });
    for (const buttons of [["Close"], ["Menu"], ["Play the computer"]]) {
      await tapAll(phone, ...buttons);
      await assertRound(phone);
      await assertDockUsable(phone, buttons.join());
    }
  });

  it("a card that is too tall scrolls under a finger, and Throw is in view after it", async () => {
    const phone = await world.open("?practice&drill", { width: 390, height: 350 });
    await assertRound(phone);
    const { x, y } = await phone.button("Guard").boundingBox();
    await phone.drag([{ x: x + 20, y: y + 20 }], { x: 0, y: -150 });
    const bottomOf = async (name) => {
      const box = await phone.button(name).boundingBox();
      return box.y + box.height;
    };
    await until(async () => (await bottomOf("Guard")) < y - 50);
    await phone.tap("Come around");
    assert.ok((await bottomOf("Throw")) <= 350);
    await assertDockUsable(phone);
  });
});
