import assert from "node:assert/strict";
import { useSqlite } from "./support/databases.ts";
import { makeEvent } from "./support/events.ts";
import { secret } from "./support/players.ts";
import { useServer } from "./support/rooms.ts";
import { until } from "./support/wait.ts";

const codeOf = async (answer) => (await answer).problem?.code;

const rosters = async (event) =>
  (await event.view()).teams.map(({ players }) => players.map(({ name }) => name));

describe("an event's secrets", () => {
  const server = useServer(async () => ({ DATABASE_URL: (await useSqlite().fresh()).url }));
  const make = (plan) => makeEvent(server.url, { teams: 2, ...plan });
  const sits = async ({ code }, options) =>
    (await server.join({ code, ...options })).me.seat !== "watch";

  it("put whoever can act for a team on its roster, however they came", async () => {
    const event = await make();
    const nameless = await event.post("/teams/t1/join", {});
    assert.deepEqual(await event.post("/teams/t1/join", {}, nameless.pass), nameless);
    assert.deepEqual(await rosters(event), [[""], []]);
    const [game] = await event.start();
    assert.ok(await sits(game, { pass: nameless.pass }));
    assert.ok(await sits(game, { pass: event.passes.t2, device: secret("cy"), name: "Cy" }));
    for (const name of ["Bot", "Another"])
      assert.ok(await sits(game, { pass: nameless.link, name }));
    assert.deepEqual(await rosters(event), [["", "Bot"], ["Cy"]]);
  });

  it("end at once for a player who is taken off, who cannot concede or come back by any link that they knew", async () => {
    const event = await make();
    const [ann, eve] = [
      await event.post("/teams/t1/join", { device: secret("ann") }),
      await event.post("/teams/t1/join", { device: secret("eve") }),
    ];
    const [game] = await event.start();
    const seated = await server.join({ code: game.code, device: secret("eve"), pass: eve.pass });
    const team = Number(seated.me.seat.at(-1));
    await event.organise(`/players/${eve.player}`, { team: null });
    assert.equal(
      (await seated.refusalOf("concede", { matchId: game.matchId, team })).problem.code,
      "notOnTeam",
    );
    await until(() => seated.me.seat === "watch");
    for (const pass of [eve.pass, eve.link, ann.link, event.passes.t1]) {
      assert.ok(!(await sits(game, { pass, device: secret("disguise") })));
      assert.equal(await codeOf(event.post("/teams/t1/join", {}, pass)), "oldLink");
    }
    assert.ok(await sits(game, { pass: ann.pass }));
  });

  it("leave someone who has hopped from team to team no way into those that they left", async () => {
    const event = await make();
    const device = secret("hopper");
    const first = await event.post("/teams/t1/join", { device });
    await event.post("/teams/t2/join", { device });
    await event.start();
    for (const known of [first.link, first.pass])
      assert.equal(
        (await event.post("/teams/t1/join", { device: secret("disguise") }, known)).status,
        403,
      );
  });

  it("include a team's link, which can be renewed while its players keep their places", async () => {
    const event = await make();
    const ann = await event.post("/teams/t1/join", { device: secret("ann") });
    const [game] = await event.start();
    const { link } = await event.organise("/teams/t1/renew");
    assert.equal(await codeOf(event.post("/teams/t1/join", {}, event.passes.t1)), "oldLink");
    assert.equal((await event.post("/teams/t1/join", {}, link)).status, 200);
    assert.ok(await sits(game, { pass: ann.pass }));
    const again = await event.post("/ticket", { device: secret("ann") });
    assert.equal((await event.post("/teams/t1/join", {}, again.link)).status, 200);
  });

  it("include the organiser's key, whose holders are listed, and which can be replaced though an answer is lost", async () => {
    const event = await make();
    await event.organise("/key", { device: secret("cy"), player: "Cy" });
    const own = { device: secret("ann"), player: "Ann" };
    assert.deepEqual((await event.organise("/key", own)).organisers, [
      { name: "Cy", own: false },
      { name: "Ann", own: true },
    ]);
    assert.doesNotMatch(JSON.stringify(await event.view()), /Cy|organisers/);

    const key = "0123456789abcdef".repeat(2);
    for (let tries = 0; tries < 2; tries++)
      assert.deepEqual((await event.organise("/key/renew", { key, ...own })).organisers, [
        { name: "Ann", own: true },
      ]);
    assert.deepEqual(
      [
        (await event.post("/pause", {}, event.key)).status,
        (await event.post("/pause", {}, key)).status,
      ],
      [401, 200],
    );
  });

  it("are all that admits anyone once the organiser has cleared out junk, which closes entry", async () => {
    const event = await make();
    const ann = await event.post("/teams/t1/join", { player: "Ann" });
    const junk = [];
    for (let count = 0; count < 62; count++)
      junk.push(await event.post("/teams", { name: `Junk ${count}` }));
    await event.post("/teams/t2/join", { player: "Junk" });
    assert.equal(await codeOf(event.post("/teams", { name: "Real" })), "tooManyTeams");

    assert.equal((await event.organise("/clear", { from: junk[0].team })).closed, true);
    assert.deepEqual(await rosters(event), [["Ann"], []]);
    for (const [path, body] of [
      ["/teams", { name: "Junk" }],
      ["/teams/t1/join", {}],
    ])
      assert.equal(await codeOf(event.post(path, body)), "entryShut");
    assert.equal((await event.post("/teams/t1/join", {}, ann.link)).status, 200);
    await event.organise("/teams", { name: "Real" });
    await event.organise("/entry", { closed: false });
    assert.equal((await event.post("/teams", { name: "Late" })).status, 200);
  });
});
