import assert from "node:assert/strict";
import { readFile } from "node:fs/promises";
import { concede, makeEvent, SHORT } from "../../server/test/support/events.ts";
import { AWAY, DRAW, join } from "../../server/test/support/players.ts";
import { assertAccessible } from "./support/accessible.ts";
import { useBrowser } from "./support/browsers.ts";
import { HASTE, holding, TELEVISION } from "./support/phone.ts";
import { scan } from "./support/qr.ts";
import { until } from "./support/wait.ts";

/** The seconds that a result counts down, before it leads back to the event, pass faster. */
const LED_BACK_SOON = { shortened: { ...HASTE, 1000: 300 } };

const row = ({ page }, name) => page.getByRole("button", { name });
const inGame = ({ page }, { code }) => page.waitForURL(new RegExp(`room=${code}`));

/** The phone throws its team's first stone, and a teammate on a socket throws the rest. */
async function playOut(phone, url, game, team) {
  for (const name of ["Throw", "Throw for me"]) await phone.tap(name);
  const [{ pass }] = await phone.page.evaluate(() => JSON.parse(localStorage["hogline.events"]));
  const mate = await join(url, { code: game.code, pass });
  const { state } = mate;
  const side = game.teams.indexOf(team) + 1;
  await until(() => state.shot >= 2);
  while (state.phase !== "over") {
    await until(
      () => state.phase === "over" || (state.turnTeam === side && state.phase !== "sliding"),
    );
    if (state.phase === "deciding") await mate.decide(state.choices[0]);
    else if (state.phase === "aiming") await mate.play(side === 1 ? DRAW : AWAY);
  }
  await phone.button("Back to the event").waitFor();
}

