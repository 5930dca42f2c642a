import assert from "node:assert/strict";
import { near } from "../../server/test/support/numbers.ts";
import { call, freshCode, join } from "../../server/test/support/players.ts";
import { COLOUR } from "../sheet/scene/theme.ts";
import { useBrowser } from "./support/browsers.ts";
import { MOVING } from "./support/phone.ts";
import { until } from "./support/wait.ts";

const SCREENS = [
  [320, 568],
  [375, 553],
  [390, 664],
  [412, 915],
  [768, 1024],
  [568, 320],
  [844, 390],
  [1440, 900],
];

async function assertFits(phone, width, height) {
  const size = `${width} × ${height}`;
  await phone.still();
  const [ice, house] = [await phone.box("ice"), await phone.findHouse()];
  near(house.right - house.left, house.bottom - house.top, 2, `the house's width at ${size}`);
  assert.ok(house.top > ice.y + 5 && house.bottom < ice.y + ice.height - 5, size);
  assert.ok(
    (house.right - house.left) * (15.58 / 12) < ice.width,
    `the side lines are in frame at ${size}`,
  );

  const faults = await phone.page.getByRole("button").evaluateAll(
    (buttons, screen) =>
      buttons.flatMap((button) => {
        const box = button.getBoundingClientRect();
        const found = [
          box.height < 44 && `is ${box.height} px tall`,
          (box.x < 0 || box.y < 0 || box.right > screen.width || box.bottom > screen.height) &&
            "is out of view",
          button.scrollWidth > button.clientWidth && "is clipped",
        ];
        return found.filter(Boolean).map((fault) => `${button.textContent} ${fault}`);
      }),
    { width, height },
  );
  assert.deepEqual(faults, [], size);
  const page = await phone.page.evaluate(() => [
    document.body.scrollWidth,
    document.body.scrollHeight,
  ]);
  assert.deepEqual(page, [width, height]);
}

/** Throws, and returns the broom that the room was sent. */
async function thrownBroom(phone, bot) {
  const before = bot.state.shot;
  await phone.tap("Throw");
  await until(async () => bot.state.shot > before && (await phone.canThrow()));
  return bot.state.lastShot.call.broom;
}

const middleOf = ({ x, y, width, height }) => ({ x: x + width / 2, y: y + height / 2 });

