import assert from "node:assert/strict";
import { useBrowser } from "./support/browsers.ts";
import { until } from "./support/wait.ts";

describe("in a browser that is not helping", () => {
  const world = useBrowser();

  it("one that is too old gets a plain message, and joins no room", async () => {
    const phone = await world.open("", { script: "delete Intl.Segmenter" });
    await phone.sees("This browser is too old");
    await phone.page.waitForLoadState("networkidle");
    assert.ok(!phone.requests.some((url) => url.includes("matchmake")));
  });

  it("a network that lets no WebSocket through is named as the cause, and play starts once it does", async () => {
    const blocked = `const Real = WebSocket;
      WebSocket = new Proxy(Real, {
        construct: (_, [url, ...rest]) => new Real(window.open_ ? url : url.replace(/\\/\\w+\\?.*/, "/none"), ...rest),
      })`;
    const phone = await world.open("", { script: blocked });
    await phone.seesInTime("blocks the game’s connection (WebSocket)", 2000);
    await phone.page.evaluate("window.open_ = true");
    await phone.button("Team 1").waitFor();
  });

  it("the text that changes is kept from the browser's translation", async () => {
    for (const path of ["", "?lobby"]) {
      const { page } = await world.open(path);
      await page.locator("main button:not(.served *)").first().waitFor();
      assert.ok(
        await page.evaluate(() =>
          [...document.querySelectorAll("main *")].every((each) => !each.translate),
        ),
      );
    }
  });

  it("a wake lock that needs a tap is asked for again at the next one", async () => {
    const lock = `addEventListener("pointerdown", () => (window.tapped = true), true);
      navigator.wakeLock.request = async () => {
        if (!window.tapped) throw (window.denied = new Error("Not without a tap"));
        return (window.held = { release() {} });
      }`;
    const phone = await world.open("?seat=both", { script: lock });
    await until(() => phone.page.evaluate("Boolean(window.denied)"));
    await phone.tap("5");
    await until(() => phone.page.evaluate("Boolean(window.held)"));
  });
});
