import assert from "node:assert/strict";
import { near } from "../../server/test/support/numbers.ts";
import { AWAY, call, freshCode, join } from "../../server/test/support/players.ts";
import { touchesHouse } from "../../shared/curling/sheet.ts";
import { assertAccessible } from "./support/accessible.ts";
import { useBrowser } from "./support/browsers.ts";
import { holding } from "./support/phone.ts";
import { recordPainting } from "./support/sight.ts";
import { until } from "./support/wait.ts";

const RED_FIRST = { hammer: 2, thrown: 0, stones: [] };
/** Sweepers are drawn by their stone, which the view follows only where motion is allowed. */
const FOLLOWING = { script: recordPainting, reducedMotion: "no-preference" };
const painted = (phone, words) =>
  until(async () => (await phone.page.evaluate("painted")).includes(words), words);

function useRoom(site) {
  const world = useBrowser(site);
  world.room = async (settings, ...phones) => {
    const code = freshCode();
    const bot = await join(world.server.url, {
      code,
      seat: "team2",
      settings: { position: RED_FIRST, ...settings },
    });
    const opened = [];
    for (const options of phones)
      opened.push(await world.open(`?room=${code}&seat=team1`, options));
    return [bot, ...opened];
  };
  return world;
}

describe("a throw by hand", () => {
  const world = useRoom();

  it("comes out as the thumb went, on a small screen as on a large one, and says how", async () => {
    for (const size of [
      { width: 320, height: 568 },
      { width: 768, height: 1024 },
    ]) {
      const [bot, phone] = await world.room({ delivery: "hand" }, size);
      await phone.tap("Throw");
      await assertAccessible(phone, "the lane");
      const { height } = await phone.button("Delivery").boundingBox();
      await phone.stroke({ ms: 1030, aside: -0.06 * height });
      await until(() => bot.state.lastShot);
      near(bot.state.lastShot.miss.speed, 0.012, 0.001);
      near(bot.state.lastShot.miss.line, -0.0045, 0.0003);
      await phone.statusSays(/heavy, 1[678] cm wide/);
    }
  });

  it("is called off by a flick, by Back, and by a teammate's new call, and can be left to chance", async () => {
    const [bot, phone] = await world.room({ delivery: "hand" }, {});
    await phone.tap("Throw");
    await phone.stroke({ ms: 150 });
    await phone.sees("Too quick");
    await phone.page.goBack();
    await phone.tap("Throw");
    await phone.button("Delivery").waitFor();
    await bot.sit("team1");
    bot.room.send("aim", { shot: 0, broom: { x: 1, y: 0 }, weight: "3", curl: "ccw" });
    await phone.page.getByRole("button", { name: "3", exact: true, pressed: true }).waitFor();
    assert.equal(bot.state.lastShot, undefined);
    for (const name of ["Throw", "Throw for me"]) await phone.tap(name);
    await until(() => bot.state.lastShot?.miss);
  });

  it("is made with the keyboard, and with a mouse", async () => {
    const [bot, desk] = await world.room(
      { delivery: "hand" },
      { width: 1280, height: 800, isMobile: false, hasTouch: false },
    );
    const { keyboard, mouse } = desk.page;
    await until(() => desk.canThrow());
    for (const key of ["6", "Enter"]) await keyboard.press(key);
    await desk.page.locator(".lane:focus:enabled").waitFor();
    const since = await desk.timeBefore(1000);
    const key = (type, after) =>
      desk.cdp.send("Input.dispatchKeyEvent", {
        type,
        key: " ",
        code: "Space",
        timestamp: since + after,
      });
    await Promise.all([key("keyDown", 0), key("keyUp", 0.95)]);
    await until(() => bot.state.shot === 1);
    near(bot.state.lastShot.miss.speed, -0.02, 0.001);

    await bot.play(call("peel", 2));
    await desk.button("Throw").click();
    await desk.button("Delivery").click({ trial: true });
    const { x, y, height } = await desk.button("Delivery").boundingBox();
    const now = await desk.timeBefore(1000);
    await mouse.move(x + 100, y + 0.8 * height);
    const click = (type, after, up) =>
      desk.cdp.send("Input.dispatchMouseEvent", {
        type,
        x: x + 100,
        y: y + (0.8 - up) * height,
        button: "left",
        buttons: Number(type !== "mouseReleased"),
        timestamp: now + after,
      });
    await Promise.all([
      click("mousePressed", 0, 0),
      click("mouseMoved", 0.5, 0.3),
      click("mouseReleased", 1, 0.6),
    ]);
    await until(() => bot.state.shot === 3);
    near(Math.hypot(bot.state.lastShot.miss.speed, bot.state.lastShot.miss.line), 0, 0.001);
  });
});

describe("sweeping on the page", () => {
  const world = useRoom({ env: { TIME_SCALE: "1" } });

  it("takes a stone that one phone throws light into the house, by two others, and shows it again", async () => {
    const settings = { delivery: "hand", sweeping: true, pace: "real" };
    const small = { width: 320, height: 568 };
    const [bot, skip, ...sweepers] = await world.room(
      settings,
      { ...small, ...FOLLOWING },
      ...["Lead", "Second"].map((name) => ({ ...small, ...holding({ name }), frameGap: 500 })),
    );
    await skip.tap("Throw");
    // Left alone it would stop 2.4 m short of the tee.
    await skip.stroke({ ms: 825 });
    await sweepers[0].sees("Light: sweep!");
    const short = () => bot.state.shot === 0 && bot.state.stopsAt < -0.7;
    await Promise.all([
      ...sweepers.map((phone) => phone.rub(short, 80)),
      Promise.all([
        skip.tap("Hurry!").then(() => sweepers[1].sees(/Player \d: Hurry!/)),
        ...["Lead", "Second"].map((name) => painted(skip, name)),
      ]).then(() => skip.close()),
    ]);
    // Nobody need draw the rest of the slide.
    await Promise.all(sweepers.map((phone) => phone.close()));
    await until(() => bot.state.shot === 1, "the stone to stop", 40_000);
    assert.ok(touchesHouse(bot.state.stones[0]));

    const replay = await world.open(`?replay=${bot.state.matchId}&shot=1`, FOLLOWING);
    await painted(replay, "Second");
  }).timeout(120_000);

  it("is done by holding Space, and stops when it is let go", async () => {
    const [bot, desk] = await world.room(
      { sweeping: true },
      { width: 900, height: 600, isMobile: false, hasTouch: false },
    );
    await desk.button("Throw").click();
    await desk.button("Sweep").waitFor();
    // A key that is held repeats.
    await until(
      async () => (await desk.page.keyboard.down(" "), bot.state.brushes[0]?.effort > 0.8),
    );
    await desk.page.keyboard.up(" ");
    await until(() => bot.state.brushes[0]?.effort === 0);
    await assertAccessible(desk, "the pad");
  });

  it("is offered over an end's result, which comes back afterwards", async () => {
    const position = { hammer: 1, thrown: 15, stones: [] };
    const [bot, phone] = await world.room({ sweeping: true, position }, {});
    await until(() => phone.canThrow());
    await bot.sit("both");
    await bot.play(AWAY);
    await bot.play(AWAY);
    await phone.button("Next end").waitFor();
    bot.release(call("peel", 0));
    await phone.button("Sweep").waitFor();
    await phone.button("Next end").waitFor();
  });
});
