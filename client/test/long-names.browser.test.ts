import assert from "node:assert/strict";
import { makeEvent, playTurn } from "../../server/test/support/events.ts";
import { AWAY, DRAW, freshCode, join } from "../../server/test/support/players.ts";
import { seeded } from "../../shared/random.ts";
import en from "./support/english.ts";
import fr from "../../shared/strings/languages/fr.ts";
import { useBrowser } from "./support/browsers.ts";
import { TELEVISION } from "./support/phone.ts";
import { assertLegible, recordPainting } from "./support/sight.ts";
import { until } from "./support/wait.ts";

const SMALL = { width: 320, height: 568 };
const WORDS = [
  "Stones",
  "Wanderers",
  "Mountain",
  "Ice",
  "Sweeping",
  "Hammerheads",
  "of",
  "Club",
  "Granite",
];
const TITLE = "The Wolverhampton and District Midwinter Memorial Bonspiel 2";

/** Names of 24 letters that differ only in the last. Every third is as wide as a name can be. */
function longNames(count, seed) {
  const random = seeded(seed);
  const words = () =>
    Array.from({ length: 9 }, () => WORDS[Math.floor(random() * WORDS.length)]).join(" ");
  return Array.from({ length: count }, (_, at) =>
    `${at % 3 ? words().slice(0, 22) : "W".repeat(22)} ${(at + 10).toString(36).toUpperCase()}`.replace(
      "  ",
      "s ",
    ),
  );
}

const onScreen = (screen, what) => assertLegible(screen, ".screen", 12, what);
const onPhone = (phone, where, what) => assertLegible(phone, where, 11, what);

async function giveAll(event) {
  for (const { id, teams } of await event.open())
    await event.organise(`/games/${id}`, { winner: teams[0] });
}

for (const [seed, [locale, words]] of Object.entries({ en, fr }).entries())
  describe(`the longest names, in ${locale}`, () => {
    const world = useBrowser();
    const make = (count, plan) =>
      makeEvent(world.server.url, { name: TITLE, teams: longNames(count, seed), ...plan });

    it("are whole on an event's big screen, from entry through the bracket to the champion", async () => {
      const event = await make(16, { settings: { ends: 1, stones: 4, clock: 120 } });
      for (const name of longNames(3, 9)) await event.post("/teams/t1/join", { player: name });
      const screen = await world.open(`?event=${event.id}&tv`, { ...TELEVISION, locale });
      await screen.page.locator(".entered").waitFor();
      await onScreen(screen, "entry");
      const [first, second] = await event.start();
      await playTurn(await event.seats(first), DRAW);
      await event.seat(second, 1);
      await until(async () => (await screen.page.locator(".tile .line").count()) === 8);
      await screen.page.getByRole("timer").waitFor();
      await onScreen(screen, "bracket");
      for (const [round, tiles] of [4, 2, 1, 0].entries()) {
        await giveAll(event);
        await until(async () => {
          await screen.page.evaluate(() => window.rig.skip(10_000));
          return (
            (await screen.page.locator(".tile:visible .line:not(.lost)").count()) === 2 * tiles &&
            (await screen.page.locator(".tile:visible").count()) === tiles
          );
        });
        await onScreen(screen, `round-${round + 2}`);
      }
    });

    it("are whole in a table and its playoff, on the big screen and on the organiser's phone", async () => {
      const event = await make(7, { format: "schenkel", rounds: 2, playoff: "page" });
      await event.start();
      await giveAll(event);
      const screen = await world.open(`?event=${event.id}&tv`, { ...TELEVISION, locale });
      await screen.page.locator(".standings").waitFor();
      await onScreen(screen, "table");
      await giveAll(event);
      await screen.page.locator(".bracket").waitFor();
      await onScreen(screen, "playoff");

      const phone = await world.open(`?event=${event.id}#key=${event.key}`, { ...SMALL, locale });
      await phone.page.locator(".playoff").waitFor();
      await onPhone(phone, ".page", "standings");
      await phone.tap(words.event.tabs.draw);
      await onPhone(phone, ".page", "draw");
      await phone.page.locator("button.entry").last().tap();
      await phone.page.locator('.options [aria-pressed="false"]').tap();
      await phone.page.locator("details").first().waitFor();
      await onPhone(phone, ".page", "confirmation");
    });

    it("are whole on a match's cards, and on its big screen", async () => {
      const [code, names] = [freshCode(), longNames(4, seed + 5)];
      const settings = { ends: 2, stones: 4, firstHammer: "draw" };
      const bot = await join(world.server.url, { code, seat: "both", name: names[3], settings });
      for (const team of [1, 2]) bot.room.send("badge", { team, name: names[team - 1] });
      const screen = await world.open(`?room=${code}&tv`, { ...TELEVISION, locale });
      const phone = await world.open(`?room=${code}&seat=team2`, { ...SMALL, locale });
      const look = async (what) => {
        await phone.animationsOver("#dock");
        await onPhone(phone, "#dock", what);
        await onScreen(screen, what);
      };
      await phone.button(words.controls.throw).waitFor();
      await look("start");
      for (const call of [DRAW, AWAY]) await bot.play(call);
      await phone.button(words.concede.cancel).waitFor();
      await look("hammer");
      await bot.throwAway(7);
      await bot.play(DRAW);
      await phone.button(words.result.nextEnd).waitFor();
      await phone.page.locator(".card .lines").waitFor();
      await assertLegible(phone, "#dock", 11, "an end");
      await phone.tap(words.controls.menu);
      await onPhone(phone, "#dock", "menu");
      await phone.tap(words.concede.button);
      await onPhone(phone, "#dock", "concede");
      bot.room.send("concede", { matchId: bot.state.matchId, team: 3 - bot.state.lastShot.team });
      await phone.button(words.result.rematch).waitFor();
      await screen.page.locator(".again").waitFor({ state: "hidden" });
      await look("final");
      await phone.tap(words.replay.title);
      await phone.tap(words.replay.report);
      await onPhone(phone, "#dock", "report");
      await phone.tap(words.coach.title);
      await onPhone(phone, "#dock", "coach");
    });
  });

