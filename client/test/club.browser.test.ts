import assert from "node:assert/strict";
import { claim, joinAs, PASSWORD } from "../../server/test/support/accounts.ts";
import { freshCode } from "../../server/test/support/players.ts";
import { assertAccessible } from "./support/accessible.ts";
import { useBrowser } from "./support/browsers.ts";
import { until } from "./support/wait.ts";

const SMALL = { width: 320, height: 568 };
const entry = (phone, name) => phone.page.getByRole("button", { name });

async function identify(phone, name, action, password = PASSWORD) {
  await phone.page.getByLabel("Your name").fill(name);
  await phone.page.getByLabel("Password").fill(password);
  await phone.tap(action);
}

describe("the lobby and the ladder in the browser", () => {
  const world = useBrowser({ env: {} });

  it("lead from an empty lobby through a rated match to a changed ladder", async () => {
    const ann = await world.open("", SMALL);
    await ann.follow("Club");
    await ann.sees("Nobody is waiting");
    await ann.tap("Play rated");
    await ann.button("Claim this name").waitFor();
    await ann.page.goBack();
    await ann.sees("Nobody is waiting");
    await ann.tap("Play rated");
    await ann.button("Claim this name").waitFor();
    await ann.page.reload();
    await ann.button("Claim this name").waitFor();
    await assertAccessible(ann, "the account");
    await identify(ann, "<b>Ann</b>", "Claim this name");
    await ann.statusSays(/Rated: waiting for an opponent/);

    await claim(world.server.url, "Bob");
    const bob = await world.open("?lobby", SMALL);
    await entry(bob, /<b>Ann<\/b>.*Rated/).waitFor();
    await assertAccessible(bob, "the lobby");
    await entry(bob, /Join$/).tap();
    await identify(bob, "bob", "Sign in", "wrong guess");
    await bob.sees("do not go together");
    await identify(bob, "bob", "Sign in");
    const thrower = await until(
      async () => ((await ann.canThrow()) && ann) || ((await bob.canThrow()) && bob),
    );
    await thrower.tap("Throw");

    const fan = await world.open("?lobby");
    await entry(fan, /Bob 0.*End 1.*Watch/).tap();
    await fan.sees("Watching");
    for (const name of ["Menu", "Concede", "Bob concedes"]) await bob.tap(name);
    await ann.sees("Rating +16");
    await bob.sees("Rating −16");

    await bob.page.goto(`${world.server.url}?ladder`);
    await entry(bob, "1. <b>Ann</b> 1 won, 0 lost 1516").waitFor();
    await assertAccessible(bob, "the ladder");
    await entry(bob, "2. Bob").tap();
    await entry(bob, /Lost to/).waitFor();
    await bob.page.goBack();
    await entry(bob, "1. <b>Ann</b>").tap();
    await bob.page.waitForURL(/player=/);
    await bob.page.reload();
    await entry(bob, /Beat Bob/).waitFor();
    await bob.page.goto(`${world.server.url}?ladder&page=9`);
    await entry(bob, "2. Bob").tap();
    await entry(bob, /Lost to <b>Ann/).tap();
    await bob.sees("1 stone");
  });

  it("tell a player that their opponent has dropped, and let them change and delete an account", async () => {
    const phone = await world.open("?me");
    await phone.tap("Account");
    await identify(phone, "Cy", "Claim this name");
    await phone.button("Play rated").waitFor();
    const code = freshCode();
    const rival = await joinAs(world.server.url, await claim(world.server.url, "Di"), {
      code,
      seat: "team1",
      settings: { rated: true, listed: true, ends: 4 },
    });
    await entry(phone, /Di.*Join/).waitFor();
    await phone.tap("Play rated");
    await until(() => rival.state.locked);
    rival.drop();
    await phone.sees("Di has dropped");
    await assertAccessible(phone, "a pause");
    for (const name of ["Menu", "Concede", "Cy concedes"]) await phone.tap(name);
    await phone.sees("Rating −16");

    await phone.page.goto(`${world.server.url}?me`);
    await phone.tap("Account");
    await phone.page.getByLabel("New password").fill("a new broom");
    await phone.page.getByLabel("Password", { exact: true }).fill(PASSWORD);
    await phone.tap("Change password");
    await phone.sees("Your password is changed");
    await phone.tap("Delete account");
    await phone.page.getByLabel("Password").fill("a new broom");
    await phone.tap("Delete for good");
    await phone.sees("Your account is deleted");
    assert.equal((await fetch(`${world.server.url}api/player?name=Cy`)).status, 404);
  });
});
