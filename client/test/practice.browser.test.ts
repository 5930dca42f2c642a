import assert from "node:assert/strict";
import { assertAccessible } from "./support/accessible.ts";
import { useBrowser } from "./support/browsers.ts";
import { QUICK_SLIDES } from "./support/phone.ts";
import { until } from "./support/wait.ts";

describe("the practice sheet", () => {
  const world = useBrowser();

  it("names its rules, warns of a tick, and gives the choice that a match gives", async () => {
    const phone = await world.open("?practice=y0,-3000&left=15&rules=world", QUICK_SLIDES);
    await until(async () => /World rules, with 15 stones left/.test(await phone.score()));
    for (const [choice, words, place] of [
      ["Put them back", /The stones go back/, /practice=y0,-3000&/],
      ["Leave them", /The stones stay where they are/, /practice=(?!y0,-3000).*_/],
    ]) {
      await phone.tap("5");
      const { x, y } = (await phone.ruler())(-0.75, 0);
      await phone.page.touchscreen.tap(x, y);
      await phone.tap("Show me");
      await phone.statusSays(/would tick a centre guard/);
      for (const name of ["Show me", "Throw"]) await phone.tap(name);
      await phone.sees("Your guard was ticked");
      await assertAccessible(phone, "a tick");
      await phone.tap(choice);
      await phone.statusSays(words);
      await until(() => place.test(phone.page.url()) && /left=14/.test(phone.page.url()));
      await phone.tap("Undo");
    }
  });

  it("keeps a stone that its rules spare on the hog line, when that is moved sideways", async () => {
    const phone = await world.open("?practice=y0,-6400&left=9&rules=world");
    await until(() => phone.canThrow());
    for (const key of ["s", "ArrowRight"]) await phone.page.keyboard.press(key);
    await until(() => /practice=y20,-6400&/.test(phone.page.url()));
  });

  it("keeps the score, ends, hammer, stones and rules in its link", async () => {
    const phone = await world.open("?practice=y0,0&ice=club", { width: 320, height: 568 });
    for (const name of ["Menu", "Situation"]) await phone.tap(name);
    for (const [label, value] of Object.entries({
      Yellow: "2",
      "Ends left": "3",
      "Stones left": "4",
    }))
      await phone.page.getByRole("combobox", { name: label }).selectOption(value);
    for (const name of ["Yellow", "World"]) await phone.tap(name);
    await assertAccessible(phone, "the situation");
    await until(() =>
      phone.page.url().endsWith("left=4&rules=world&ice=club&score=0-2&ends=3&hammer=2"),
    );

    const friend = await world.open(phone.page.url());
    await until(async () =>
      /4 stones left.*Red 0, Yellow 2, 3 ends left. Yellow has hammer/.test(await friend.score()),
    );
  });

  it("hints at different shots, each with its chance and a reason, and plays the one chosen", async () => {
    const phone = await world.open("?practice=y900,0_r-1300,300&rules=world&score=3-4&ends=1", {
      ...QUICK_SLIDES,
      width: 320,
      height: 568,
    });
    await phone.tap("Hint");
    await phone.sees(/% to win.*Removes 1 and scores 2\. It comes off \d+%/);
    await assertAccessible(phone, "the hints");
    await phone.page.getByRole("button", { name: /^A tap/ }).tap();
    for (const name of ["Line it up", "Throw"]) await phone.tap(name);
    await phone.statusSays(/Red lies 2/);
    assert.match(new URL(phone.page.url()).searchParams.get("practice"), /y/);
  });

  it("opens a drill from a link with a full stop on it, and says what went wrong", async () => {
    const phone = await world.open("?practice&drill=freeze.", QUICK_SLIDES);
    for (const name of ["Hint", "7", "Throw"]) await phone.tap(name);
    await phone.sees("Not quite");
    assert.match(await phone.page.locator("#dock").innerText(), /Too light/);
  });
});

describe("sweeping in practice", () => {
  const world = useBrowser();

  it("has a drill, which is missed if the stone is left alone", async () => {
    const phone = await world.open("?practice&drill=sweep", QUICK_SLIDES);
    for (const name of ["Hint", "Throw"]) await phone.tap(name);
    await phone.sees("Nobody swept it.");
  });

  it("has a sheet whose link keeps the hand, the brush and the ice", async () => {
    const phone = await world.open("?practice");
    for (const name of ["Menu", "Ice and delivery", "By hand", "Sweeping", "Club ice"])
      await phone.tap(name);
    await until(() => phone.page.url().endsWith("?practice&ice=club&delivery=hand&sweeping=true"));
    const friend = await world.open(phone.page.url(), { slideSpeed: 3 });
    await friend.tap("Throw");
    await friend.stroke();
    await friend.button("Sweep").waitFor();
    await friend.statusSays(/good weight, on the broom. Red lies 1/);
  });
});
