import assert from "node:assert/strict";
import { near } from "../../server/test/support/numbers.ts";
import { join } from "../../server/test/support/players.ts";
import { useBrowser } from "./support/browsers.ts";
import { QUICK_SLIDES } from "./support/phone.ts";
import { until } from "./support/wait.ts";

describe("one person with one phone", () => {
  const world = useBrowser({ slow: true });

  it("chooses the computer's level, and sees it call its shots", async () => {
    const phone = await world.open("", { width: 320, height: 568 });
    await phone.menu("Play the computer");
    const pressed = await phone.page.getByRole("button", { pressed: true }).allTextContents();
    assert.deepEqual(pressed, ["Beginner", "Quick"]);
    await phone.tap("Club");
    await phone.tap("Start");

    const { state } = await join(world.server.url, { code: phone.code });
    await until(() => state.settings.computer);
    assert.deepEqual(state.settings.toJSON(), {
      rules: "world",
      ends: 2,
      stones: 4,
      guide: true,
      pace: "brisk",
      delivery: "hand",
      sweeping: true,
      ice: "classic",
      clock: 0,
      thinking: 0,
      firstHammer: "lot",
      tiebreak: "ends",
      listed: false,
      rated: false,
      computer: { team: "2", level: "club" },
    });
    for (const name of ["Throw", "Throw for me"]) await phone.tap(name);
    await phone.statusSays(/Computer calls an? [a-z -]+\. (Guard|Draw|Hit) /);
    assert.equal(await phone.button("Show me").count(), 0);
  });

  it("arranges stones, previews, throws, undoes, and sends the position to someone else", async () => {
    const phone = await world.open("?practice", { ...QUICK_SLIDES, ratio: 2 });
    await phone.tap("Add a yellow stone");
    const at = await phone.ruler();
    await phone.drag([at(0, -1.3)], {
      x: at(1, 0.5).x - at(0, -1.3).x,
      y: at(1, 0.5).y - at(0, -1.3).y,
    });
    await phone.statusSays(/Yellow lies 1/);
    const [, x, y] = await until(() => /practice=y([\d.]+),([\d.]+)$/.exec(phone.page.url()));
    near(Math.hypot(x - 1000, y - 500), 0, 20);

    const plain = await phone.picture();
    await phone.tap("Show me");
    assert.notEqual(await phone.picture(), plain);
    await phone.tap("Throw");
    await phone.statusSays(/Red lies 1/);
    await phone.tap("Undo");
    await phone.statusSays(/Yellow lies 1/);
    await phone.tap("Use yellow");
    await until(() => /practice=y[^_]+&throw=2$/.test(phone.page.url()));

    const friend = await world.open(`${phone.page.url()}.`, QUICK_SLIDES);
    await friend.tap("Hint");
    await friend.statusSays(/The computer would play/);
    await friend.tap("Line it up");
    await friend.tap("Throw");
    await friend.statusSays(/Yellow lies 2/);
    await phone.drag([at(1, 0.5)], { x: 0, y: at(1, 2.1).y - at(1, 0.5).y });
    await phone.statusSays(/House empty/);
  });

  it("misses a drill, makes it with the hint, and goes on to the next", async () => {
    const phone = await world.open("?practice&drill=hitAndStay", QUICK_SLIDES);
    await phone.tap("Peel");
    await phone.tap("Throw");
    await phone.sees("Not quite");
    for (const name of ["Try again", "Hint", "Throw"]) await phone.tap(name);
    await phone.sees("Made it");
    await phone.tap("Next drill");
    assert.match(await phone.score(), /Drill 4: Come around/);
  });

  it("is told what is wrong with a position's link", async () => {
    await (await world.open("?practice=r0,0_y100,0")).sees("overlap");
    await (await world.open("?practice=r0,0_y10")).sees("incomplete");
  });
});
