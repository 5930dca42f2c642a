import assert from "node:assert/strict";
import { near } from "../../server/test/support/numbers.ts";
import { call, DRAW, freshCode, join } from "../../server/test/support/players.ts";
import { LANE_ON_ICE } from "../sheet/controls/lane.ts";
import { assertAccessible } from "./support/accessible.ts";
import { useBrowser } from "./support/browsers.ts";
import { MOVING, TELEVISION } from "./support/phone.ts";
import { assertLegible, recordPainting } from "./support/sight.ts";
import { until } from "./support/wait.ts";

const WATCHED = { ...MOVING, frameGap: 130, script: recordPainting, width: 320, height: 568 };
const RED_FIRST = { hammer: 2, thrown: 0, stones: [] };
const BY_HAND = { delivery: "hand", position: RED_FIRST };

const painted = (phone, words) =>
  until(async () => (await phone.page.evaluate("painted")).includes(words), words);
const fetchedArena = ({ requests }) => requests.some((url) => /assets\/arena-/.test(url));
const laneOnIce = async (phone) => (await phone.page.locator("#arena .lane").count()) === 1;

const withoutArena = ({ page }) => page.route("**/assets/arena-*", (route) => route.abort());

/** The lane is on the ice only once the arena's code has come. */
const openLaneOnIce = (phone) =>
  until(async () => {
    await phone.tap("Throw");
    await phone.button("Delivery").waitFor();
    return (await laneOnIce(phone)) || void (await phone.tap("Change the call"));
  });

describe("the arena", () => {
  const world = useBrowser();

  it("takes a stroke on the ice as the lane does, and draws nothing while the stone waits", async () => {
    const { bot, phone } = await world.solo({ ...WATCHED, settings: BY_HAND });
    await openLaneOnIce(phone);
    await painted(phone, "You");
    await phone.still();
    await assertAccessible(phone, "the lane on the ice");
    const { height } = await phone.button("Delivery").boundingBox();
    const push = LANE_ON_ICE.toMark;
    await phone.stroke({ ms: 1030, push, aside: -0.1 * push * height });
    await until(() => bot.state.lastShot);
    near(bot.state.lastShot.miss.speed, 0.012, 0.001);
    near(bot.state.lastShot.miss.line, -0.0045, 0.0003);
  });

  it("gives the keyboard the lane on the ice", async () => {
    const { phone } = await world.solo({ ...WATCHED, settings: BY_HAND });
    await openLaneOnIce(phone);
    await phone.page.keyboard.press("Escape");
    await until(() => phone.canThrow());
    for (const key of ["6", "Enter"]) await phone.page.keyboard.press(key);
    await phone.page.locator("#arena .lane:focus").waitFor();
    await phone.page.getByText("Press Space as the needle").first().waitFor();
  });

  it("is switched off in the menu, which is remembered, and on again without touching a plain link", async () => {
    const { phone } = await world.solo({ ...WATCHED, settings: BY_HAND });
    await phone.menu("Arena view");
    await phone.page.reload();
    await phone.tap("Throw");
    await phone.page.locator("#dock .lane").waitFor();
    await phone.tap("Change the call");
    await phone.page.keyboard.press("v");
    await openLaneOnIce(phone);

    phone.requests.length = 0;
    await phone.page.goto(`${world.server.url}?room=${freshCode()}&seat=both`);
    await phone.tap("Throw");
    await phone.statusSays(/lies 1/);
    await phone.still();
    await phone.tap("Menu");
    await phone.page.getByRole("button", { name: "Arena view", pressed: false }).waitFor();
    assert.ok(!fetchedArena(phone));
  });

  it("stays away with reduced motion, and the game goes on overhead if its code does not come", async () => {
    const still = await world.solo({ settings: BY_HAND });
    await still.phone.still();
    assert.ok(!fetchedArena(still.phone));

    const { bot, phone } = await world.solo({
      ...WATCHED,
      before: withoutArena,
      serviceWorkers: "block",
      settings: BY_HAND,
    });
    await until(() => fetchedArena(phone));
    await phone.tap("Throw");
    await phone.stroke();
    await until(() => bot.state.shot === 1);
  });

  it("fades in behind home, comes to rest, and leaves when a team is chosen", async () => {
    const phone = await world.open("", WATCHED);
    await phone.page.locator(".arena.shown").waitFor();
    await phone.still();
    await phone.tap("Both teams");
    await phone.page.locator(".arena:not(.shown)").waitFor();
    await phone.still();
    assert.ok(await phone.findHouse());
  });

  it("shows a win with its line score, on a phone and on a big screen that stays legible", async () => {
    const position = { hammer: 1, thrown: 7, stones: [] };
    const settings = { ends: 1, stones: 4, sweeping: true, position };
    const { code, bot, phone } = await world.solo({ ...WATCHED, settings });
    for (const team of [1, 2]) bot.room.send("badge", { team, name: "W".repeat(23) + team });
    const screen = await world.open(`?room=${code}&tv`, {
      ...WATCHED,
      ...TELEVISION,
      frameGap: 400,
    });
    await screen.page.locator(".televised .arena.shown").waitFor();
    await assertLegible(screen, ".screen", 12, "between throws");
    await bot.play(DRAW);
    assert.deepEqual([...bot.state.hammers], [1]);
    await painted(screen, "Total");
    await assertLegible(screen, ".screen", 12, "at the end");
    await phone.page.locator("#hud.covered").waitFor();
    await phone.tap("Close");
    await phone.page.locator("#hud:not(.covered)").waitFor();
  });
});

describe("sweeping in the arena", () => {
  const world = useBrowser({ slow: true });

  it("is done by rubbing the ice in front of the stone, and moves no broom", async () => {
    const settings = { sweeping: true, pace: "real", position: RED_FIRST };
    const { code, bot, phone } = await world.solo({ ...WATCHED, settings });
    const thrower = await join(world.server.url, { code, seat: "both", name: "Mairi" });
    await until(() => fetchedArena(phone));
    thrower.release(call("3", -1));
    await phone.page.locator(".rubbed").waitFor();
    const { x, y, width, height } = await phone.box("arena");
    const at = (turn) => ({ x: x + width / 2 + (turn % 2 ? 60 : -60), y: y + 0.6 * height });
    await phone.touch("touchStart", at(0));
    let turn = 0;
    await until(
      async () => (await phone.touch("touchMove", at(++turn)), bot.state.brushes[0]?.effort > 0.5),
    );
    await painted(phone, "You");
    await until(() => phone.canThrow());
    await phone.touch("touchMove", at(++turn));
    await phone.touch("touchEnd");
    await phone.still();
    assert.equal(bot.state.aim.by, 0);
  });
});
