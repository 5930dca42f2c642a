import assert from "node:assert/strict";
import { freshCode, join } from "../../server/test/support/players.ts";
import { useBrowser } from "./support/browsers.ts";
import { holding, QUICK_SLIDES } from "./support/phone.ts";
import { until } from "./support/wait.ts";

/** What a finger can reach, apart from the tabs and from words that are links. */
const controlsOn = (phone) =>
  phone.page.evaluate(() =>
    [...document.querySelectorAll("button:not(.where), input, a:not(nav a, .term)")]
      .filter((each) => each.getBoundingClientRect().width > 20)
      .map((each) => each.ariaLabel ?? each.textContent),
  );
const live = (phone) => until(async () => (await phone.button("Menu").count()) === 1);
const title = (phone, name) => phone.page.getByRole("heading", { name, exact: true }).waitFor();

describe("the way in", () => {
  const world = useBrowser();

  it("has seven controls at home, and only the teams for someone who follows a friend's link", async () => {
    const phone = await world.open();
    await live(phone);
    assert.deepEqual(await controlsOn(phone), [
      "Menu",
      "Play now",
      "Team 1",
      "Team 2",
      "Invite a friend",
      "Both teams",
      "Classic · 10 ends: Match settings",
    ]);
    await phone.tap("Team 1");
    await phone.statusSays(/Team 2 needs a player/);
    assert.equal(await phone.button("Peel").count(), Number(await phone.canThrow()));

    const friend = await world.open(`?room=${phone.code}`);
    await live(friend);
    assert.deepEqual(await controlsOn(friend), ["Menu", "Team 1", "Team 2", "Both teams", "Watch"]);
    assert.equal(await friend.page.locator("nav").count(), 0);
  });

  it("teaches the game in five throws, says what to change after a miss, and leads on to the computer", async () => {
    const phone = await world.open("?learn", QUICK_SLIDES);
    await phone.tap("Throw");
    await phone.sees("only the team nearest the middle scores");
    await phone.tap("Next");
    await phone.sees("Step 2 of 5");
    await phone.page.goto(`${world.server.url}?learn=3`);

    await phone.tap("Throw");
    await phone.sees("It missed the stone. Tap Hit.");
    await phone.tap("Hit");
    await phone.tap("Throw");
    await phone.sees("Move the broom well to the right.");
    await until(() => phone.canThrow());
    const at = await phone.ruler();
    await phone.drag([at(-1.3, 0)], { x: at(0.16, 0).x - at(-1.3, 0).x, y: 0 });
    await phone.tap("Throw");
    await phone.tap("Next");

    await phone.tap("Throw");
    await phone.sees("Your stone is not behind the guard.");
    await phone.tap("Line it up for me");
    await phone.tap("Throw");
    await phone.tap("Next");
    await phone.tap("Counterclockwise");
    await phone.tap("Throw");
    await phone.sees("You score two");
    await phone.tap("Play the computer");
    await until(() => phone.code && phone.canThrow());
    assert.match(await phone.score(), /Computer/);
  });

  it("has a light stone swept into the house, in the lesson's second step", async () => {
    const phone = await world.open("?learn=2");
    await phone.tap("Throw");
    await phone.button("Sweep").waitFor();
    await phone.rub(() => phone.button("Sweep").isVisible());
    await phone.sees("Sweeping carries a stone further");
  });

  it("leads back to the step at which the lesson was left", async () => {
    const phone = await world.open("?learn=3");
    await until(() => phone.canThrow());
    await phone.page.goto(world.server.url);
    await phone.sees("Carry on the lesson from step 3");
    await phone.tap("Play now");
    await until(() => phone.page.url().endsWith("?learn=3"));
  });

  it("leads a newcomer to the lesson, then to the computer, and then to a turn that is waiting", async () => {
    const phone = await world.open();
    await phone.tap("Play now");
    await phone.follow("house");
    await phone.tap("Close");
    await phone.tap("Skip");
    await phone.sees("The computer · Beginner · 5 min");
    // Neither the lesson nor a tap on the tab that is open has left a step for Back.
    await phone.follow("Play");
    const visited = await phone.page.evaluate(() =>
      navigation
        .entries()
        .slice(0, navigation.currentEntry.index + 1)
        .map(({ url }) => new URL(url).search),
    );
    assert.deepEqual(visited.filter(Boolean), [`?room=${phone.code}`, `?room=${phone.code}`]);

    const code = freshCode();
    const rival = await join(world.server.url, { code, seat: "team2" });
    await phone.page.goto(`${world.server.url}?room=${code}&seat=team1`);
    await until(() => rival.state.players.size === 2);
    if (rival.state.turnTeam === 1) await phone.tap("Throw");
    await until(() => rival.state.turnTeam === 2 && rival.state.phase === "aiming");
    await rival.play();
    await until(() => phone.canThrow());
    await phone.menu("Home");
    await phone.sees(new RegExp(`Your turn · end 1 · 0–0 · ${code}`));
    await phone.tap("Play now");
    await until(() => phone.code === code && phone.canThrow());
  });

  it("gives a newcomer's first turn ten buttons at most, with the 15 weights a tap away and remembered", async () => {
    const phone = await world.open("", holding({ lesson: "done", weights: "few" }));
    await live(phone);
    await phone.tap("Play now");
    await until(() => phone.canThrow());
    const controls = await controlsOn(phone);
    assert.ok(controls.length <= 10, String(controls));
    assert.ok(["Guard", "Draw", "Hit"].every((name) => controls.includes(name)));
    await phone.tap("All 15 weights");
    await phone.page.reload();
    await phone.tap("Peel");
    await phone.menu("More", "All 15 weights", "Close");
    assert.equal(await phone.button("Hit").getAttribute("aria-pressed"), "true");
  });

  it("explains a word that is tapped, and those that are drawn, and Back closes only that", async () => {
    const phone = await world.open("?learn");
    await phone.follow("house");
    await phone.sees("Only stones that touch them can score.");
    assert.equal(await phone.page.locator(".help svg.sketch").count(), 1);
    await phone.page.goBack();
    await phone.page.locator(".help").waitFor({ state: "detached" });
    await phone.sees("Step 1 of 5");

    const { phone: playing } = await world.solo();
    await playing.follow("What do these words mean?");
    for (const words of [
      "The last stone of an end",
      "The weights for a hit",
      "A stone that stops in front",
    ])
      await playing.sees(words);
    await playing.page.keyboard.press("Escape");
    await playing.menu("How to play", "Take the lesson");
    await playing.sees("Step 1 of 5");
  });

  it("chooses a level from Train, and Back from there leads to Train", async () => {
    const phone = await world.open("?train");
    await phone.tap("Play the computer");
    await phone.button("Champion").waitFor();
    await phone.page.goBack();
    await title(phone, "Train");
    for (const name of ["Play the computer", "Champion", "Start"]) await phone.tap(name);
    await until(() => phone.canThrow());
    const { state } = await join(world.server.url, { code: phone.code });
    assert.equal(state.settings.computer.level, "champion");
  });

  it("moves between pages with no reload, closes what it leaves, and goes Back the way it came", async () => {
    const phone = await world.open();
    await live(phone);
    const { code } = phone;
    const watcher = await join(world.server.url, { code });
    const here = () =>
      [...watcher.state.players.values()].filter(({ connected }) => connected).length;
    await phone.page.evaluate(() => (window.same = true));
    await phone.follow("Train");
    await until(() => here() === 1);
    await phone.tap("Puzzles");
    await until(() => phone.canThrow());
    await phone.follow("Me");
    await phone.tap("Your record");
    await phone.follow("Club");
    await title(phone, "Club");

    for (const name of ["Your record", "Me"]) {
      await phone.page.goBack();
      await title(phone, name);
    }
    await phone.page.goBack();
    await until(() => phone.canThrow());
    await phone.page.goForward();
    await title(phone, "Me");
    await phone.follow("Play");
    await until(() => here() === 2);
    assert.deepEqual([phone.code, await phone.page.evaluate(() => window.same)], [code, true]);
    assert.equal(await phone.page.locator("canvas").count(), 1);
  });
});
