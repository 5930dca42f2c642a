import assert from "node:assert/strict";
import { AWAY, call, DRAW, freshCode, join } from "../../server/test/support/players.ts";
import { useBrowser } from "./support/browsers.ts";
import { until } from "./support/wait.ts";

const RED_FIRST = { hammer: 2, thrown: 0, stones: [] };

async function middleOf(locator) {
  const { x, y, width, height } = await locator.boundingBox();
  return { x: x + width / 2, y: y + height / 2 };
}

/** With the `first` finger down all the while. */
async function tapBeside(phone, first, second) {
  await phone.touch("touchStart", first, second);
  await phone.cdp.send("Input.dispatchTouchEvent", {
    type: "touchEnd",
    touchPoints: [{ ...second, id: 1 }],
  });
}

describe("two thumbs", () => {
  const world = useBrowser({ slow: true });

  /** A phone on Team 1, and a bot that can throw for either. */
  async function room(settings, options) {
    const code = freshCode();
    const bot = await join(world.server.url, {
      code,
      seat: "both",
      settings: { position: RED_FIRST, ...settings },
    });
    const phone = await world.open(`?room=${code}&seat=team1`, options);
    await until(
      () =>
        bot.state.players.size === 2 &&
        [...bot.state.players.values()].some(({ seat }) => seat === "team1"),
    );
    return { bot, phone };
  }

  it("never throw a stone by giving up on a stroke, wherever the second lands", async () => {
    const { bot, phone } = await room({ delivery: "hand" });
    await phone.tap("Throw");
    await phone.button("Throw for me").tap({ trial: true });
    const thumb = await middleOf(phone.button("Delivery"));
    const others = [phone.page.locator("#ice"), phone.button("Throw for me")];
    for (const second of [
      ...(await Promise.all(others.map(middleOf))),
      { ...thumb, x: thumb.x + 60 },
    ]) {
      const raised = { ...thumb, y: thumb.y - 70 };
      await phone.touch("touchStart", thumb);
      await phone.touch("touchMove", raised);
      await tapBeside(phone, raised, second);
      await phone.sees("Called off.");
      await phone.touch("touchEnd");
    }
    await phone.frames(3);
    assert.equal(bot.state.lastShot, undefined);
    await phone.stroke();
    await until(() => bot.state.lastShot?.miss);
  });

  it("shout with one while the other rubs, and the pad takes the place of the phrases", async () => {
    const { bot, phone } = await room({ sweeping: true });
    await phone.tap("Say something");
    bot.release(DRAW);
    await phone.button("Hurry!").tap({ trial: true });
    const [pad, hurry] = [
      await middleOf(phone.button("Sweep")),
      await middleOf(phone.button("Hurry!")),
    ];
    const rubbed = { ...pad, x: pad.x + 80 };
    await phone.touch("touchStart", pad);
    await phone.touch("touchMove", rubbed);
    await tapBeside(phone, rubbed, hurry);
    await until(() => bot.state.said?.phrase === "hurry");
    await phone.touch("touchEnd");
    assert.equal(bot.state.said.serial, 1);
  });

  it("are told to get ready for the other team's stone, in place of an end's card", async () => {
    const position = { hammer: 1, thrown: 15, stones: [] };
    const { bot, phone } = await room({ sweeping: true, position });
    await bot.play(AWAY);
    await phone.button("Next end").waitFor();
    // The last words are up for only half a second, so the page keeps all that it has said.
    await phone.page.evaluate(`window.said = "";
      new MutationObserver(() => (said += dock.textContent)).observe(dock, { subtree: true, childList: true, characterData: true })`);
    bot.release(call("10"));
    const inOrder = /Get ready to sweep theirs.*Past the tee: sweep.*Next end/s;
    await until(async () => inOrder.test(await phone.page.evaluate("said")), `${inOrder}`);
  });

  it("get no advice about the weight of a stone that has met another", async () => {
    const position = { hammer: 2, thrown: 2, stones: [{ team: 2, x: -0.35, y: -4 }] };
    const { bot, phone } = await room({ sweeping: true, position });
    bot.release(DRAW);
    const advice = phone.page.locator(".sweeping [role=status]");
    await advice.getByText("Close to the weight").waitFor();
    await advice.evaluate((line) => {
      globalThis.said = [];
      new MutationObserver(() => globalThis.said.push(line.textContent)).observe(line, {
        childList: true,
        characterData: true,
        subtree: true,
      });
    });
    await until(() => bot.state.shot === 1);
    assert.ok(bot.state.stones[0].y > -3.5, "it was struck");
    assert.deepEqual(await phone.page.evaluate("said"), ["Sweep to carry your stone’s roll", ""]);
  });

  it("open no lane with a Space that is held to the end of a slide", async () => {
    const desk = { width: 1280, height: 800, isMobile: false, hasTouch: false };
    const { bot, phone } = await world.solo({
      ...desk,
      settings: { sweeping: true, delivery: "hand" },
    });
    const { keyboard } = phone.page;
    bot.release(call("peel", 0));
    await phone.button("Sweep").waitFor();
    await until(async () => (await keyboard.down(" "), phone.canThrow()));
    await phone.page.locator(".throw:focus").waitFor();
    await keyboard.down(" ");
    await keyboard.up(" ");
    await phone.frames(3);
    assert.equal(await phone.button("Delivery").count(), 0);
    await keyboard.press(" ");
    await phone.button("Delivery").waitFor();
  });
});
