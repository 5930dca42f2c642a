import assert from "node:assert/strict";
import { freshCode, join } from "../../server/test/support/players.ts";
import { startConsoleProxy } from "./support/console-proxy.ts";
import { startFirefox, startWebKit } from "./support/other-browsers.ts";
import { sharedServer } from "./support/servers.ts";
import { until } from "./support/wait.ts";

const button = (label) =>
  `//button[not(@disabled)][@aria-label = "${label}" or .//text() = "${label}"]`;
const has = (browser, xpath) =>
  browser.evaluate(`document.evaluate('boolean(${xpath})', document).booleanValue`);
const sees = (browser, words) =>
  until(() => has(browser, `//body[contains(., "${words}")]`), words);

async function press(browser, label) {
  await until(() => has(browser, button(label)), `the button ${label}`);
  await browser.click(button(label));
}

describe("the game in other browsers", () => {
  const endings = [];
  afterEach(async () => {
    for (const end of endings.splice(0).toReversed()) await end();
  });

  for (const [name, start] of Object.entries({ Firefox: startFirefox, WebKit: startWebKit })) {
    it(`seats a player, throws, keeps the seat, replays and plays on the device in ${name}, with a clean console`, async function () {
      const browser = await start(this, (end) => endings.push(end));
      const server = await sharedServer();
      const proxy = await startConsoleProxy(server.port);
      endings.push(proxy.close);
      const code = freshCode();
      const settings = { ends: 1, position: { hammer: 2, thrown: 12, stones: [] } };
      const rival = await join(server.url, { code, seat: "team2", settings });
      endings.push(rival.drop);
      const { state } = rival;
      const seated = () => [...state.players.values()].filter(({ seat }) => seat === "team1");

      await browser.open(`${proxy.url}?room=${code}`);
      // A driver finds a button and then presses it, and the live card could come between the two.
      await until(() => browser.evaluate(`!document.querySelector(".served")`));
      await press(browser, "Team 1");
      const player = await until(() => seated()[0]?.name);
      await press(browser, "Throw");
      await until(() => state.turnTeam === 2 && state.stones.length === 1);
      await sees(browser, "Team 2 to throw");

      await browser.reload();
      await sees(browser, "Team 2 to throw");
      await rival.throwAway(1);
      const before = state.shot;
      await press(browser, "Throw");
      await until(() => state.shot > before);
      assert.deepEqual(
        seated().map((each) => each.name),
        [player],
      );

      await rival.throwAway(1);
      await press(browser, "Replay");
      await sees(browser, "4 stones");
      await press(browser, "Next stone");
      await sees(browser, "Stone 1 of 4");

      // The engine's worker, and the shelf.
      await browser.open(`${proxy.url}?device`);
      await press(browser, "Throw");
      await sees(browser, "7 stones left");
      await browser.reload();
      await sees(browser, "7 stones left");

      // A listener that had not loaded would find every console clean.
      await browser.evaluate(`console.error("Heard")`);
      assert.deepEqual(await proxy.errorsIn(browser), ["Heard"]);
    });
  }
});
