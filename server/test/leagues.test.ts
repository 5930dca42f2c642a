import assert from "node:assert/strict";
import { parse as parseCsv } from "csv-parse/sync";
import { dateOf } from "../bonspiel/league.ts";
import { onBothDatabases } from "./support/databases.ts";
import { concede, makeEvent, post, SHORT } from "./support/events.ts";
import { secret } from "./support/players.ts";
import { postPush, usePushService } from "./support/push-service.ts";
import { useServers } from "./support/rooms.ts";

const DAY = 86_400;
/** Toronto's clocks go forward on 14 March. */
const SCHEDULE = { start: "2027-03-09T19:00:00-05:00", everyDays: 7, zone: "America/Toronto" };

describe("a league's dates", () => {
  it("keep their hour across each change of the clocks", () => {
    const paris = { start: "2027-10-24T17:00:00Z", everyDays: 7, zone: "Europe/Paris" };
    assert.deepEqual(
      [
        dateOf(SCHEDULE, 1),
        dateOf(SCHEDULE, 2),
        dateOf(paris, 2),
        dateOf({ ...paris, zone: undefined }, 2),
      ],
      [
        "2027-03-10T00:00:00.000Z",
        "2027-03-16T23:00:00.000Z",
        "2027-10-31T18:00:00.000Z",
        "2027-10-31T17:00:00.000Z",
      ],
    );
  });
});

