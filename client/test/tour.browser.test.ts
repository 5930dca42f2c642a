import assert from "node:assert/strict";
import { useSqlite } from "../../server/test/support/databases.ts";
import { makeRink, rateRink } from "../../server/test/support/rinks.ts";
import { assertAccessible } from "./support/accessible.ts";
import { useBrowser } from "./support/browsers.ts";
import { until } from "./support/wait.ts";

const heading = (phone) => phone.page.getByRole("heading", { level: 1 });
const keptOn = async (phone) =>
  JSON.parse(await phone.page.evaluate("localStorage['hogline.rinks']"));
const tapLike = (phone, name) => phone.page.getByRole("button", { name }).first().tap();
const linkTo = ({ id, key }) => `?tour=${id}#key=${key}`;

/** Taps through what follows a game, and gives each screen's title. */
async function readAftermath(phone, onEach = () => {}) {
  const titles = [];
  for (;;) {
    const lead = phone.page.locator(".tour-foot .primary", {
      hasText: /^(Continue|Sign |Play it)/,
    });
    if ((await lead.textContent()) === "Play it") return titles;
    const title = await heading(phone).textContent();
    await onEach(title);
    titles.push(title);
    await lead.tap();
    await until(async () => (await heading(phone).textContent()) !== title);
  }
}

describe("the Tour", () => {
  let database;
  const world = useBrowser({
    env: async () => ({
      DATABASE_URL: (database = await useSqlite().fresh()).url,
      RATE_LIMITS: "off",
    }),
  });

  async function assertLobbyTellsNothing(phone) {
    const lobby = await phone.page.context().newPage();
    await Promise.all([
      lobby.waitForResponse("**/tour/week"),
      lobby.goto(`${world.server.url}?lobby`),
    ]);
    await lobby.evaluate(() => new Promise((resolve) => setTimeout(resolve, 100)));
    assert.equal(await lobby.getByText("The Tour this week").count(), 0);
    await lobby.close();
  }

  it("leads from no rink to a trophy, with each result kept back until a tap", async function () {
    this.timeout(180_000);
    const phone = await world.open("?tour", { width: 320, height: 568 });
    await phone.tap("Start my rink");
    const bubble = phone.page.getByRole("button", { name: /Leaves after the next game/ });
    const saved = await bubble.textContent();
    await bubble.tap();
    await phone.sees("a change of order would save them");
    await assertAccessible(phone, "a curler");
    await tapLike(phone, /^Save /);
    await phone.sees("Leaves after the next game");
    assert.notEqual(await bubble.textContent(), saved);
    await assertAccessible(phone, "the rink");

    const [{ id }] = await keptOn(phone);
    const games = [];
    while (!games.at(-1)?.includes("Club champions!")) {
      await rateRink(database, id, 99);
      await phone.tap("Watch");
      await phone.button("Best minute").tap({ timeout: 50_000 });
      assert.equal(await phone.page.getByText(/ (wins?|won|lost)\b/).count(), 0);
      if (games.length === 1) await assertLobbyTellsNothing(phone);
      await phone.tap("Skip to the result");
      games.push(
        await readAftermath(phone, (title) => games.length === 0 && assertAccessible(phone, title)),
      );
    }
    assert.match(
      games.at(-3).join(),
      /^Quarter-final won,Most valuable curler,Farewell, .+,Winners choose/,
    );
    assert.equal(games[0].at(-1), "You are on the Tour");
    await phone.sees("Regional tier");
    await phone.follow("Club");
    await phone.sees("The Tour this week");
  });

  it("seats the keeper in a played game, which they can hand to the skip", async () => {
    const rink = await makeRink(world.server.url);
    const [lead] = (await rink.look()).curlers[0].name.split(" ");
    const phone = await world.open(linkTo(rink));
    await phone.tap("Play it");
    await until(() => phone.canThrow());
    await phone.statusSays(new RegExp(`${lead} \\(lead\\) throws`));
    await phone.tap("Throw");
    await phone.statusSays(/\(second\) throws/);
    await phone.menu("Hand the rest to your skip", "Hand it over");
    await phone.button("Skip to the result").waitFor({ timeout: 50_000 });
    await phone.follow("Tour");
    await phone.sees("is ready to watch");
  });

  it("keeps two rinks on one device, offers a friendly by a link, and waits calmly for the network", async () => {
    const [first, second, friend] = await Promise.all(
      ["Otters", "Owls", "Seals"].map((name) => makeRink(world.server.url, name)),
    );
    const phone = await world.open(linkTo(first));
    await phone.sees("Play it");
    await phone.page.goto(world.server.url + linkTo(second));
    await phone.sees("Play it");
    assert.doesNotMatch(phone.page.url(), /key/);
    assert.deepEqual(
      (await keptOn(phone)).map(({ key }) => key),
      [second.key, first.key],
    );

    await phone.page.goto(`${world.server.url}?tour=${friend.id}`);
    await phone.tap("Play a friendly");
    await until(async () => (await phone.score()).includes("Seals"));

    await phone.page.route("**/api/rinks/**", (route) => route.abort());
    await phone.page.goto(`${world.server.url}?tour`);
    await phone.sees("The Tour needs the network");
    await phone.page.unroute("**/api/rinks/**");
    await phone.sees("Carry on the game");
  });
});