describe("on a phone", () => {
  const world = useBrowser();

  it("of any size, the house and every control are in view, on the first card and in play", async () => {
    const phone = await world.open("", { width: 320, height: 568 });
    async function tryEverySize() {
      for (const [width, height] of SCREENS) {
        await phone.page.setViewportSize({ width, height });
        await assertFits(phone, width, height);
      }
    }
    await phone.button("Team 1").waitFor();
    await tryEverySize();
    await phone.tap("Team 1");
    await phone.button("Throw").waitFor();
    await tryEverySize();
  });

  it("nothing lies under a notch", async () => {
    const { phone } = await world.solo({
      width: 390,
      height: 844,
      before: ({ cdp }) =>
        cdp.send("Emulation.setSafeAreaInsetsOverride", { insets: { top: 47, bottom: 34 } }),
    });
    await until(async () => (await phone.box("hud")).y === 47);
    const { y, height } = await phone.button("Throw").boundingBox();
    assert.ok(y + height <= 844 - 34);
  });

  it("of pixel ratio 3, the picture is sharp and a tap lands within a pixel, also once rotated", async () => {
    const { bot, phone } = await world.solo({ ratio: 3 });
    await phone.tap("Peel");
    let side = 1;
    for (const size of [undefined, { width: 664, height: 390 }]) {
      if (size) await phone.page.setViewportSize(size);
      const toScreen = await phone.ruler();
      const density = await phone.page
        .locator("canvas")
        .evaluate((c) => c.width / c.getBoundingClientRect().width);
      near(density, 3, 0.005);
      const { x, y } = toScreen(1.1 * (side *= -1), -0.7);
      await phone.page.touchscreen.tap(x, y);
      const broom = await thrownBroom(phone, bot);
      const landed = toScreen(broom.x, broom.y);
      near(Math.hypot(landed.x - x, landed.y - y), 0, 1);
    }
  });

  it("the arrows nudge the broom 2 cm", async () => {
    const { bot, phone } = await world.solo();
    for (const name of ["Broom right", "Broom right", "Broom right", "Broom left"])
      await phone.tap(name);
    near((await thrownBroom(phone, bot)).x, -1.26, 1e-9);
  });

  it("a broom held at the edge scrolls the view, right down to the hack", async () => {
    const { bot, phone } = await world.solo(MOVING);
    await phone.still();
    const ice = await phone.box("ice");
    await phone.drag([middleOf(ice)], { x: 20, y: ice.height / 2 + 40 }, { lift: false });
    await until(() => bot.state.aim?.broom.y < -37.4);
    await phone.touch("touchEnd");
    near((await thrownBroom(phone, bot)).y, -37.4048, 1e-6);
  });

  it("two fingers, the rail and the wheel pan without moving the broom", async () => {
    const { bot, phone } = await world.solo(MOVING);
    await phone.still();
    const home = await phone.findHouse();
    const middle = middleOf(await phone.box("ice"));
    await phone.drag([middle, { ...middle, x: middle.x + 60 }], { x: 0, y: -90 });
    await phone.still();
    near((await phone.findHouse()).bottom, home.bottom - 90, 20);

    const rail = await phone.box("rail");
    await phone.page.touchscreen.tap(rail.x + rail.width / 2, rail.y + rail.height * 0.38);
    await phone.still();
    assert.ok(await phone.find(COLOUR.hogLine));

    await phone.page.locator("canvas").dispatchEvent("wheel", { deltaY: 900 });
    await phone.still();
    assert.equal(await phone.find(COLOUR.hogLine), undefined);

    assert.deepEqual((await thrownBroom(phone, bot)).toJSON(), { x: -1.3, y: 0 });
    await phone.still();
    near((await phone.findHouse()).top, home.top, 3);
  });

  it("one finger pans when it is not this player's turn", async () => {
    const phone = await world.open();
    await phone.menu("Watch");
    await phone.still();
    const home = await phone.findHouse();
    await phone.drag([middleOf(await phone.box("ice"))], { x: 0, y: -90 });
    await phone.still();
    near((await phone.findHouse()).bottom, home.bottom - 90, 20);
  });

  it("the view widens for a guard weight and for a guard, and marks a stone out of view", async () => {
    const { bot, phone } = await world.solo();
    const team = bot.state.turnTeam;
    const houseWidth = async () => (
      await phone.still(),
      phone.findHouse().then((h) => h.right - h.left)
    );
    const close = await houseWidth();
    await phone.tap("1");
    assert.ok((await houseWidth()) < close * 0.7);
    await phone.tap("7");
    near(await houseWidth(), close, 1);

    await bot.play(call("1"));
    await phone.statusSays(/House empty/);
    const guard = (await phone.ruler())(0, -5.6);
    near((await phone.findTeam(team)).y, guard.y, 5);

    const ice = await phone.box("ice");
    await phone.page.locator("canvas").dispatchEvent("wheel", { deltaY: -140 });
    await phone.still();
    near((await phone.findTeam(team)).y, ice.y + ice.height - 10, 6);
  });

  it("fast taps and a pinch do not zoom, and a pull does not move the page", async () => {
    const { phone } = await world.solo();
    const weight = middleOf(await phone.button("5").boundingBox());
    await phone.cdp.send("Input.synthesizeTapGesture", {
      ...weight,
      tapCount: 2,
      gestureSourceType: "touch",
    });
    await phone.cdp.send("Input.synthesizePinchGesture", { ...weight, scaleFactor: 2 });
    await phone.drag([{ x: 150, y: 30 }], { x: 0, y: 300 });
    const view = await phone.page.evaluate(() => [
      visualViewport.scale,
      visualViewport.pageTop,
      scrollY,
    ]);
    assert.deepEqual(view, [1, 0, 0]);
  });

  it("no frames are drawn while nothing moves", async () => {
    const { phone } = await world.solo(MOVING);
    await phone.still();
    const drawnIn = (displayFrames) =>
      phone.page.evaluate(async (left) => {
        let count = 0;
        document.querySelector("canvas").getContext("2d").clearRect = () => count++;
        await window.rig.frames(left);
        return count;
      }, displayFrames);
    // The loop lingers for a moment after the last change.
    for (let tries = 0; tries < 5 && (await drawnIn(10)) > 0;) tries++;
    assert.equal(await drawnIn(150), 0);
  });

  it("the picture comes back after the canvas is lost", async () => {
    const { phone } = await world.solo();
    await phone.still();
    await phone.page.locator("canvas").evaluate((canvas) => canvas.getContext("2d").reset());
    assert.equal(await phone.findHouse(), undefined);
    await phone.page.locator("canvas").dispatchEvent("contextrestored");
    await until(() => phone.findHouse());
  });

  it("a twelfth end fits the narrowest scoreboard", async () => {
    const code = freshCode();
    const bot = await join(world.server.url, { code, seat: "both", settings: { stones: 4 } });
    await bot.throwAway(11 * 8 - 1);
    const phone = await world.open(`?room=${code}&seat=both`, { width: 320, height: 568 });
    await until(() => phone.canThrow());
    await bot.throwAway(1);
    await phone.sees("Level at 0–0 after 11 ends");
    const [first, last] = [
      await phone.button("See end 1").boundingBox(),
      await phone.button("See end 11").boundingBox(),
    ];
    assert.ok(first.x > 60 && last.x + 2 * last.width <= 320 - 44 - 30);
    await assertFits(phone, 320, 568);
  });
});