describe("the words around a name", () => {
  const world = useBrowser();

  it("keep their order beside one that is written from right to left", async () => {
    const code = freshCode();
    const scoreboard = [
      { team1: 3, team2: 0 },
      { team1: 0, team2: 2 },
      { team1: 1, team2: 0 },
    ];
    const settings = { ends: 4, position: { hammer: 2, thrown: 0, stones: [], scoreboard } };
    const bot = await join(world.server.url, { code, seat: "both", settings });
    bot.room.send("badge", { team: 1, name: "אבנים" });
    bot.room.send("concede", { matchId: bot.state.matchId, team: 2 });
    const phone = await world.open(`?room=${code}`);
    const places = await phone.page.getByText("3 0 1").evaluate(({ childNodes }) => {
      const node = [...childNodes].find(({ data }) => data?.includes("3 0 1"));
      const at = node.data.indexOf("3 0 1");
      return [at - 4, at, at + 2, at + 4].map((from) => {
        const range = new Range();
        range.setStart(node, from);
        range.setEnd(node, from + 1);
        return range.getBoundingClientRect().x;
      });
    });
    assert.deepEqual(
      places,
      places.toSorted((a, b) => a - b),
    );
  });

  it("are never set on three tiny lines above the ice, even in French at 320 px", async () => {
    const script = `${recordPainting.replace("push(args[0])", "push([args[0], this.font])")}`;
    const phone = await world.open("?rules=doubles&clock=30&ice=club&sweeping=true&seat=team1", {
      ...SMALL,
      locale: "fr",
      script,
    });
    await phone.still();
    const status = await phone.status();
    const lines = (await phone.page.evaluate("painted")).filter(
      ([line]) => line.length > 25 && status.includes(line.slice(0, 20)),
    );
    assert.ok(lines.length > 0);
    for (const [line, font] of lines)
      assert.ok(Number(/([\d.]+)px/.exec(font)[1]) >= 11, `${line}: ${font}`);
  });
});