describe("a bonspiel", () => {
  const world = useBrowser();
  const make = (plan) => makeEvent(world.server.url, plan);
  const organiserOf = ({ id, key }, options) =>
    world.open(`?event=${id}`, {
      ...holding({ events: JSON.stringify([{ id, key }]) }),
      ...options,
    });

  /** A phone that has joined the team by its link. */
  async function playerOf(event, team, options) {
    const phone = await world.open(`?event=${event.id}#pass=${event.passes[team]}`, options);
    await phone.page.locator(".invitation .primary").tap();
    await phone.sees("You play for");
    return phone;
  }

  it("goes from two taps and a QR code on the television to its champion", async function () {
    this.timeout(240_000);
    const organiser = await world.open("?lobby");
    await organiser.tap("Run a bonspiel");
    await organiser.sees("16 teams: about 35 min");
    await assertAccessible(organiser, "making an event");
    await organiser.tap("Make the event");
    await organiser.tap("Big screen");
    const television = await world.open(
      await organiser.page.locator(".address").textContent(),
      TELEVISION,
    );
    await organiser.page.goBack();

    const link = await scan(television);
    const [ann, bob] = [
      await world.open(link, LED_BACK_SOON),
      await world.open(link, LED_BACK_SOON),
    ];
    await ann.page.getByLabel("Your name").fill("Ann");
    await ann.page.getByLabel("Team’s name").fill("Otetrs");
    await ann.tap("Start a team");
    await ann.sees("You play for Otetrs");
    await ann.page.getByLabel("Team’s name").fill("Otters");
    await ann.page.keyboard.press("Enter");
    await ann.sees("You play for Otters");
    await organiser.tap("Add teams");
    await organiser.page
      .getByLabel("Teams’ names")
      .fill("Skip,Team\none,Magpies\ntwo,otters\nthree,Lynx");
    await organiser.tap("Check the list");
    await organiser.sees("already entered");
    await assertAccessible(organiser, "a pasted list");
    await organiser.page.getByLabel("Lynx").uncheck();
    await organiser.tap("Add 1 team");
    await row(bob, /^Magpies/).tap();
    await organiser.tap("Add the computer");
    await television.sees("Robots 1");
    await television.sees("Ann");
    for (const phone of [organiser, bob, television]) await assertAccessible(phone, "the entry");
    await organiser.tap("Start");
    await organiser.sees("Start the event?");
    await organiser.tap("Start");

    const id = new URL(link).searchParams.get("event");
    const view = async () => (await fetch(`${world.server.url}api/events/${id}`)).json();
    const { settings, teams } = await until(async () =>
      (await view()).phase === "playing" ? view() : undefined,
    );
    assert.deepEqual([settings.ends, settings.clock, settings.tiebreak], [2, 30, "draw"]);
    const phones = new Map([
      [teams[0].id, ann],
      [teams[1].id, bob],
    ]);
    for (const round of [1, 2]) {
      const game = await until(async () =>
        (await view()).games.find((each) => each.round === round && each.code),
      );
      const players = [...phones].filter(([team]) => game.teams.includes(team));
      await Promise.all(players.map(([, phone]) => inGame(phone, game)));
      await television.page.locator(".tile:visible .line").first().waitFor();
      await Promise.all(
        players.map(([team, phone]) => playOut(phone, world.server.url, game, team)),
      );
    }

    const { winner, games } = await until(async () => ((await view()).winner ? view() : undefined));
    const { name } = teams.find((team) => team.id === winner);
    assert.deepEqual(
      games.map(({ result }) => result.how),
      ["played", "played"],
    );
    for (const phone of [ann, bob, organiser]) await phone.sees(`${name} wins the bonspiel!`);
    assert.equal(await television.page.locator(".finish h2").textContent(), name);
    await organiser.tap("Menu");
    const [download] = await Promise.all([
      organiser.page.waitForEvent("download"),
      organiser.page.getByRole("link", { name: "Download results" }).tap(),
    ]);
    assert.match(await readFile(await download.path(), "utf8"), /Otters/);
  });

  it("lets a latecomer watch, and play only by the team's link", async () => {
    const event = await make({ teams: ["Otters", "Magpies"] });
    const ann = await playerOf(event, "t1");
    await ann.tap("Invite a teammate");
    const [game] = await event.start();
    await inGame(ann, game);
    const late = await world.open(`?event=${event.id.toLowerCase()}.`);
    await late.sees("To join a team, ask for its link");
    await row(late, /Sheet 1.*Watch$/).tap();
    await late.tap("Menu");
    await late.button("How to play").waitFor();
    assert.equal(await late.button("Concede").count(), 0);

    // Back leads to the event, which does not send her to the same game again.
    await ann.page.goBack();
    await ann.tap("Invite a teammate");
    await late.page.goto(await scan(ann));
    await late.tap("Join Otters");
    await inGame(late, game);
    await ann.page.goBack();
    await ann.sees("You play for Otters, with 1 other");
    await ann.tap("Play now");
    await inGame(ann, game);
  });

  it("calls a player away from the sheet that they are watching", async () => {
    const event = await make({ teams: 3 });
    const [game] = await event.start();
    const ann = await playerOf(event, (await event.view()).byes[0].team);
    await ann.sees("You have a bye");
    await ann.tap("Watch");
    await ann.page.locator("button.entry").tap();
    await inGame(ann, game);
    concede(await event.seat(game, 0));
    await event.over(game);
    const [final] = await event.open();
    await inGame(ann, final);
    await ann.sees(/Waiting for|needs a player/);

    // Back leads to the old sheet, which offers the way to her own.
    await ann.page.goBack();
    await inGame(ann, game);
    await ann.tap("Play now");
    await inGame(ann, final);
  });

  it("seats a device that can keep nothing, and knows it afterwards", async () => {
    const event = await make({ teams: ["Otters", "Magpies"] });
    const ann = await playerOf(event, "t1", {
      script: `Object.defineProperty(window, "localStorage", { get() { throw new Error("blocked"); } })`,
    });
    const [game] = await event.start();
    await inGame(ann, game);
    concede(await event.seat(game, game.teams.indexOf("t2")));
    await ann.sees("Otters wins");
    await ann.tap("Back to the event");
    await ann.sees("You play for Otters");
  });

  it("gives control to whoever opens the organiser's link, and to nobody with a wrong one", async () => {
    const event = await make({ teams: ["Otters", "Magpies"] });
    const first = await organiserOf(event);
    await first.tap("Menu");
    await first.tap("Organiser’s link");
    const link = await scan(first);
    const second = await world.open(`${link.slice(0, -2)}`);
    await second.sees("That is for the event’s organiser");
    await second.page.goto(`${link}).`);
    await row(second, /^Otters/).tap();
    assert.ok(!second.page.url().includes(event.key));
    await second.page.getByLabel("Team’s name").fill("<b>Beavers");
    await second.tap("Remove this team");
    await second.sees("Remove <b>Beavers?");
    await second.tap("Remove this team");
    await second.sees("Needs at least 2 teams");
  });

  it("tells a player whom the organiser has moved, and gives them their new team's link", async () => {
    const event = await make({ teams: ["Otters", "Magpies"] });
    const ann = await playerOf(event, "t1", holding({ name: "Ann" }));
    const organiser = await organiserOf(event, { width: 320, height: 568 });
    await row(organiser, /^Otters/).tap();
    await assertAccessible(organiser, "a team");
    await organiser.page.getByLabel("Team of Ann").selectOption("Magpies");
    await ann.sees("You play for Magpies");
    await ann.tap("Invite a teammate");
    await event.organise("/entry");
    const link = (await scan(ann)).split("#pass=")[1];
    assert.equal((await event.post("/teams/t2/join", {}, link)).status, 200);
  });

  it("says what a correction redraws and what it cannot undo, before it is made", async () => {
    const event = await make({ teams: 8 });
    const quarters = await event.start();
    for (const { id, teams } of quarters)
      await event.organise(`/games/${id}`, { winner: teams[0] });
    const [semi] = await event.open();
    await event.organise(`/games/${semi.id}`, { winner: semi.teams[0] });
    const { teams } = await event.view();
    const nameOf = (team) => teams.find(({ id }) => id === team).name;
    const organiser = await organiserOf(event);
    for (const [game, words] of [
      [quarters[0], "so not drawn again (1)"],
      [quarters[3], "Called off (1)"],
    ]) {
      await row(organiser, new RegExp(`^${nameOf(game.teams[0])} ${nameOf(game.teams[1])} `)).tap();
      await organiser.tap(`${nameOf(game.teams[1])} wins`);
      await organiser.sees(words);
      await assertAccessible(organiser, "a correction");
      if (game === quarters[0]) await organiser.page.goBack();
    }
    await organiser.tap("Confirm");
    await until(async () => (await event.open())[0].teams.includes(quarters[3].teams[1]));
    assert.equal((await event.view()).games[0].winner, quarters[0].teams[0]);
  });

  it("lets the organiser wait for a team, pause and withdraw, in French on a small phone", async () => {
    const teams = [
      "The Sweeping Beauties II",
      "Les Pierres qui roulent",
      "WWWWWWWWWWWWWWWWWWWWWWWW",
    ];
    const event = await make({ format: "roundRobin", teams, settings: { ...SHORT, clock: 30 } });
    const [game] = await event.start();
    await event.organise(`/games/${game.id}/wait`, { waited: false });
    const { state } = await event.seat(game, 0);
    const organiser = await organiserOf(event, { width: 320, height: 568, locale: "fr-CA" });
    await organiser.sees("Vict.");
    await assertAccessible(organiser, "the standings");
    await organiser.tap("Horaire");
    await row(organiser, /forfait dans 3 min/).tap();
    await organiser.tap("Les attendre");
    await until(() => state.event.forfeitIn === undefined);
    await organiser.tap("Fermer");
    await assertAccessible(organiser, "the draw");
    await organiser.tap("Pause");
    await until(() => state.event.paused);
    await organiser.tap("Équipes");
    const late = (await event.view()).teams.find(({ id }) => id === game.teams[1]);
    await row(organiser, new RegExp(`^${late.name}`)).tap();
    await organiser.tap("Retirer cette équipe");
    await organiser.sees("C’est définitif");
    await organiser.tap("Retirer cette équipe");
    await until(() => state.winner === 1);
  });

  it("says so when there is no such event, and offers to make one", async () => {
    const phone = await world.open("?event=NOSUCH1");
    await phone.sees("There is no such event");
    await phone.tap("Run a bonspiel");
    await phone.sees("Make the event");
  });
});
