import assert from "node:assert/strict";
import { useSqlite } from "../../server/test/support/databases.ts";
import { makeEvent, playTurn } from "../../server/test/support/events.ts";
import { AWAY, DRAW, freshCode, join } from "../../server/test/support/players.ts";
import { COLOUR, TEAM_COLOUR } from "../sheet/scene/theme.ts";
import { assertAccessible } from "./support/accessible.ts";
import { useBrowser } from "./support/browsers.ts";
import { TELEVISION } from "./support/phone.ts";
import { scan } from "./support/qr.ts";
import { until } from "./support/wait.ts";

const sheetsOn = async ({ page }) =>
  (await page.locator(".tile:visible:has(.line) h2").allTextContents()).map((title) =>
    Number(/\d+/.exec(title)),
  );

describe("the big screen", () => {
  const world = useBrowser({
    env: async () => ({ DATABASE_URL: (await useSqlite().fresh()).url }),
  });

  it("shows one room with its code, its clock and a replay of a steal, and takes no seat", async () => {
    const code = freshCode();
    const screen = await world.open(`?room=${code}&ends=2&stones=4&clock=120&tv`, TELEVISION);
    assert.equal(await scan(screen), `${world.server.url}?room=${code}`);
    await screen.sees("nobody yet");
    const players = [];
    for (const name of ["Ann", "Bob"])
      players.push(await join(world.server.url, { code, name, seat: `team${players.length + 1}` }));
    const { state } = players[0];
    await screen.sees("Bob");
    await screen.page.getByRole("timer").waitFor();
    assert.deepEqual([state.players.size, await screen.page.getByRole("button").count()], [2, 0]);
    await assertAccessible(screen, "a room's screen");

    const thief = state.turnTeam;
    await playTurn(players, DRAW);
    await until(() => screen.find(TEAM_COLOUR[thief].stone, ".tile"));
    while (state.end === 1) await playTurn(players, AWAY);
    await screen.page.locator(".again").getByText("Steal!").waitFor();
    await until(() => screen.find(TEAM_COLOUR[thief].stone, ".again"));
    assert.equal(await screen.page.locator(`.line.of-team${thief} b`).textContent(), "1");
  });

  it("pages through an event's sheets, and is the same picture at 4K", async () => {
    const event = await makeEvent(world.server.url, { format: "schenkel", teams: 12 });
    await event.start();
    const screen = await world.open(`?event=${event.id}&tv`, TELEVISION);
    await until(async () => (await sheetsOn(screen)).join() === "1,2,3");
    const house = await until(() => screen.find(COLOUR.twelveFoot, ".tile:first-child"));
    await screen.page.setViewportSize({ width: 3840, height: 2160 });
    await until(async () => {
      const { left, right } = (await screen.find(COLOUR.twelveFoot, ".tile:first-child")) ?? {};
      return Math.abs((right - left) / (house.right - house.left) - 3) < 0.05;
    });
    await screen.page.setViewportSize(TELEVISION);
    await screen.page.evaluate(() => window.rig.skip(20_000));
    await screen.sees("Sheet 6");
    await until(async () => (await sheetsOn(screen)).join() === "4,5,6");
    await screen.sees("Rink 12");
  });

  it("comes back by itself after the server has been killed", async () => {
    const { server } = world;
    const event = await makeEvent(server.url, { teams: 2 });
    const [game] = await event.start();
    const screen = await world.open(`${server.url}?event=${event.id}&tv`, TELEVISION);
    await screen.sees("Waiting for");
    await server.stop();
    await screen.sees("Reconnecting…");
    await world.restart();
    const players = await event.seats(game);
    await playTurn(players, DRAW);
    await screen.sees("lies 1");
  });
});
