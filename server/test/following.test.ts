import assert from "node:assert/strict";
import { ALLOWANCES } from "../process/limits.ts";
import { useSqlite } from "./support/databases.ts";
import { makeEvent } from "./support/events.ts";
import { freshCode, secret } from "./support/players.ts";
import { useServer } from "./support/rooms.ts";
import { until } from "./support/wait.ts";

const again = (event, path, { headers }) =>
  event.get(path, {
    headers: { "If-None-Match": headers.get("ETag"), "Cache-Control": "max-age=0" },
  });

const roster = ({ teams }) => [teams[2].size, ...teams[2].players.map(({ name }) => name)];

const theirs = ({ games }) => games.filter(({ teams }) => teams.includes("t3"));

describe("following an event", () => {
  let database;
  const server = useServer(async () => ({
    DATABASE_URL: (database = await useSqlite().fresh()).url,
  }));

  it("sends a phone its own games and those that its page lists, compressed", async () => {
    const event = await makeEvent(server.url, { format: "roundRobin", teams: 12 });
    const tickets = [];
    for (const player of ["Ann", "Bob", "Cy", "Di"])
      tickets.push(await event.post("/teams/t3/join", { player }));
    const part = async (name) =>
      (await event.get(`?part=${name}&player=${tickets[3].player}`)).json();
    assert.deepEqual(roster(await part("own")), [4, "Ann", "Bob", "Di"]);

    const open = await event.start();
    const [whole, own, watch, draw] = [
      await event.view(),
      await part("own"),
      await part("watch"),
      await part("draw"),
    ];
    assert.deepEqual(
      [roster(own), theirs(own), own.standings],
      [[4, "Di"], theirs(whole), whole.standings],
    );
    assert.ok(own.games.length <= theirs(whole).length + 2);
    assert.deepEqual([watch.games.filter(({ code }) => code), draw.games], [open, whole.games]);
    for (const path of ["", "?part=own"])
      assert.match((await event.get(path)).headers.get("Content-Encoding"), /gzip|br/);
    assert.match((await (await event.get("?part=all")).json()).error, /own, watch, draw/);
  });

  it("sends nothing for a change that changes nothing, or nothing that the page shows", async () => {
    const event = await makeEvent(server.url, { teams: 2 });
    const ann = { device: secret("ann"), player: "Ann" };
    await event.post("/teams/t1/join", ann);
    await event.start();
    await event.organise("/pause");
    const [whole, own] = [await event.get(), await event.get("?part=own&team=t2")];
    await event.post("/teams/t1/join", ann);
    await event.organise("/pause");
    await event.organise("/teams/t2", { name: "Rink 2" });
    assert.equal((await again(event, "", whole)).status, 304);
    await event.post("/teams/t1/join", { ...ann, player: "Annie" });
    assert.deepEqual(
      [
        (await again(event, "", whole)).status,
        (await again(event, "?part=own&team=t2", own)).status,
      ],
      [200, 304],
    );
  });

  it("shows what the server has after a restore, even at a version that the page has seen", async () => {
    const event = await makeEvent(server.url, { teams: 2 });
    await database.query(`create table backup as select * from events where id = '${event.id}'`);
    await event.organise("/teams/t1", { name: "Lost" });
    const lost = await event.get();
    await database.query(
      `update events set (version, body) = (select version, body from backup) where id = '${event.id}'`,
    );
    await until(async () => (await (await again(event, "", lost)).text()).includes("Rink 1"));
    const { version } = await event.organise("/teams/t1", { name: "Found" });
    assert.equal(version, (await lost.json()).version);
    assert.equal((await (await again(event, "", lost)).json()).teams[0].name, "Found");
  });

  it("costs nobody a join or a page, even when its own allowance is used up", async () => {
    const event = await makeEvent(server.url, { teams: 2 });
    server.shares.at("127.0.0.1").allowances.owe("following", 2 * ALLOWANCES.following.burst);
    assert.equal((await event.get()).status, 429);
    assert.equal((await event.post("/teams/t1/join")).status, 200);
    await server.join({ code: freshCode(), seat: "team1" });
  });
});
