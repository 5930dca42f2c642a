import assert from "node:assert/strict";
import { onBothDatabases, usePostgres } from "./support/databases.ts";
import { concede, makeEvent, SHORT } from "./support/events.ts";
import { useHoglines } from "./support/process.ts";
import { useServers } from "./support/rooms.ts";
import { onEverySite } from "./support/sites.ts";
import { until, untilServed } from "./support/wait.ts";

onEverySite("an event that is never lost", (site) => {
  it("takes each entry and each result once, when they all come together", async () => {
    const doors = [site.here, site.there];
    const matches = () => site.database.query("select id from matches");
    const before = await matches();
    const event = await makeEvent(doors[0].url, { format: "schenkel", teams: 0 });
    const through = (at) => Object.assign(event, { url: doors[at % 2].url });
    const tickets = await Promise.all(
      Array.from({ length: 32 }, (_, at) =>
        through(at).post("/teams", { name: `Rink ${at >> 1}` }),
      ),
    );
    for (const { team, pass } of tickets) if (team) event.passes[team] = pass;
    assert.equal(Object.keys(event.passes).length, 16);
    await Promise.all([0, 1].map((at) => through(at).organise("/start")));

    const games = await event.open();
    const players = await Promise.all(games.map((game, at) => through(at).seat(game, 0)));
    players.forEach(concede);
    for (const game of games) await event.over(game);
    const { standings, games: all } = await event.view();
    assert.deepEqual(
      standings.map(({ wins, losses }) => `${wins}–${losses}`),
      [...Array(8).fill("1–0"), ...Array(8).fill("0–1")],
    );
    assert.equal(all.length, 16);
    assert.equal((await matches()).length - before.length, 16);
  });

  it("stops a match in one process with a result that is given through another", async () => {
    const { here: one, there: two } = site;
    const event = await makeEvent(one.url, { teams: 2 });
    const [game] = await event.start();
    const player = await event.seat(game, 0);
    event.url = two.url;
    await event.organise(`/games/${game.id}`, { winner: game.teams[1] });
    await until(() => player.state.finish === "awarded");
  });
});

onBothDatabases("an event through a restart", (databases) => {
  const startWith = useServers();
  let database;
  beforeEach(async () => (database = await databases.fresh()));
  const start = () => startWith({ DATABASE_URL: database.url });

  it("takes a result that was stored just before a kill, with nobody there to ask", async () => {
    const server = await start();
    const event = await makeEvent(server.url, { teams: 3 });
    const [game] = await event.start();
    await server.stop();
    const body = JSON.stringify({ type: "concede", team: 1 });
    await database.query(
      `insert into actions (match_id, seq, writer, body) values ('${game.matchId}', 0, 'killed', '${body}')`,
    );
    await database.query(`insert into endings values ('${game.matchId}', ${Date.now()})`);

    event.url = (await start()).url;
    assert.equal((await event.over(game)).winner, game.teams[1]);
    assert.equal((await event.view()).games.length, 2);
  });

  it("forfeits nobody for the time that a restart took", async () => {
    const first = await start();
    const event = await makeEvent(first.url, { teams: 2, settings: { ...SHORT, clock: 30 } });
    const [game] = await event.start();
    await event.organise(`/games/${game.id}/wait`, { waited: false });
    const early = await event.seat(game, 0);
    for (const left of [120, 60]) {
      first.jump();
      await until(() => early.state.event.forfeitIn < left);
    }
    await first.stop();

    event.url = (await start()).url;
    const back = await event.seat(game, 0);
    assert.ok((await until(() => back.state.event.forfeitIn)) > 120);
    assert.deepEqual([back.me.seat, back.state.phase], ["team1", "aiming"]);
  });
});

describe("an event on PostgreSQL", () => {
  const [databases, spawn, start] = [usePostgres(), useHoglines(), useServers()];

  it("goes on with a game between computers after a kill", async () => {
    const env = { DATABASE_URL: (await databases.fresh()).url };
    const server = await spawn({ ...env, TIME_SCALE: "20" });
    const teams = ["A", "B"].map((name) => ({ name, computer: "beginner" }));
    const event = await makeEvent(server.url, { teams });
    const [game] = await event.start();
    await untilServed(
      async () => (await server.json(`api/matches/${game.matchId}/outline`)).shot > 0,
    );
    await server.stop();

    event.url = (await start(env)).url;
    await until(async () => (await event.view()).phase === "over", "a winner", 45_000);
  });
});
