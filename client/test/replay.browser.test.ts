import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { near } from "../../server/test/support/numbers.ts";
import { call, freshCode, join } from "../../server/test/support/players.ts";
import { clearsHogLine } from "../../shared/curling/sheet.ts";
import { callOn } from "../../shared/ice/conditions.ts";
import { nextStone } from "../../shared/match/advance.ts";
import { practiceMatch } from "../../shared/match/practice.ts";
import { iceOf } from "../../shared/match/settings.ts";
import { simulate } from "../../shared/physics/slide.ts";
import { readLayout } from "../common/practice/link.ts";
import { assertAccessible } from "./support/accessible.ts";
import { useBrowser } from "./support/browsers.ts";
import { QUICK_SLIDES } from "./support/phone.ts";
import { sharedServer } from "./support/servers.ts";
import { until } from "./support/wait.ts";

/** Of the stones in play, in cm. */
const places = (all) =>
  all
    .filter(clearsHogLine)
    .map((stone) => [stone.x, stone.y].map((metres) => Math.round(metres * 100)));

describe("a replay in the browser", () => {
  const world = useBrowser();

  /** The tests look at one match, so that its stones are analysed once. */
  let match;
  before(async () => {
    const settings = { ends: 2, position: { hammer: 1, thrown: 12, stones: [] } };
    const bot = await join(world.server.url, {
      code: freshCode(),
      seat: "both",
      settings,
    });
    await bot.play(call("7", -0.5));
    await bot.throwAway(2);
    await bot.play(call("7", 1.3, "ccw"));
    await bot.throwAway(16);
    match = bot.state.toJSON();
    await bot.room.leave();
  });

  async function replaying(options) {
    const phone = await world.open(`?replay=${match.matchId}`, options);
    await phone.sees("20 stones");
    return phone;
  }

  it("leads from the last card through the chart to a practice throw", async () => {
    const phone = await world.open(`?room=${match.code}&seat=both`, {
      ...QUICK_SLIDES,
      width: 320,
      height: 568,
    });
    await phone.tap("Replay");
    await phone.sees("20 stones");
    await assertAccessible(phone, "the replay");
    const chart = await phone.page.locator(".plot").boundingBox();
    await phone.page.touchscreen.tap(chart.x + (chart.width * 3) / 20, chart.y + 20);
    await phone.sees("Stone 3 of 20");
    await until(() => phone.page.url().endsWith("&shot=3"));
    const spot = (await phone.ruler())(0.8, 0);
    near((await phone.findTeam(2)).x, spot.x, 4);

    await phone.tap("What else?");
    await phone.sees(/Computer \(green\): an? .*% to win/);
    await assertAccessible(phone, "what else");
    await phone.tap("Play from here");
    await phone.statusSays(/Yellow lies 1/);
    await phone.tap("Throw");
    await phone.statusSays(/Yellow lies 2/);
  });

  it("steps, jumps, plays at speed, and opens at a linked shot", async () => {
    const phone = await replaying();
    for (const [name, words] of [
      ["Next end", "Stone 4 of"],
      ["Next stone", "Stone 5 of"],
      ["Previous end", "Stone 4 of"],
      ["Previous stone", "Stone 3 of"],
    ]) {
      await phone.tap(name);
      await phone.sees(words);
    }
    for (const name of ["1×", "2×", "Play"]) await phone.tap(name);
    await phone.statusSays(/Sliding/);
    // At this speed, any one stone's number is on show too briefly to wait for.
    await until(async () => Number(await phone.page.getByRole("slider").inputValue()) >= 6);
    await phone.tap("Pause");

    const friend = await world.open(
      phone.page.url().replace(/(&shot=\d+)?$/, "&shot=2"),
      QUICK_SLIDES,
    );
    await friend.sees("Stone 2 of 20");
    await friend.statusSays(/touched the side line/);
  });

  it("has a report, and a file that another server opens", async () => {
    const phone = await replaying();
    await phone.tap("Report");
    await phone.sees("Team 1: 1 0 = 1");
    await assertAccessible(phone, "the report");
    await phone.tap("More");
    const [download] = await Promise.all([
      phone.page.waitForEvent("download"),
      phone.tap("Download"),
    ]);

    const elsewhere = await world.open(`${(await sharedServer({ slow: true })).url}?replay`);
    const chooser = elsewhere.page.locator("input[type=file]");
    await chooser.setInputFiles({
      name: "a.json",
      mimeType: "application/json",
      buffer: Buffer.from('{"version":'),
    });
    await elsewhere.sees("cut short");
    await chooser.setInputFiles(await download.path());
    await elsewhere.tap("Next end");
    await elsewhere.tap("What else?");
    await elsewhere.sees(/Computer \(green\): an? /);

    await elsewhere.page.reload();
    for (const name of ["Report", "More"]) await elsewhere.tap(name);
    await chooser.setInputFiles("server/test/fixtures/v1-record.json");
    await elsewhere.tap("Report");
    await elsewhere.page
      .getByRole("button", {
        name: /Shot of the match Zoë, an? [a-z -]+ in end 1 \d+% to win, against \d+%/,
      })
      .tap();
    await elsewhere.statusSays(/Sliding/);
    await elsewhere.follow("Play");
    await elsewhere.button("Play now").waitFor();
  });

  it("opens a file that was saved with a byte-order mark, and names any other encoding", async () => {
    const saved = readFileSync("server/test/fixtures/v1-record.json", "utf8");
    const phone = await world.open("?replay");
    const choose = (buffer) =>
      phone.page
        .locator("input[type=file]")
        .setInputFiles({ name: "a.json", mimeType: "application/json", buffer });
    await choose(Buffer.from(saved, "latin1"));
    await phone.sees("not UTF-8");
    const marked = ["utf8", "utf16le", "utf16le"].map((encoding) =>
      Buffer.from(`\ufeff${saved}\n`, encoding),
    );
    marked[2].swap16();
    for (const buffer of marked) {
      await choose(buffer);
      await phone.tap("Report");
      await phone.sees(/Zoë, an? /);
      await phone.tap("More");
    }
  });

  it("has a coach, who gives percentages, and leads from a wrong call to trying it again", async () => {
    const phone = await replaying({ width: 320, height: 568, ...QUICK_SLIDES });
    for (const name of ["Report", "Coach"]) await phone.tap(name);
    assert.match(await phone.page.locator(".percentages").innerText(), /Team 1\s+\d+/);
    await assertAccessible(phone, "the percentages");
    await phone.tap("Bad throws");
    await phone.sees("No throw cost much");
    await phone.tap("Wrong calls");
    await until(async () => (await phone.button("Try it again").count()) === 3);
    await assertAccessible(phone, "the wrong calls");
    const [, stone] = /(stone.\d)/.exec(
      await phone.page.locator(".costly b").first().textContent(),
    );
    await phone.page
      .getByRole("button", { name: /^See it/ })
      .first()
      .tap();
    await phone.tap("What else?");
    await phone.statusSays(new RegExp(stone.replace(/\s/, " ")));
    for (const name of ["Close", "Report"]) await phone.tap(name);
    await phone.button("Try it again").first().tap();
    const [x, y, weight, curl] = (
      await until(() => new URL(phone.page.url()).searchParams.get("aim"))
    ).split(",");
    await until(() => /practice.*&score=\d-\d&ends=\d&hammer=\d/.test(phone.page.url()));
    await until(() => phone.canThrow());
    const chosen = phone.page.getByRole("button", { name: weight, pressed: true });
    assert.equal(await chosen.count(), 1);
    const layoutNow = () => readLayout(new URL(phone.page.url()).searchParams);
    const before = practiceMatch(layoutNow());
    await phone.tap("Throw");
    await until(() => layoutNow().stones.length > before.stones.length);
    const tried = callOn(iceOf(before), { broom: { x: x / 1000, y: y / 1000 }, weight, curl });
    const { stones } = simulate(iceOf(before), before.stones, nextStone(before), tried);
    assert.deepEqual(places(layoutNow().stones), places(stones));
    await phone.sees(/\d+% to win, against \d+% in the match/);
    await assertAccessible(phone, "a second try");
    await phone.tap("Play on");
    await phone.page.goBack();
    await until(async () => (await phone.button("Try it again").count()) === 3);
  });

  it("says so when the match is unknown", async () => {
    await (await world.open("?replay=0123456789abcdef0123")).sees("There is no such match");
  });
});
