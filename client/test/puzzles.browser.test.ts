import assert from "node:assert/strict";
import { AWAY, freshCode, join } from "../../server/test/support/players.ts";
import { PUZZLES } from "../../shared/puzzles/collection.ts";
import { puzzleOn } from "../../shared/puzzles/daily.ts";
import { dayOf } from "../../shared/puzzles/days.ts";
import { aimOf, ratingOf } from "../../shared/puzzles/puzzle.ts";
import en from "./support/english.ts";
import { assertAccessible } from "./support/accessible.ts";
import { useBrowser } from "./support/browsers.ts";
import { QUICK_SLIDES } from "./support/phone.ts";
import { until } from "./support/wait.ts";

const OVER = /Made it|Not this time|Not quite/;

async function throwAndWait(phone) {
  await phone.tap("Throw");
  await phone.page.getByRole("heading", { name: OVER }).waitFor({ timeout: 40_000 });
}

/** With a finger, as near as the pixels allow. */
async function playAnswer(phone, { answer }) {
  const { weight, curl, broom } = aimOf(answer);
  await until(() => phone.canThrow());
  await phone.tap(en.controls.weight(weight));
  await phone.tap(en.controls.curl[curl]);
  const { x, y } = (await phone.ruler())(broom.x, broom.y);
  await phone.page.touchscreen.tap(x, y);
  await throwAndWait(phone);
}

describe("today's shot", () => {
  const world = useBrowser();

  it("keeps a streak across midnight and a flight west, and an earlier day adds nothing to it", async function () {
    this.timeout(180_000);
    const phone = await world.open("healthz", {
      ...QUICK_SLIDES,
      permissions: ["clipboard-read", "clipboard-write"],
      before: ({ context }) => context.clock.setFixedTime("2027-01-04"),
    });
    /** Opens a page at another time and place. */
    async function at(time, timezoneId, path = "") {
      await phone.page.goto(`${world.server.url}healthz`);
      await phone.cdp.send("Emulation.setTimezoneOverride", { timezoneId });
      await phone.context.clock.setFixedTime(time);
      await phone.page.goto(world.server.url + path);
    }
    const solve = (date) => playAnswer(phone, puzzleOn(dayOf(date)));

    await at("2027-01-04T23:58+09:00", "Asia/Tokyo", "?train");
    await phone.page.getByRole("button", { name: "Today’s shot" }).tap();
    await until(() => phone.canThrow());
    await phone.context.clock.setFixedTime("2027-01-05T00:00:05+09:00");
    await solve("2027-01-04");
    await phone.sees("1 day in a row");

    await at("2027-01-05T00:02+09:00", "Asia/Tokyo", "?daily");
    await phone.tap("Throw");
    await until(() => phone.page.evaluate(() => localStorage["hogline.daily"].includes("01-05")));
    await phone.page.reload();
    await phone.sees("2 tries left");
    await solve("2027-01-05");
    await phone.sees("2 days in a row");
    await assertAccessible(phone, "the day's result");
    await phone.page.evaluate(() => navigator.clipboard.writeText(""));
    await phone.tap("Share");
    assert.equal(
      await until(() => phone.page.evaluate(() => navigator.clipboard.readText())),
      `Hogline · Jan 5\n🥌 ⬜🟩 2/3 · 2 days in a row\n${world.server.url}?daily=2027-01-05`,
    );

    await at("2027-01-04T20:00-08:00", "America/Vancouver", "?daily");
    await phone.sees("Made it first time!");
    await phone.sees("2 days in a row");
    await at("2027-01-06T22:00-08:00", "America/Vancouver", "?train");
    await phone.sees("2 days in a row");

    await at("2027-01-07T00:01-08:00", "America/Vancouver", "?daily=2027-01-06");
    await solve("2027-01-06");
    assert.equal(await phone.page.getByText("in a row").count(), 0);
  });

  it("is the new day's for someone who comes back to the page next morning", async () => {
    const phone = await world.open("?daily", {
      timezoneId: "UTC",
      before: ({ context }) => context.clock.setFixedTime("2027-01-04T21:00Z"),
    });
    await until(() => phone.canThrow());
    await phone.context.clock.setFixedTime("2027-01-05T09:00Z");
    await phone.page.evaluate(() =>
      document.dispatchEvent(new Event("visibilitychange", { bubbles: true })),
    );
    await phone.sees("Today’s shot");
    await phone.tap("Throw");
    await until(() => phone.page.evaluate(() => localStorage["hogline.daily"]?.includes("01-05")));
  });
});

describe("puzzles", () => {
  const world = useBrowser();

  it("start with the easiest, and tell a newcomer of the 15 weights", async () => {
    const phone = await world.open("?puzzles");
    await phone.sees("1 to 10 set where the stone stops");
    const [, number] = await until(() => /puzzles=(\d+)/.exec(phone.page.url()));
    const ratings = PUZZLES.map(ratingOf).toSorted((a, b) => a - b);
    assert.ok(ratingOf(PUZZLES[number - 1]) <= ratings[11]);
    await phone.tap("Normal");
    await phone.page.getByText("1 to 10 set where").waitFor({ state: "detached" });
  });

  it("follow the player's level within a theme, and show an answer that works", async () => {
    const phone = await world.open("?puzzles&theme=double", {
      ...QUICK_SLIDES,
      width: 320,
      height: 568,
    });
    await phone.tap("Give up");
    const [, number] = /puzzles=(\d+)/.exec(phone.page.url());
    assert.equal(PUZZLES[number - 1].theme, "double");
    await phone.sees("Here is one way");
    await assertAccessible(phone, "an answer");
    await throwAndWait(phone);
    await phone.sees("Made it!");
    await phone.sees("Level 500");
    await phone.tap("Next puzzle");
    await phone.sees("3 tries left");
    assert.notEqual(/puzzles=(\d+)&theme=double/.exec(phone.page.url())[1], number);
    await phone.tap("Themes");
    await assertAccessible(phone, "the puzzles' menu");
  });

  it("are made of a player's missed chances, after a match", async () => {
    const code = freshCode();
    const position = {
      hammer: 2,
      thrown: 15,
      stones: [
        { team: 2, x: -1.2, y: 0.5 },
        { team: 1, x: 0.3, y: 0.2 },
      ],
    };
    const bot = await join(world.server.url, {
      code,
      seat: "team2",
      settings: { ends: 1, position },
    });
    const phone = await world.open(`?room=${code}&seat=team2`, QUICK_SLIDES);
    await until(() => phone.canThrow());
    await bot.play(AWAY);
    for (const name of ["More", "Missed chances"]) await phone.tap(name);
    await phone.sees("Last stone: score 2 for red.");
    await phone.tap("Give up");
    await phone.tap("Done");
    await phone.sees("your stone left 1 of theirs counting");
    await phone.tap("Next puzzle");
    await phone.sees("no missed chance left");
  });
});
