import assert from "node:assert/strict";
import { claim, joinAs } from "../../server/test/support/accounts.ts";
import { AWAY, DRAW, freshCode, join } from "../../server/test/support/players.ts";
import { JUMPING_CLOCK } from "../../server/test/support/process.ts";
import { startProxy } from "../../server/test/support/proxy.ts";
import { assertAccessible } from "./support/accessible.ts";
import { useBrowser } from "./support/browsers.ts";
import { holding, QUICK_SLIDES, signedInAs } from "./support/phone.ts";
import { until } from "./support/wait.ts";

const LAST_STONE = { ends: 1, position: { hammer: 2, thrown: 15, stones: [] } };
const SMALL = { width: 320, height: 568 };
const tell = ({ room, state }, type, more) => room.send(type, { matchId: state.matchId, ...more });

async function rematch(player) {
  const { matchId } = player.state;
  tell(player, "rematch");
  await until(() => player.state.matchId !== matchId);
}

const seatedAtHome = (phone) => phone.page.locator('.teams [aria-pressed="true"]').waitFor();

describe("a result", () => {
  const world = useBrowser();

  /** A phone on Team 1, and a bot on Team 2 with the match's last stone. */
  async function nearlyOver(options) {
    const code = freshCode();
    const rival = await join(world.server.url, { code, seat: "team2", settings: LAST_STONE });
    const phone = await world.open(`?room=${code}`, options);
    await phone.tap("Team 1");
    await phone.sees("Not your turn");
    const leave = async () => {
      await phone.page.goto("about:blank");
      await until(() => [...rival.state.players.values()].some(({ connected }) => !connected));
    };
    return { phone, rival, leave, link: phone.page.url() };
  }

  it("reaches someone who was away for it and the rematch: the stone, the card, and then the new match", async () => {
    const { phone, rival, leave, link } = await nearlyOver(SMALL);
    const { matchId } = rival.state;
    await leave();
    await rival.play(DRAW);
    await rematch(rival);

    await phone.page.goto(link);
    await phone.statusSays(/Replay/);
    await phone.sees("Team 2 wins 1–0");
    await phone.tap("Skip");
    await until(() => phone.findTeam(2));
    assert.match(await phone.score(), /Team 2: 1 point/);
    await assertAccessible(phone, "a missed result");
    await phone.tap("To the rematch");
    await phone.sees("Not your turn");
    assert.match(await phone.score(), /Team 2: 0 points/);

    await phone.page.reload();
    await phone.sees("Not your turn");
    await phone.menu("Home");
    await phone.follow("Me");
    await phone.tap("Matches");
    const row = phone.page.getByRole("button", { name: /Team 2 wins 1–0.*Replay/ });
    await row.waitFor();
    await assertAccessible(phone, "the list of matches");
    await row.tap();
    await phone.page.waitForURL(`**/?replay=${matchId}`);
  });

  it("belongs to the side that was played for, and not to the last seat", async () => {
    const code = freshCode();
    const settings = { ends: 1, position: { hammer: 1, thrown: 13, stones: [] } };
    const rival = await join(world.server.url, { code, seat: "team1", settings });
    const phone = await world.open(`?room=${code}&seat=team2`);
    await phone.sees("Not your turn");
    await rival.play(AWAY);
    await phone.tap("Peel");
    await phone.tap("Throw");
    await until(() => rival.state.shot === 2);
    rival.drop();
    for (const name of ["Join Team 1", "7", "Throw"]) await phone.tap(name);
    await phone.sees("Team 1 wins 1–0");
    assert.equal(await phone.page.getByText("You win!").count(), 0);
    await phone.page.goto(`${world.server.url}?matches`);
    await phone.sees("Team 1 wins 1–0");
    assert.equal(await phone.page.getByText("You win!").count(), 0);
  });

  it("of every end that was missed is shown, with the hammer stone, though the next end has begun", async () => {
    const code = freshCode();
    const settings = { stones: 4, firstHammer: "draw" };
    const bot = await join(world.server.url, { code, seat: "both", settings });
    const phone = await world.open(`?room=${code}&seat=team1`, QUICK_SLIDES);
    await phone.button("Throw").waitFor();
    await until(() => [...bot.state.players.values()].some(({ seat }) => seat === "team1"));
    await phone.frames(3);
    await phone.page.goto("about:blank");
    const first = bot.state.turnTeam;
    for (const call of [DRAW, ...Array(16).fill(AWAY), DRAW, AWAY]) await bot.play(call);
    const asked = phone.requests.length;
    await phone.page.goto(`${world.server.url}?room=${code}`);
    await phone.sees(`Draw to the button: Team ${first} wins the hammer`);
    await phone.sees("End 1: Blank end");
    await phone.sees(`Team ${first} scores 1`);
    await until(() => phone.requests.slice(asked).some((url) => url.includes("ends/2?from=17")));
    await phone.tap("Next end");
    await phone.page.reload();
    await phone.button("Throw").waitFor();
  });

  it("is told in the lobby too, and is copied with its link", async () => {
    const { phone, rival, leave } = await nearlyOver({
      permissions: ["clipboard-read", "clipboard-write"],
    });
    await leave();
    await rival.play(DRAW);
    await phone.page.goto(`${world.server.url}?lobby`);
    await phone.page.getByRole("button", { name: /Team 2 wins 1–0/ }).tap();
    for (const name of ["More", "Copy result"]) await phone.tap(name);
    await phone.sees("Result copied.");
    const copied = await phone.page.evaluate(() => navigator.clipboard.readText());
    assert.ok(copied.endsWith(`?replay=${rival.state.matchId}`), copied);
  });

  it("is shared with the final score, though the finest shot came earlier, and has no missed chances if there were none", async () => {
    const code = freshCode();
    const settings = { ends: 1, position: { hammer: 2, thrown: 14, stones: [] } };
    const bot = await join(world.server.url, { code, seat: "both", settings });
    const phone = await world.open(`?room=${code}&seat=team1`);
    await phone.tap("Throw");
    await until(() => bot.state.shot === 1);
    await bot.play(AWAY);
    await phone.tap("Share the shot");
    await phone.page.getByAltText(/Team 1 1, Team 2 0/).waitFor();
    await phone.tap("Close");
    await phone.tap("More");
    await phone.button("Copy result").waitFor();
    await phone.frames(60);
    assert.equal(await phone.button("Missed chances").count(), 0);
  });

  it("stays on the screen when a teammate starts the rematch", async () => {
    const { phone, rival } = await nearlyOver();
    const mate = await join(world.server.url, { code: rival.state.code, seat: "team1" });
    await rival.play(DRAW);
    await phone.button("Rematch").waitFor();
    tell(mate, "rematch");
    await rematch(rival);
    await phone.button("To the rematch").waitFor();
    await phone.sees("Team 2 wins 1–0");
  });

  it("is offered at the bare address, until it has been seen", async () => {
    const { phone, rival, leave } = await nearlyOver(SMALL);
    await leave();
    await rival.play(DRAW);
    await phone.page.goto(world.server.url);
    await phone.sees(/Team 2 wins 1–0/);
    await assertAccessible(phone, "the offer of a result");
    await phone.tap("Play now");
    await phone.button("Rematch").waitFor();
    phone.requests.length = 0;
    await phone.page.goto(world.server.url);
    await seatedAtHome(phone);
    assert.ok(!phone.requests.some((url) => url.includes(rival.state.matchId)));
  });

  it("reaches a rated player who never heard that the match began, however many rooms they open meanwhile", async () => {
    const [ann, bob] = [await claim(world.server.url), await claim(world.server.url)];
    const code = freshCode();
    const phone = await world.open(
      `?room=${code}&rated=true&seat=team1`,
      holding({ token: ann.token, team: "team1" }),
    );
    await phone.statusSays(/waiting for an opponent/);
    for (let rooms = 0; rooms < 4; rooms++) {
      await phone.page.goto(world.server.url);
      await seatedAtHome(phone);
    }
    // In place of the phone's own socket, which the server would take a while to find dead.
    await joinAs(world.server.url, ann, { code });
    const rival = await joinAs(world.server.url, bob, { code, seat: "team2" });
    await until(() => rival.state.locked);
    tell(rival, "concede", { team: 2 });
    await until(() => rival.state.ratingChange);
    await phone.page.goto(world.server.url);
    await phone.sees(`${bob.name} conceded. Rating +16`);
  });

  it("is the same on the card, in speech and when copied, while its last stone is shown again", async () => {
    const { phone, rival } = await nearlyOver({
      permissions: ["clipboard-read", "clipboard-write"],
    });
    await rival.play(DRAW);
    await phone.tap("See that again");
    await phone.statusSays(/Team 2 wins 1–0. Replay/);
    for (const name of ["More", "Copy result"]) await phone.tap(name);
    await phone.sees("Result copied");
    assert.equal(
      await phone.page.evaluate(() => navigator.clipboard.readText()),
      `Team 2 wins 1–0\nTeam 1: 0 = 0\nTeam 2: 1 = 1\n${world.server.url}?replay=${rival.state.matchId}`,
    );
  });
});

