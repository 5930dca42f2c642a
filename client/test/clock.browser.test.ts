import assert from "node:assert/strict";
import { AWAY, DRAW, freshCode, join } from "../../server/test/support/players.ts";
import { assertAccessible } from "./support/accessible.ts";
import { useBrowser } from "./support/browsers.ts";
import { assertDockUsable } from "./support/sight.ts";
import { until } from "./support/wait.ts";

describe("the clock and draws to the button, on a phone", () => {
  const world = useBrowser();

  it("are chosen one tap down in the settings", async () => {
    const { phone, bot } = await world.solo({ width: 320, height: 568 });
    await phone.page.getByRole("button", { name: /Match settings/ }).tap();
    await phone.tap("Clock and ties");
    for (const choice of ["60 s", "Draw for hammer", "Draw for ties"]) await phone.tap(choice);
    await assertDockUsable(phone, "the timing");
    await assertAccessible(phone, "the timing");
    await phone.tap("Done");
    const { clock, firstHammer, tiebreak } = bot.state.settings;
    assert.deepEqual([clock, firstHammer, tiebreak], [60, "draw", "draw"]);
    await phone.statusSays(/Nearest the pin gets hammer/);
  });

  it("throws the player's call when the time runs out", async () => {
    const { phone, bot } = await world.solo({ settings: { clock: 10 } });
    await phone.page.getByRole("timer", { name: /seconds left/ }).waitFor();
    await phone.tap("3");
    await until(() => bot.state.shot === 1);
    assert.equal(bot.state.lastShot.timedOut, true);
    assert.ok(bot.state.stones[0].y < -2);
    await phone.statusSays(/Time ran out for Team/);
    await phone.page.getByRole("button", { name: "7", exact: true, pressed: true }).waitFor();
  });

  it("gives the measures in centimetres, for the hammer and for a tie", async () => {
    const code = freshCode();
    const settings = { ends: 1, stones: 4, firstHammer: "draw", tiebreak: "draw" };
    const bot = await join(world.server.url, { code, seat: "both", settings });
    const phone = await world.open(`?room=${code}`);
    await phone.tap("Both teams");
    const first = bot.state.turnTeam;
    await bot.play(DRAW);
    await phone.statusSays(new RegExp(`Team ${first}: \\d\\.\\d cm`));
    await bot.play(AWAY);
    await phone.sees(`Team ${first} wins the hammer`);
    await phone.sees(/cm \(misses the house\)/);
    while (bot.state.scoreboard.length === 0) await bot.play(AWAY);
    await phone.sees("A draw to the button decides it.");
    await bot.play(AWAY);
    await bot.play(DRAW);
    await phone.sees(new RegExp(`Draw to the button. Team ${bot.state.winner}: \\d\\.\\d cm`));
  });
});
