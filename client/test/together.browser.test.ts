import assert from "node:assert/strict";
import { near } from "../../server/test/support/numbers.ts";
import { call, freshCode, join } from "../../server/test/support/players.ts";
import { SPEED_TABLE } from "../../shared/weights.ts";
import { useBrowser } from "./support/browsers.ts";
import { UNHURRIED } from "./support/phone.ts";
import { scan } from "./support/qr.ts";
import { until } from "./support/wait.ts";

const TEAM_1_LEADS = { position: { hammer: 2, thrown: 0, stones: [] } };

describe("friends in a match", () => {
  const world = useBrowser();

  async function phoneIn(code, seat, options) {
    const phone = await world.open(`?room=${code}`, options);
    await phone.tap(seat);
    return phone;
  }

  it("share one call: the skip sets it, the other team sees it, and the lead throws it", async () => {
    const code = freshCode();
    const bot = await join(world.server.url, { code, name: "Zed", settings: TEAM_1_LEADS });
    const [lead, skip, rival] = [
      await phoneIn(code, "Team 1", UNHURRIED),
      await phoneIn(code, "Team 1", { ratio: 2 }),
      await phoneIn(code, "Team 2"),
    ];
    await lead.statusSays(/Your throw.*your stone \(lead\)/);
    await skip.statusSays(/Your team.*Player 2’s stone \(lead\)/);
    await until(() => lead.canThrow());
    const waits = lead.page.evaluate(
      () =>
        new Promise((resolve) => {
          const button = document.querySelector(".throw");
          new MutationObserver(() => button.disabled && resolve(true)).observe(button, {
            attributes: true,
          });
        }),
    );

    await skip.tap("5");
    await skip.tap("Counterclockwise");
    const { x, y } = (await skip.ruler())(0.8, -0.5);
    await skip.page.touchscreen.tap(x, y);
    assert.equal(await waits, true);
    await lead.sees("Player 3’s call");
    await until(() => bot.state.aim.broom.y < 0);
    const seen = (await rival.ruler())(0.8, -0.5);
    assert.ok(
      (await rival.colourAt({ x: seen.x + 5, y: seen.y - 2 }))[1] < 120,
      "the other team sees the red broom",
    );

    await lead.tap("Throw");
    await until(() => bot.state.shot === 1);
    const { broom, speed, curl } = bot.state.lastShot.call;
    assert.deepEqual([speed, curl, bot.state.lastShot.by], [SPEED_TABLE["5"], "ccw", "Player 2"]);
    near(broom.x, 0.8, 0.02);
  });

  it("say set phrases, and see who is here and who is away", async () => {
    const code = freshCode();
    const [ann, bob] = [
      await join(world.server.url, { code, name: "Ann", seat: "team1", settings: TEAM_1_LEADS }),
      await join(world.server.url, {
        code,
        name: "Bob",
        seat: "team1",
        device: "bob-0123456789abcdef",
      }),
    ];
    const phone = await phoneIn(code, "Team 2");
    ann.room.send("say", { phrase: "goodCurling" });
    assert.equal((await ann.refusalOf("say", { phrase: "oops" })).reason, "limited");
    await phone.sees("Ann: Good curling!");
    assert.equal((await bob.refusalOf("say", { phrase: "anything I like" })).reason, "invalid");
    if (await phone.canThrow()) await phone.tap("Say something");
    await phone.tap("Nice shot");
    await until(() => ann.state.said.phrase === "niceShot");

    bob.drop();
    await phone.tap("Menu");
    await phone.page.locator("#dock").getByRole("listitem").getByText("Bob (away)").waitFor();
  });

  it("join by scanning the code, or by typing it", async () => {
    const host = await world.open();
    await host.tap("Invite a friend");
    assert.equal(await scan(host), host.page.url());

    const guest = await world.open();
    await guest.follow("Club");
    await guest.page.getByLabel("Room code").fill("ab");
    await guest.tap("Go");
    await guest.sees("is not a room code");
    await guest.page.getByLabel("Room code").fill("SLIP");
    await guest.tap("Go");
    await guest.sees("Nobody else is in room SLIP");
    await guest.page.goBack();
    await guest.page.getByLabel("Room code").fill(` ${host.code.toLowerCase()} `);
    await guest.tap("Go");
    await until(() => guest.code === host.code);
    await host.page.locator(".qr").waitFor({ state: "detached" });
  });

  it("are offered an unfinished match, told that it is their turn, and shown the stone they missed", async () => {
    const code = freshCode();
    const friend = await join(world.server.url, { code, seat: "team2", settings: TEAM_1_LEADS });
    const phone = await phoneIn(code, "Team 1");
    await phone.tap("Throw");
    await phone.statusSays(/Team 1 lies 1/);
    await phone.page.goto("about:blank");
    await friend.play(call("normal", -0.37));

    // An address that asks for a match is not the place to offer another.
    const asked = phone.requests.length;
    await phone.page.goto(`${world.server.url}?listed=true`);
    await phone.statusSays(/in the lobby, waiting/);
    assert.doesNotMatch(phone.requests.slice(asked).join(), /outline/);

    await phone.page.goto(world.server.url);
    await phone.sees(`Your turn · end 1 · 0–0 · ${code}`);
    await phone.tap("Play now");
    await phone.statusSays(/^Replay. Team 2. normal weight/);
    await until(() => phone.canThrow());
    await phone.statusSays(/Team 2 lies 1/);
  });

  it("can see the last shot again, on one device alone", async () => {
    const code = freshCode();
    const bot = await join(world.server.url, { code, seat: "both" });
    const [one, other] = [await phoneIn(code, "Watch"), await phoneIn(code, "Watch")];
    await bot.play();
    await one.tap("See that again");
    await one.statusSays(/^Replay/);
    assert.doesNotMatch(await other.status(), /Replay/);
    await one.tap("Skip");
    await one.statusSays(/lies 1/);
  });

  it("who have never curled get three hints, which then go for good", async () => {
    const { bot, phone } = await world.solo();
    await phone.sees("Tap Throw to try it");
    await phone.tap("Throw");
    await phone.statusSays(/lies 1/);
    await phone.sees("Drag on the ice");
    await phone.tap("Throw");
    await phone.sees("1 to 10 set where");
    await phone.tap("3");
    await phone.page.reload();
    await until(async () => bot.state.shot === 2 && (await phone.canThrow()));
    assert.equal(await phone.page.locator(".hint").count(), 0);
  });
});
