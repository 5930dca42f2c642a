import assert from "node:assert/strict";
import { useSqlite } from "../../server/test/support/databases.ts";
import { makeEvent, SHORT } from "../../server/test/support/events.ts";
import { JUMPING_CLOCK } from "../../server/test/support/process.ts";
import { assertAccessible } from "./support/accessible.ts";
import { useBrowser } from "./support/browsers.ts";
import { holding } from "./support/phone.ts";
import { scan } from "./support/qr.ts";
import { until } from "./support/wait.ts";

const PLAIN_HTTP = `Object.defineProperty(window, "isSecureContext", { value: false }); delete Navigator.prototype.wakeLock`;

describe("keeping an event in hand", () => {
  let database;
  before(async () => (database = await useSqlite().fresh()));
  const world = useBrowser({
    env: () => ({ DATABASE_URL: database.url, TIME_SCALE: "1", ...JUMPING_CLOCK }),
  });
  const make = (plan) => makeEvent(world.server.url, { teams: ["Otters", "Owls"], ...plan });
  const organiserOf = ({ id, key }, name = "Ann") =>
    world.open(`?event=${id}#key=${key}`, { ...holding({ name }), width: 320, height: 568 });

  it("clears out junk in one step, which closes entry and tells whoever was taken off", async () => {
    const event = await make();
    const pest = await world.open(`?event=${event.id}`);
    await pest.page.getByLabel("Team’s name").fill("Junk");
    await pest.tap("Start a team");
    await pest.sees("You play for Junk");
    await event.post("/teams/t1/join", { player: "More junk" });

    const organiser = await organiserOf(event);
    await organiser.button("Entry").waitFor();
    await assertAccessible(organiser, "the desk");
    await organiser.tap("Entry");
    await organiser.page.getByLabel("First to go").selectOption({ label: "Team: Junk" });
    await organiser.sees("This removes 1 team and 2 players.");
    await assertAccessible(organiser, "clearing out");
    await organiser.tap("Clear out");
    await pest.sees("The organiser has removed your team.");
    await pest.sees("Entry is closed.");
    assert.equal(await pest.button("Start a team").count(), 0);
    await assertAccessible(pest, "closed entry");
  });

  it("asks someone who comes late by a team's link for their name", async () => {
    const event = await make({ teams: ["Otters", "Owls", "Seals"], format: "roundRobin" });
    const [game] = await event.start();
    const resting = Object.keys(event.passes).find((team) => !game.teams.includes(team));
    const late = await world.open(`?event=${event.id}#pass=${event.passes[resting]}`);
    await late.page.getByLabel("Your name").fill("Di");
    await late.page.getByRole("button", { name: /^Join / }).tap();
    await late.sees("You play for");
    const { players } = (await event.view()).teams.find(({ id }) => id === resting);
    assert.equal(players[0].name, "Di");
  });

  it("lists who has the organiser's link, and takes it back", async () => {
    const event = await make();
    const other = await organiserOf(event, "Cy");
    await other.sees("This device now controls the event.");
    const organiser = await organiserOf(event);
    await organiser.sees("This device now controls the event.");
    for (const button of ["Menu", "Organiser’s link"]) await organiser.tap(button);
    await organiser.sees("opened by Cy and this device");
    await assertAccessible(organiser, "the key");
    for (const button of ["Replace this link", "Confirm"]) await organiser.tap(button);
    await organiser.sees("The old one no longer works.");
    assert.equal(
      (await event.post("/key", {}, (await scan(organiser)).split("=").at(-1))).status,
      200,
    );
    await other.tap("Add the computer");
    await other.sees("no longer controls the event");
  });

  it("shows what the server has after a backup is restored", async () => {
    const event = await make();
    await database.query(`create table backup as select * from events where id = '${event.id}'`);
    const phone = await world.open(`?event=${event.id}`);
    await event.organise("/teams/t1", { name: "Lost" });
    await phone.sees("Lost");
    await database.query(
      `update events set (version, body) = (select version, body from backup) where id = '${event.id}'`,
    );
    await phone.sees("Otters");
  });

  it("promises a phone on plain HTTP only what it can do, and asks the organiser about a team that was not told", async () => {
    const event = await make({ settings: { ...SHORT, clock: 30 } });
    const phone = await world.open(`?event=${event.id}`, { script: PLAIN_HTTP });
    await phone.page.getByRole("button", { name: /^Otters/ }).tap();
    await phone.sees("a locked phone cannot be called");
    assert.equal(await phone.page.getByText(/Notify me|will take you/).count(), 0);
    await assertAccessible(phone, "plain HTTP");
    await phone.page.goto("about:blank");

    const organiser = await organiserOf(event);
    const [game] = await event.start();
    await event.seat(game, game.teams.indexOf("t2"));
    world.server.jump();
    await organiser.sees("Otters could not be told of the game");
    await assertAccessible(organiser, "a team that was not told");
    await organiser.tap("Decide");
    await assertAccessible(organiser, "deciding");
    for (const button of ["Owls wins", "Confirm"]) await organiser.tap(button);
    await until(async () => (await event.view()).winner === "t2");
  });
});
