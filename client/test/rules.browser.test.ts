import assert from "node:assert/strict";
import { near } from "../../server/test/support/numbers.ts";
import { freshCode, GUARDED, join, PEEL, TICK } from "../../server/test/support/players.ts";
import { describeMiss } from "../sheet/words/shot-words.ts";
import { useBrowser } from "./support/browsers.ts";
import { MOVING } from "./support/phone.ts";
import { until } from "./support/wait.ts";

describe("a miss in words", () => {
  for (const [curl, speed, line, words] of [
    ["cw", 0.005, -0.001, "a touch heavy, 4 cm wide"],
    ["ccw", 0.005, -0.001, "a touch heavy, 4 cm narrow"],
    ["cw", -0.03, 0.003, "very light, 12 cm narrow"],
    ["ccw", -0.001, 0.0001, "good weight, on the broom"],
  ]) {
    it(`is "${words}"`, () => {
      assert.deepEqual(
        describeMiss({ call: { broom: { x: 0, y: 0 }, curl }, miss: { speed, line } }),
        [words],
      );
    });
  }
});

describe("the rules in the browser", () => {
  const world = useBrowser();

  async function seated(settings, seats, options) {
    const code = freshCode();
    const bot = await join(world.server.url, { code, settings, seat: "both" });
    const phones = [];
    for (const seat of seats) {
      const phone = await world.open(`?room=${code}&seat=${seat}`, options);
      await until(() => [...bot.state.players.values()][phones.length + 1]?.seat === seat);
      await until(async () => /point/.test(await phone.score()));
      phones.push(phone);
    }
    return [bot, ...phones];
  }

  it("shows a peeled guard going back, and says why", async () => {
    const [bot, phone] = await seated(GUARDED, ["watch"], MOVING);
    /** How much greener the ice is in the zone than behind the tee line. */
    async function tint() {
      const at = await phone.ruler();
      const [zone, behind] = [await phone.colourAt(at(2, -1.5)), await phone.colourAt(at(2, 1.5))];
      return zone[1] - zone[0] - (behind[1] - behind[0]);
    }
    assert.ok((await tint()) > 10, "the guard zone is tinted");

    await bot.play(PEEL);
    await phone.statusSays(/Team 2 removed a protected guard. The stones go back/);
    const away = await phone.findTeam(1);
    const home = await until(async () => {
      const [spot, guard] = [(await phone.ruler())(0, -3), await phone.findTeam(1)];
      return Math.hypot(guard.x - spot.x, guard.y - spot.y) < 4 && guard;
    });
    assert.ok(!away || away.y < home.y - 20, "the guard was seen away from home first");

    await bot.throwAway(3);
    await phone.statusSays(/side line/);
    assert.ok((await tint()) < 3, "the tint goes with the fifth stone");
  });

  it("gives the ticked team a card, and tells the other who is deciding", async () => {
    const [bot, ticked, other] = await seated(GUARDED, ["team1", "team2"]);
    await bot.play(TICK);
    await other.statusSays(/Team 1 deciding. Team 2 ticked a centre guard/);
    assert.equal(await other.button("Put them back").count(), 0);
    await ticked.tap("Put them back");
    await other.statusSays(/The stones go back/);
    await until(() => ticked.canThrow());
  });

  it("offers a power play on the end card, under hammer as the big button", async () => {
    const [bot, one, two] = await seated({ rules: "doubles" }, ["team1", "team2"]);
    const [first, second] = bot.state.turnTeam === 1 ? [one, two] : [two, one];
    await first.tap("Take hammer");
    await until(() => bot.state.phase === "aiming");
    await bot.throwAway(10);

    const team = bot.state.turnTeam;
    await first.sees(`Team ${team} chooses`);
    await second.sees(`Team ${3 - team} scores 1`);
    const [big, small] = [
      await second.button("Take hammer").boundingBox(),
      await second.button("Power play right").boundingBox(),
    ];
    assert.ok(big.width > 2 * small.width);
    await second.tap("Power play right");
    await first.tap("Next end");
    await second.statusSays(new RegExp(`Team ${team} takes hammer with a power play`));
    const spot = (await second.ruler())(1.219, -0.145);
    near((await second.findTeam(team)).x, spot.x, 3);
    await until(() => first.canThrow());
  });

  it("is a two-end game from the details, which the others see", async () => {
    const [bot, friend] = await seated({}, ["team2"]);
    const phone = await world.open(`?room=${bot.state.code}`, { width: 320, height: 568 });
    await phone.tap("Team 1");
    await phone.tap("Classic · 10 ends: Match settings");
    await phone.tap("Details");
    await phone.tap("2 ends");
    await friend.button("Classic · 2 ends: Match settings").waitFor();
    await phone.tap("Big misses");
    await friend.sees("big misses");
    await bot.play();
    await friend.statusSays(/(Team|Player) \d: .*(wide|narrow|on the broom)/);
    assert.equal(await friend.page.getByRole("button", { name: /Match settings/ }).count(), 0);
  });

  it("takes settings from the address, with a note for one that is unknown", async () => {
    const phone = await world.open("?rules=doubles&delivery=sloppy");
    await phone.sees("There is no delivery “sloppy”");
    await phone.button("Doubles · 8 ends: Match settings").waitFor();
  });

  it("names a player and a team, and carves the crest into the ice", async () => {
    const [bot, phone] = await seated({}, ["team1"]);
    await phone.menu("More", "Names");
    await phone.page.getByLabel("Your name").fill("x".repeat(25));
    await phone.sees("at most 24 characters");
    await phone.page.getByLabel("Your name").fill("Zoë");
    await phone.page.getByLabel("Name of Team 1").fill("<b>Rocks</b>");
    await phone.tap("Close");
    await until(() => bot.state.teams[0].name === "<b>Rocks</b>");
    await until(async () => (await phone.score()).includes("Rocks"));
    const plain = await phone.picture();
    bot.room.send("badge", { team: 2, crest: "star" });
    await until(async () => (await phone.picture()) !== plain);
    assert.match(await phone.score(), /<b>Rocks<\/b>: 0 points/);

    const elsewhere = await join(world.server.url, { code: freshCode() });
    await phone.page.goto(`${world.server.url}?room=${elsewhere.state.code}`);
    await until(() => [...elsewhere.state.players.values()].some(({ name }) => name === "Zoë"));
  });

  it("concedes after asking, shows X for the rest, and starts a rematch when both ask", async () => {
    const position = { hammer: 2, thrown: 0, stones: [], scoreboard: [{ team1: 2, team2: 0 }] };
    const [bot, one, two] = await seated({ ends: 3, position }, ["team1", "team2"]);
    await bot.sit("watch");
    for (const name of ["Menu", "More", "Concede", "Play on", "Menu", "More", "Concede"])
      await two.tap(name);
    assert.equal(bot.state.phase, "aiming");
    await two.tap("Team 2 concedes");
    await one.sees("Team 1: 2 X X = 2");
    await one.tap("Rematch");
    await two.sees("They want another");
    await two.tap("Rematch");
    await until(() => one.canThrow());
    await two.button("Classic · 3 ends: Match settings").waitFor();
    assert.equal(await one.page.getByText("expired").count(), 0);
  });

  it("measures two stones that are close, on a tap", async () => {
    const stones = [
      { team: 1, x: 0.3, y: 0.4 },
      { team: 2, x: 0, y: -0.512 },
    ];
    const [, phone] = await seated({ position: { hammer: 1, thrown: 2, stones } }, ["watch"]);
    await phone.tap("Measure");
    await phone.statusSays(/Team 1: 50.0 cm. Team 2: 51.2 cm. Team 1 lies 1/);
  });
});