onBothDatabases("a league", (databases) => {
  const start = useServers({ CLOCK_START: "2027-03-01T12:00:00Z", KEEP_DAYS: "1" });
  const service = usePushService();
  let server;
  beforeEach(async () => {
    server = await start({
      DATABASE_URL: (await databases.fresh()).url,
      PUSH_ORIGINS: service.origin,
    });
  });
  const make = (plan) =>
    makeEvent(server.url, { format: "roundRobin", schedule: SCHEDULE, ...plan });
  const pass = (days) => (server.jump(days * DAY), server.tidy());

  it("lets the last round be played first, and makes nobody forfeit, even on the clock", async () => {
    const league = await make({ settings: { ...SHORT, clock: 30 } });
    const games = await league.start();
    assert.deepEqual(
      games.map(({ due }) => due.slice(5, 13)),
      ["03-10T00", "03-10T00", "03-16T23", "03-16T23", "03-23T23", "03-23T23"],
    );
    const alone = await league.seat(games[0], 0);
    assert.equal(alone.state.event.forfeitIn, undefined);
    server.pass(games[0].code, 600);
    concede((await league.seats(games[5]))[0]);
    assert.equal((await league.over(games[5])).winner, games[5].teams[1]);
    assert.equal((await league.open()).length, 5);
    assert.equal(alone.state.phase === "over", false);
  });

  it("reminds the players once, then asks the organiser, and again if the date is moved", async () => {
    const league = await make({ teams: 3 });
    const [player, organiser] = [service.browser(), service.browser()];
    for (const { device, subscription } of [player, organiser])
      await postPush(server.url, "subscribe", { device, subscription });
    await league.organise("/key", { device: organiser.device });
    const [game] = await league.start();
    await league.organise(`/teams/${game.teams[0]}/join`, { device: player.device });
    async function nextPush(browser, number) {
      const timer = setInterval(() => (server.jump(1), server.sendDuePushes()), 20);
      return browser.push(number).finally(() => clearInterval(timer));
    }

    await pass(8);
    await server.tidy();
    const reminder = await nextPush(player, 1);
    assert.match(reminder.title, /^Your league game is on Tuesday.* 7:00.PM EST$/);
    assert.equal(reminder.url, `?event=${league.id}`);
    await pass(1.1);
    assert.equal((await nextPush(organiser, 1)).title, "A league game has not been played");
    assert.deepEqual(
      (await league.open()).map(({ overdue }) => overdue),
      [true, undefined, undefined],
    );
    assert.equal(player.posts.length, 1);

    const moved = await league.organise(`/games/${game.id}/date`, {
      due: "2027-03-12T19:00:00-05:00",
    });
    assert.equal(moved.games[0].overdue, undefined);
    await pass(2);
    assert.match((await nextPush(player, 2)).title, /Friday/);
  });

  it("is kept through long gaps, until well after its last date", async () => {
    const league = await make({ schedule: { ...SCHEDULE, everyDays: 100 } });
    const [game] = await league.start();
    await pass(230);
    assert.equal((await league.seat(game, 0)).state.matchId, game.matchId);
    assert.equal((await league.get()).status, 200);
    await pass(15);
    assert.equal((await league.get()).status, 404);
  });

  it("takes a late team from the organiser alone, and dates its games from the next round", async () => {
    const league = await make();
    await league.start();
    await pass(10);
    assert.equal((await league.post("/teams", { name: "Late" })).problem.code, "entryClosed");
    const { team } = await league.organise("/teams", { name: "Late" });
    const dates = (await league.open())
      .filter(({ teams }) => teams.includes(team))
      .map(({ due }) => due.slice(5, 10));
    assert.deepEqual(dates.toSorted(), ["03-17", "03-18", "03-24", "03-25"]);
  });

  it("has a calendar for each team, in which names stay text, and its dates in the results", async () => {
    const league = await make({ teams: ["A, B; C\\", "Owls", "Seals"] });
    await league.start();
    const answer = await league.get("/calendar.ics?team=t1");
    assert.match(answer.headers.get("content-type"), /^text\/calendar/);
    const lines = (await answer.text()).replaceAll("\r\n ", "").split("\r\n");
    const own = (await league.open()).filter(({ teams }) => teams.includes("t1"));
    assert.deepEqual(
      lines.filter((line) => line.startsWith("DTSTART")),
      own.map(({ due }) => `DTSTART:${due.replaceAll(/[-:]|\.000/g, "")}`),
    );
    assert.equal(
      lines.filter((line) => line.startsWith("SUMMARY") && line.includes("A\\, B\\; C\\\\")).length,
      2,
    );
    assert.equal((await league.get("/calendar.ics?team=t9")).status, 404);
    const [row] = parseCsv(await (await league.get("/results.csv")).text(), {
      bom: true,
      columns: true,
    });
    assert.equal(row.Due, "2027-03-10T00:00:00.000Z");
  });

  it("is run again once, with its teams and players, from the next free date", async () => {
    const league = await make({ listed: true });
    await league.post("/teams/t2/join", { device: secret("ann"), player: "Ann" });
    await league.start();
    const [{ id, key }, twice] = [await league.organise("/again"), await league.organise("/again")];
    assert.deepEqual([twice.id, (await league.view()).next], [id, id]);
    assert.equal((await post(server.url, `/${id}/ticket`, { device: secret("ann") })).team, "t2");
    const next = await post(server.url, `/${id}/start`, {}, key);
    assert.deepEqual([next.teams.length, next.games[0].due], [4, "2027-03-30T23:00:00.000Z"]);
  });

  it("is on the club's page only if it asks, with its champion once it has one", async () => {
    const [cup] = [
      await makeEvent(server.url, { name: "Cup", teams: 2 }),
      await make({ name: "Private" }),
    ];
    await make({ name: "Tuesdays", listed: true });
    await cup.organise("/plan", { listed: true });
    const [final] = await cup.start();
    await cup.organise(`/games/${final.id}`, { winner: "t2" });
    const { events } = await server.json("api/events");
    assert.deepEqual(
      events.map(({ name, league, champion }) => [name, league, champion]),
      [
        ["Tuesdays", true, null],
        ["Cup", false, "Rink 2"],
      ],
    );
  });

  it("names what is wrong with a plan", async () => {
    for (const [plan, cause] of [
      [{ format: "knockout", schedule: SCHEDULE }, /round robin or pools/],
      [{ schedule: { ...SCHEDULE, start: "next Tuesday" } }, /ISO time/],
      [{ schedule: { ...SCHEDULE, start: "2207-03-09T19:00:00Z" } }, /within a year/],
      [{ schedule: { ...SCHEDULE, zone: "Ontario" } }, /time zone/],
      [{ format: "pools", advance: 3 }, /advance/],
      [{ format: "pools", pools: 17, advance: 4 }, /more than 64/],
    ])
      assert.match(
        (await post(server.url, "", { name: "League", format: "roundRobin", ...plan })).error,
        cause,
      );
  });
});
