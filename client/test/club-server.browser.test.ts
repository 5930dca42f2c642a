import assert from "node:assert/strict";
import { claim } from "../../server/test/support/accounts.ts";
import { makeEvent } from "../../server/test/support/events.ts";
import { assertAccessible } from "./support/accessible.ts";
import { useBrowser } from "./support/browsers.ts";
import { until } from "./support/wait.ts";

const type = ({ page }, label, words) => page.getByLabel(label, { exact: true }).fill(words);
const open = ({ page }, name) => page.getByRole("button", { name }).first().tap();

describe("a club's own server", () => {
  const world = useBrowser({ env: { MONITOR_PASSWORD: "sésame, ouvre-toi" } });
  async function signedInHost() {
    const host = await world.open("?host", { width: 320, height: 568 });
    await type(host, "Host’s password", "sesame");
    await host.tap("Sign in");
    await host.sees("not the host’s password");
    await type(host, "Host’s password", "sésame, ouvre-toi ");
    await host.tap("Sign in");
    await host.sees("everything is lost when the server stops");
    return host;
  }

  it("shows the host what a player has reported, and lets them rename it and recover an organiser's link", async () => {
    const { name } = await claim(world.server.url, "Ice Hog");
    const event = await makeEvent(world.server.url, { name: "Friday Cup" });
    const player = await world.open(`?ladder&player=${name}`);
    await player.tap("Report to the host");
    await type(player, "What is wrong?", "<b>Unkind</b>");
    await assertAccessible(player, "a report");
    await player.tap("Send");
    await player.sees("Thank you.");

    const host = await signedInHost();
    await assertAccessible(host, "the host's page");
    await open(host, /Ice Hog.*1 report/);
    await host.sees("<b>Unkind</b>");
    await assertAccessible(host, "an account");
    await type(host, "Name", "Ice Fan");
    await open(host, /^Rename/);
    await host.sees("Renamed.");
    assert.equal((await world.server.get("api/player?name=Ice Fan")).status, 200);
    await host.page.goBack();

    await type(host, "A name, a code or a link", "friday");
    await host.tap("Find");
    await open(host, /Friday Cup/);
    for (const button of ["Replace its secret link", "Confirm"]) await host.tap(button);
    const organiser = await world.open(await host.page.locator(".address").textContent());
    await organiser.sees("This device now controls the event.");
    assert.equal((await event.post("/start", {}, event.key)).status, 401);
  });

  it("runs a league from two taps, with a score, a calendar and the club's page", async () => {
    const organiser = await world.open("?event");
    await organiser.page.getByLabel("Teams?").selectOption("3");
    await organiser.page.getByLabel("How long?").selectOption("A season");
    await organiser.sees("3 teams: 3 dates");
    await assertAccessible(organiser, "making a league");
    await organiser.tap("Make the event");
    for (const name of ["Robots 1", "Robots 2"]) {
      await organiser.tap("Add the computer");
      await organiser.sees(name);
    }
    await type(organiser, "Team’s name", "Seals");
    await organiser.tap("Start a team");
    await organiser.sees("The first round is on");
    await organiser.tap("Start");
    await organiser.sees("You can still add a team.");
    await organiser.tap("Start");
    await organiser.sees("Your games");
    await assertAccessible(organiser, "a league");

    await open(organiser, /Seals.*Open/);
    await organiser.tap("Enter a score");
    const points = organiser.page.getByLabel(/^Points: /);
    await points.first().fill("7");
    await points.last().fill("4");
    await organiser.sees("7–4");
    await assertAccessible(organiser, "a score");
    await organiser.tap("Confirm");
    await organiser.sees("given by the organiser");
    await organiser.tap("Add to my calendar");
    const feed = await organiser.page.getByRole("link", { name: "Subscribe" }).getAttribute("href");
    const calendar = await (await fetch(feed.replace("webcal", "http"))).text();
    assert.equal(calendar.match(/BEGIN:VEVENT/g).length, 2);

    await organiser.tap("Close");
    await organiser.menu("List with the club’s events");
    await until(async () => (await world.server.json("api/events")).events.length === 1);
    for (const button of ["Run it again", "Confirm"]) await organiser.tap(button);
    await organiser.sees("You play for");
    await organiser.sees("The first round is on");
    await organiser.follow("Club");
    await organiser.tap("The club’s events");
    await organiser.sees("League · 3 teams");
    await assertAccessible(organiser, "the club's events");
  });

  it("shows the club on home, and asks a stranger for the members' code once", async () => {
    const host = await signedInHost();
    await host.tap("The club");
    await type(host, "Name", "Granite Club");
    await type(host, "Notice", "Bonspiel on Friday");
    await type(host, "Members’ code", "Hurry Hard");
    await assertAccessible(host, "the club");
    await host.tap("Save");
    await host.sees("Saved.");

    const member = await world.open("", { before() {} });
    await member.tap("Enter the members’ code");
    await type(member, "Members’ code", "hurryhard");
    await member.tap("Come in");
    await member.sees("Bonspiel on Friday");
    await until(async () => /Granite Club/.test(await member.score()));
    await member.tap("Team 1");
    const guest = await world.open(`?room=${await until(() => member.code)}`, { before() {} });
    await guest.tap("Team 2");
    await until(async () => (await guest.canThrow()) || member.canThrow());

    const organiser = await world.open("?event", { before() {} });
    const name = organiser.page.getByRole("textbox").first();
    await name.fill("Friday Spiel");
    const teams = organiser.page.getByRole("combobox").first();
    await teams.selectOption("8");
    await name.press("Enter");
    await organiser.tap("Enter the members’ code");
    await type(organiser, "Members’ code", "hurryhard");
    await organiser.tap("Come in");
    await until(async () => (await name.inputValue()) === "Friday Spiel");
    assert.equal(await teams.inputValue(), "8");
  });
});