describe("the result of a rated match that a player dropped out of", () => {
  const world = useBrowser({ env: JUMPING_CLOCK });
  let ann, bob;
  before(async () => {
    [ann, bob] = [await claim(world.server.url, "Ann"), await claim(world.server.url, "Bob")];
  });

  for (const [choice, words] of [
    [
      "win",
      /Ann wins.*Bob forfeited. Bob was away for too long.*Rating −16|Ann wins.*Rating −16.*Bob forfeited. Bob was away for too long/s,
    ],
    ["void", /The match is void.*Bob was away for too long. No rating changes/s],
  ]) {
    it(`says after a ${choice} what happened and why, on any device`, async () => {
      const { server } = world;
      const proxy = await startProxy(server.port);
      const code = freshCode();
      const host = await joinAs(server.url, ann, {
        code,
        seat: "team1",
        settings: { rated: true },
      });
      const phone = await world.open(`${proxy.url}/?room=${code}&seat=team2`, signedInAs(bob));
      await until(async () => /Bob/.test(await phone.score()));
      proxy.freeze();
      proxy.cut();
      await phone.sees("The clock runs while you are away");
      await until(() => host.state.pause);
      server.jump();
      await until(() => host.state.pause?.choices.length === 3);
      tell(host, "remedy", { choice });
      await until(
        () => host.state.phase === "over" && (choice === "void" || host.state.ratingChange),
      );
      await rematch(host);

      // Or the page would come back by itself, and be told before it is opened again.
      await phone.page.goto("about:blank");
      proxy.thaw();
      const tablet = await world.open(`${server.url}?room=${code}`, signedInAs(bob));
      for (const [device, url] of [[phone, proxy.url], [tablet]]) {
        if (url) await device.page.goto(url);
        await until(async () => words.test(await device.page.locator("#dock").innerText()));
      }
      proxy.close();
    });
  }
});
