import assert from "node:assert/strict";
import { AWAY, DRAW, join } from "../../server/test/support/players.ts";
import { PRESETS } from "../../shared/match/presets.ts";
import { assertAccessible } from "./support/accessible.ts";
import { useBrowser } from "./support/browsers.ts";
import { holding } from "./support/phone.ts";
import { until } from "./support/wait.ts";

const settingsChip = (phone) => phone.page.getByRole("button", { name: /Match settings/ });
const formatIn = ({ state: { settings } }) =>
  Object.fromEntries(Object.keys(PRESETS.quick).map((name) => [name, settings[name]]));

describe("the first card", () => {
  const world = useBrowser();

  for (const [name, format] of Object.entries(PRESETS)) {
    it(`sets up a ${name} game in two taps, which is played to a result`, async () => {
      const phone = await world.open("", { width: 320, height: 568 });
      await settingsChip(phone).tap();
      await phone.tap(name[0].toUpperCase() + name.slice(1));
      const bot = await join(world.server.url, { code: phone.code });
      await until(() => bot.state.settings.ends === format.ends);
      assert.deepEqual(formatIn(bot), format);
      await assertAccessible(phone, "the presets");
      await phone.tap("Done");
      await phone.tap("Both teams");
      await phone.tap("Throw");
      if (format.delivery === "hand") await phone.stroke();
      await until(() => bot.state.shot === 1);

      // Whoever leads off is given one stone in the house, in every end that needs it.
      await bot.sit("both");
      const { state } = bot;
      const next = () =>
        bot.play(
          state.scoreboard.length > 0 &&
            state.teams.every(({ total }) => total === 0) &&
            state.stones.length === 0
            ? { ...DRAW, miss: { speed: 0, line: 0 } }
            : AWAY,
        );
      // The phone is away until the last two stones.
      const link = phone.page.url();
      await phone.page.goto(`${world.server.url}healthz`);
      while (state.shot < 2 * format.stones * format.ends - 2) await next();
      await phone.page.goto(link);
      await phone.statusSays(/./);
      while (!state.winner) await next();
      await phone.sees(`Team ${state.winner} wins 1–0`);
      assert.equal(state.end, format.ends);
      assert.ok(state.shot > 2 * format.stones * format.ends - 2);
    });
  }

  it("keeps the details one tap down, and leaves doubles no choice of stones", async () => {
    const phone = await world.open("?stones=6&guide=true");
    await settingsChip(phone).tap();
    assert.equal(await phone.button("6 stones").count(), 0);
    await phone.tap("Details");
    const pressed = () => phone.page.getByRole("button", { pressed: true }).allTextContents();
    assert.deepEqual(await pressed(), [
      "Classic",
      "10",
      "6 stones",
      "Guide",
      "No misses",
      "Classic ice",
      "Brisk pace",
    ]);
    await assertAccessible(phone, "the details");
    await phone.tap("Doubles");
    await until(() => phone.button("4 stones").isDisabled());
    await (await world.open("?rules=doubles&stones=4")).sees("Doubles always has 5");
  });

  it("starts Quick against Beginner in one tap, offers Club after a win, and remembers that", async () => {
    const phone = await world.open("", holding({ lesson: "done" }));
    await settingsChip(phone).tap();
    for (const name of ["Details", "Real pace", "Brisk pace", "Close"]) await phone.tap(name);
    await phone.sees("Beginner · 5 min");
    await phone.tap("Play now");
    const bot = await join(world.server.url, { code: phone.code });
    await until(() => bot.state.settings.computer);
    assert.deepEqual(
      [formatIn(bot), bot.state.settings.computer.level],
      [PRESETS.quick, "beginner"],
    );

    const position = { hammer: 1, thrown: 7, stones: [], scoreboard: [{ team1: 1, team2: 0 }] };
    const settings = { ...PRESETS.quick, computer: { team: 2, level: "beginner" }, position };
    await join(world.server.url, { code: "ALMOST-WON", settings });
    await phone.page.goto(`${world.server.url}?room=ALMOST-WON&seat=team1`);
    await phone.tap("Throw");
    await phone.stroke();
    await phone.page.locator(".win").waitFor();
    const [win, stage] = [await phone.page.locator(".win").boundingBox(), await phone.box("stage")];
    assert.deepEqual(win, stage);
    await phone.page.reload();
    await phone.sees("You win!");
    assert.equal(await phone.page.locator(".win").count(), 0);
    await phone.tap("Next: Club");
    await until(() => phone.code && phone.code !== "ALMOST-WON");
    await until(() => phone.canThrow());
    const next = await join(world.server.url, { code: phone.code });
    assert.deepEqual([formatIn(next), next.state.settings.computer.level], [PRESETS.quick, "club"]);
    // Play now would lead back to that match if the computer has led off in it.
    await phone.page.goto(`${world.server.url}?choose`);
    await phone.page.getByRole("button", { name: "Club", pressed: true }).waitFor();
  });

  it("takes a teammate along to the next level", async () => {
    const position = { hammer: 1, thrown: 7, stones: [], scoreboard: [{ team1: 1, team2: 0 }] };
    const settings = { ...PRESETS.quick, computer: { team: 2, level: "beginner" }, position };
    const mate = await join(world.server.url, { code: "TOGETHER", seat: "team1", settings });
    const phone = await world.open("?room=TOGETHER&seat=team1");
    for (const name of ["Throw", "Throw for me", "Next: Club"]) await phone.tap(name);
    await until(() => mate.state.settings.computer.level === "club");
    assert.deepEqual([phone.code, mate.state.phase, mate.me.seat], ["TOGETHER", "aiming", "team1"]);
  });

  it("brings the guide with Beginner, and not on to the next level", async () => {
    const phone = await world.open("?computer=beginner");
    await until(() => phone.canThrow());
    const { state } = await join(world.server.url, { code: phone.code });
    assert.deepEqual([state.settings.guide, state.settings.stones], [true, 8]);
    await phone.tap("Throw");
    await until(() => state.shot > 1 && state.turnTeam === 1 && state.phase === "aiming");
    await until(() => phone.canThrow());
    await phone.menu("Concede", "Team 1 concedes", "Change level or settings");
    await phone.tap("Club");
    await phone.tap("Details");
    assert.equal(await phone.button("Guide").getAttribute("aria-pressed"), "false");
  });

  it("is home for a returning player, who has their seat, until a friend sits down", async () => {
    const phone = await world.open("", holding({ team: "team2" }));
    await phone.page.getByRole("button", { name: "Team 2", pressed: true }).waitFor();
    for (const name of ["Invite a friend", "Play now"]) await phone.button(name).waitFor();
    assert.equal(await phone.button("Throw").count(), 0);
    const friend = await join(world.server.url, { code: phone.code });
    await phone.page.reload();
    await phone.page.getByRole("button", { name: "Team 2", pressed: true }).waitFor();
    await phone.button("Play now").waitFor();
    await friend.sit("team1");
    await phone.button("Throw").waitFor();
  });
});
