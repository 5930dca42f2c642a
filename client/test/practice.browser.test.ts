import assert from "node:assert/strict";
import { until } from "../../server/test/support/wait.ts";
import { assertAccessible } from "./support/accessible.ts";
import { useBrowser } from "./support/browsers.ts";

describe("the practice sheet", () => {
  const world = useBrowser();

  it("names its rules, warns of a tick, and gives the choice that a match gives", async () => {
    const phone = await world.open("?practice=y0,-3000&left=15&rules=world");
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

  it("opens a drill from a link with a full stop on it, and says what went wrong", async () => {
    const phone = await world.open("?practice&drill=freeze.");
    for (const name of ["Hint", "7", "Throw"]) await phone.tap(name);
    await phone.sees("Not quite");
    assert.match(await phone.page.locator("#dock").innerText(), /Too light/);
  });
});
