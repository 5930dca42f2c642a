import assert from "node:assert/strict";
import { claim, joinAs } from "./support/accounts.ts";
import { freshCode } from "./support/players.ts";
import { onEverySite } from "./support/sites.ts";
import { until } from "./support/wait.ts";

const request = (server, { token }, body) =>
  server.get("api/pairing", {
    method: "POST",
    headers: {
      authorization: `Bearer ${token}`,
      ...(body && { "content-type": "application/json" }),
    },
    body: JSON.stringify(body),
  });
const pairing = async (...args) => (await (await request(...args)).json()).code;

onEverySite("asking for a rated opponent", (site) => {
  let here, there;
  beforeEach(() => {
    ({ here, there } = site);
    return site.database.query("delete from places");
  });
  const accounts = (count) => Promise.all(Array.from({ length: count }, () => claim(here.url)));
  const places = () => site.database.query("select * from places");
  const pass = (seconds) =>
    site.database.query(`update places set held_until = held_until - ${1000 * seconds}`);

  it("puts six who ask at once, twice each, into three matches, and seats them as they come", async () => {
    assert.equal((await request(here, { token: "none" })).status, 401);
    const players = await accounts(7);
    const late = players.pop();
    const asked = await Promise.all(
      players.map((who) => Promise.all([pairing(here, who), pairing(there, who)])),
    );
    assert.ok(asked.every(([first, second]) => first === second));
    const codes = asked.map(([code]) => code);
    assert.deepEqual(
      codes.map((code) => codes.filter((each) => each === code).length),
      [2, 2, 2, 2, 2, 2],
    );

    const stranger = await joinAs(here.url, late, { code: codes[0] });
    const { problem } = await stranger.refusalOf("sit", { seat: "team2" });
    assert.equal(problem.code, "seatTaken");
    const seated = await Promise.all(
      players.map((who, index) =>
        joinAs([here, there][index % 2].url, who, { code: codes[index] }),
      ),
    );
    await until(() => seated.every(({ state, me }) => state.locked && me.seat !== "watch"));
    const { rated, listed, ends, rules } = seated[0].state.settings;
    assert.deepEqual([rated, listed, ends, rules], [true, true, 4, "world"]);

    await pass(60);
    assert.equal(await pairing(there, players[0]), codes[0], "someone who is playing is sent back");
    assert.ok(!codes.includes(await pairing(there, late)));
  });

  it("holds a place for 15 s and then while its owner is there, and pairs nobody who gave up", async () => {
    const [neverCame, left, stayed, last] = await accounts(4);
    const first = await pairing(here, neverCame);
    await pass(16);
    const second = await pairing(there, left);
    assert.notEqual(second, first);

    (await joinAs(here.url, left, { code: second })).drop();
    await until(async () => (await places()).length === 0);
    const third = await pairing(there, stayed);
    assert.notEqual(third, second);

    await joinAs(here.url, stayed, { code: third });
    await pass(60);
    here.jump(5, { calendar: false });
    await until(async () => Number((await places())[0].held_until) > Date.now());
    assert.equal(await pairing(there, last), third);
  });

  it("brings together two whose opponents never came, and leaves private rooms alone", async () => {
    const [host, ann, absent, bob] = await accounts(4);
    await joinAs(here.url, host, { code: freshCode(), seat: "team1", settings: { rated: true } });
    const code = await pairing(here, ann);
    await joinAs(here.url, ann, { code });
    assert.equal(await pairing(there, absent), code);
    const other = await pairing(there, bob);
    assert.equal(await pairing(there, bob, { moving: true }), other);

    await site.database.query(
      `delete from places where player_id = (select id from players where name = '${absent.name}')`,
    );
    assert.deepEqual(
      [
        await pairing(there, bob),
        await pairing(there, bob, { moving: true }),
        await pairing(here, ann, { moving: true }),
      ],
      [other, code, code],
    );
  });
});
