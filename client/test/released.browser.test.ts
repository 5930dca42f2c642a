/** What the pages of earlier versions stored. If one of these fails, mend the code, not the fixtures. */
import assert from "node:assert/strict";
import { freshCode, join } from "../../server/test/support/players.ts";
import {
  clockAt,
  comesToHold,
  recorded,
  releasedSqlite,
  stateOf,
} from "../../server/test/support/released.ts";
import { useBrowser } from "./support/browsers.ts";
import { until } from "./support/wait.ts";

const stored = recorded("device");
const { storedAt, rooms } = recorded("sqlite");
const without = (key) =>
  Object.fromEntries(Object.entries(stored).filter(([each]) => each !== key));
/** For a phone's `script`: its calendar starts at that time, and runs on from there. */
const calendarAt = (time) => `{
  const [{ now }, shift] = [Date, ${new Date(time) - Date.now()}];
  Date.now = () => now() + shift;
  Date = new Proxy(Date, {
    construct: (Real, given) => new Real(...(given.length > 0 ? given : [Date.now()])),
  });
}`;
const pressed = (phone, name) =>
  phone.page.getByRole("button", { name, exact: true, pressed: true }).waitFor();

describe("a device that played on the page of version 0.1.0", () => {
  const world = useBrowser({
    env: () => ({ DATABASE_URL: releasedSqlite().url, ...clockAt(storedAt) }),
  });

  const open = (path, storage = stored) =>
    world.open(path, { storage, script: calendarAt(storedAt) });

  async function hintsShown(choices) {
    const phone = await open(`?room=${freshCode()}&seat=both`, choices);
    await until(() => phone.canThrow());
    return phone.page.getByText(/Tap Throw to try|Drag on the ice|1 to 10 set where/).count();
  }

  it("has its own seat back, even in a room that it has not noted", async () => {
    const { state } = await join(world.server.url, { code: "TICKED" });
    await open("?room=TICKED");
    const zoe = rooms.TICKED.state.players.find(({ name }) => name === "Zoë");
    await comesToHold(() => stateOf({ state }).players.filter(({ name }) => name === "Zoë"), [zoe]);
  });

  it("takes its name and its team into a new room", async () => {
    const code = freshCode();
    await (await open(`?room=${code}`)).button("Throw").waitFor();
    const watcher = await join(world.server.url, { code });
    await comesToHold(() => stateOf(watcher).players[0], { name: "Zoë", seat: "team2" });
  });

  it("has the shot that it was lining up", async () => {
    const watcher = await join(world.server.url, { code: "MID-END" });
    const phone = await open("?room=MID-END");
    await pressed(phone, "Board");
    await pressed(phone, "Counterclockwise");
    const aim = { broom: { x: 1.26, y: 0 }, weight: "board", curl: "ccw" };
    await comesToHold(() => stateOf(watcher).aim, aim);
  });

  it("is offered its unfinished match, and goes back to it", async () => {
    const phone = await open("?me");
    await phone.page
      .getByRole("button", { name: /^MID-END/, description: /Your turn.*end 2/ })
      .tap();
    await until(() => phone.code === "MID-END");
    await until(async () => /Les Élans/.test(await phone.score()));
  });

  it("is not shown the hints again", async () => {
    assert.deepEqual(
      [await hintsShown(without("hogline.hints")), await hintsShown(stored)],
      [1, 0],
    );
  });

  it("is still muted", async () => {
    const phone = await open(`?room=${freshCode()}`);
    await phone.button("Throw").waitFor();
    await phone.tap("Menu");
    await pressed(phone, "Mute");
  });

  it("has the drills that it made ticked off", async () => {
    const phone = await open("?practice&drill=guard");
    await phone.tap("Drills");
    const made = () => phone.page.locator("button.made").allTextContents();
    await comesToHold(made, ["Draw", "Hit and stay"]);
  });

  it("is still signed in, and has its seat in a rated match", async () => {
    const phone = await open("?account");
    await phone.page.getByRole("heading", { name: "Ann", exact: true }).waitFor();
    await phone.button("Sign out").waitFor();

    const watcher = await join(world.server.url, { code: "RATED-ON" });
    await open("?room=RATED-ON");
    await comesToHold(() => stateOf(watcher).players[0], {
      name: "Ann",
      seat: "team1",
      connected: true,
    });
  });
});

describe("a device that played on the page of version 0.2.0", () => {
  const release = recorded("sqlite", "tables-7");
  const kept = recorded("device", "tables-7");
  const world = useBrowser({
    env: () => ({
      DATABASE_URL: releasedSqlite("tables-7").url,
      ...clockAt(release.storedAt),
    }),
  });

  it("has its match, seat, sign-in, tries, team and organiser's key", async () => {
    const { url } = world.server;
    const phone = await world.open("?me", { storage: kept, script: calendarAt(release.storedAt) });
    await phone.page.getByRole("button", { name: /^PHONE/ }).tap();
    const watcher = await join(url, { code: "PHONE" });
    await comesToHold(() => stateOf(watcher).players[1], {
      name: "Zoë",
      seat: "team2",
      connected: true,
    });
    await phone.tap("Menu");
    await pressed(phone, "Mute");

    await phone.page.goto(`${url}?account`);
    await phone.page.getByRole("heading", { name: "Bob", exact: true }).waitFor();
    await phone.page.goto(`${url}?event=${JSON.parse(kept["hogline.events"])[0].id}`);
    await phone.sees("You play for Puffins");
    await phone.button("Add teams").waitFor();
    await phone.tap("Invite a teammate");
    await phone.page.locator(".qr").waitFor();
    assert.equal(
      await phone.page.evaluate(() => localStorage["hogline.daily"]),
      kept["hogline.daily"],
    );
  });
});
