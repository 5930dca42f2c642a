import assert from "node:assert/strict";
import { claim, joinAs, PASSWORD, post } from "../../server/test/support/accounts.ts";
import { freshCode, join } from "../../server/test/support/players.ts";
import { assertAccessible } from "./support/accessible.ts";
import { useBrowser } from "./support/browsers.ts";
import { holding, launch, Phone, signedInAs } from "./support/phone.ts";
import { until } from "./support/wait.ts";

const seats = ({ state }) => [...state.players.values()].map(({ seat }) => seat);
const entry = (phone, name) => phone.page.getByRole("button", { name });

async function signIn(phone, { name }) {
  await phone.page.getByLabel("Your name").fill(name);
  await phone.page.getByLabel("Password").fill(PASSWORD);
  await phone.tap("Sign in");
}

describe("a seat", () => {
  const world = useBrowser({ env: {} });
  const lobby = async () => (await fetch(`${world.server.url}api/lobby`)).json();

  it("is taken unasked in a room that the device made, and offered in any other", async () => {
    const host = await world.open("", holding({ team: "team1" }));
    await host.page.getByRole("button", { name: "Team 1", pressed: true }).waitFor();
    const friend = await world.open(host.page.url(), {
      ...holding({ team: "team1" }),
      width: 320,
      height: 568,
    });
    await friend.sees("your last team");
    await assertAccessible(friend, "the teams, with the last one marked");
    await friend.page.reload();
    await friend.sees("Pick your team");
    const watcher = await join(world.server.url, { code: host.code });
    assert.deepEqual(
      seats(watcher).filter((seat) => seat !== "watch"),
      ["team1"],
    );
    await friend.tap("Team 1");
    await until(() => seats(watcher).filter((seat) => seat === "team1").length === 2);
  });

  it("in a listed room goes to the first of two strangers, and the second is told", async () => {
    const code = freshCode();
    const host = await join(world.server.url, { code, seat: "team1", settings: { listed: true } });
    const [first, second] = [await world.open("?lobby"), await world.open("?lobby")];
    // The second has the row in view, and hears no more.
    await entry(second, new RegExp(code)).waitFor();
    await second.page.route("**/api/lobby", () => {});
    await entry(first, new RegExp(code)).tap();
    await until(() => seats(host).includes("team2"));
    await entry(second, new RegExp(code)).tap();
    await second.sees("That seat is taken");
    await second.page.reload();
    await second.sees("Seats are locked");
    assert.equal(seats(host).filter((seat) => seat === "team2").length, 1);

    for (const name of ["Menu", "More", "New room"]) await first.tap(name);
    await until(() => first.code && first.code !== code);
    await first.button("Play now").waitFor();
    assert.equal((await join(world.server.url, { code: first.code })).state.settings.listed, false);
    host.drop();
  });

  it("is found for two who tap Play rated together, and again by one who wanders off", async () => {
    const accounts = [await claim(world.server.url), await claim(world.server.url)];
    const [ann, bob] = await Promise.all(
      accounts.map((who) => world.open("?lobby", signedInAs(who))),
    );
    await Promise.all([ann.tap("Play rated"), bob.tap("Play rated")]);
    await until(async () => (await ann.canThrow()) || bob.canThrow());
    const { code } = ann;
    assert.equal(bob.code, code);

    await ann.page.goBack();
    await ann.sees("Leave this rated match?");
    await assertAccessible(ann, "leaving");
    await ann.tap("Play on");
    for (const name of ["Menu", "More", "New room", "Play on"]) await ann.tap(name);
    await ann.page.goBack();
    await ann.tap("Leave");
    await bob.sees("has dropped");
    await ann.tap("Play rated");
    await until(async () => ann.code === code && ((await ann.canThrow()) || bob.canThrow()));

    const settings = { rated: true };
    const other = await joinAs(world.server.url, await claim(world.server.url), {
      code: freshCode(),
      seat: "team1",
      settings,
    });
    await ann.page.goto(`${world.server.url}?room=${other.state.code}&seat=team2`);
    await ann.tap("Go to it");
    await until(() => ann.code === code);
  });

  it("is given up by Stop waiting, so that the next to ask is not paired with nobody", async () => {
    const phone = await world.open("?lobby", signedInAs(await claim(world.server.url)));
    await phone.tap("Play rated");
    await until(async () => (await lobby()).rooms.some(({ code }) => code === phone.code));
    const { code } = phone;
    for (const name of ["Stop waiting", "Play rated"]) await phone.tap(name);
    await phone.button("Stop waiting").waitFor();
    assert.notEqual(phone.code, code);
  });

  it("in a rated room is had by Join, though the device has watched there", async () => {
    const code = freshCode();
    const settings = { rated: true, listed: true };
    const host = await joinAs(world.server.url, await claim(world.server.url), {
      code,
      seat: "team1",
      settings,
    });
    const phone = await world.open(`?room=${code}`, signedInAs(await claim(world.server.url)));
    await phone.tap("Watch");
    await phone.page.goto(`${world.server.url}?lobby`);
    await entry(phone, new RegExp(code)).tap();
    await until(() => host.state.locked);
  });

  it("in a rated room is a sign-in away: from an invitation, in mid-match, and after a reload", async () => {
    const code = freshCode();
    const [ann, bob] = [await claim(world.server.url), await claim(world.server.url)];
    const host = await joinAs(world.server.url, ann, {
      code,
      seat: "team1",
      settings: { rated: true },
    });
    const phone = await world.open(`?room=${code}`, { width: 320, height: 568 });
    await phone.button("Sign in to play").waitFor();
    await phone.tap("Team 2");
    await phone.sees("Sign in to play a rated match");
    await assertAccessible(phone, "a refusal with its way on");
    await phone.tap("Sign in");
    await phone.button("Claim this name").waitFor();
    await phone.tap("Sign in");
    await phone.sees("Type your name.");
    await phone.page.getByLabel("Your name").fill(bob.name);
    await phone.tap("Sign in");
    await phone.sees("Type your password.");
    await signIn(phone, bob);
    await until(async () => host.state.locked && (await phone.score()).includes(bob.name));

    await post(
      world.server.url,
      "sign-out",
      {},
      await phone.page.evaluate(() => localStorage["hogline.token"]),
    );
    for (const name of ["Menu", "Concede", `${bob.name} concedes`]) await phone.tap(name);
    await phone.button("Sign in").waitFor();
    await phone.page.reload();
    await phone.sees("You have been signed out");
    await phone.tap("Sign in");
    await signIn(phone, bob);
    await until(() => phone.code === code && host.state.phase === "aiming");
  });

  it("is left at once by a page that the browser keeps for Back, and taken again on Back", async () => {
    const browser = await launch([], { ignoreDefaultArgs: ["--disable-back-forward-cache"] });
    try {
      const phone = await Phone.open(browser, `${world.server.url}?listed=true&seat=team1`);
      await phone.button("Throw").waitFor();
      const { code } = phone;
      const listed = async () => (await lobby()).rooms.some((room) => room.code === code);
      await until(listed);
      await phone.page.evaluate(() => (window.kept = true));
      await phone.page.evaluate(() => location.assign("?lobby"));
      await until(async () => !(await listed()), "the room to leave the lobby", 5000);
      await phone.page.evaluate(() => history.back());
      await until(listed);
      const { result } = await phone.cdp.send("Runtime.evaluate", { expression: "window.kept" });
      assert.equal(result.value, true);
    } finally {
      await browser.close();
    }
  });
});
