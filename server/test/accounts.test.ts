import assert from "node:assert/strict";
import { resetPassword } from "../command/reset-password.ts";
import { readConfig } from "../process/config.ts";
import { claim, PASSWORD, post, ratedMatch, standing } from "./support/accounts.ts";
import { onBothDatabases, usePostgres, useSqlite } from "./support/databases.ts";
import { useHoglines } from "./support/process.ts";
import { useServers } from "./support/rooms.ts";
import { onEverySite } from "./support/sites.ts";
import { until } from "./support/wait.ts";

const whoIs = async (server, token) =>
  (await (await server.get("api/player", { headers: { authorization: `Bearer ${token}` } })).json())
    .name;

const reset = ({ url }, name) => resetPassword(readConfig({ DATABASE_URL: url }), name);

onEverySite("accounts", (site) => {
  it("are claimed, signed in to elsewhere, signed out of, given a new password and deleted", async () => {
    const { database, here: first, there: server } = site;
    const { url } = first;
    const phone = await claim(first.url, "Zoë");
    for (const [name, status] of [
      [" ZOE\u0308 ", 409],
      ["Zo\u200bë", 409],
      ["Player 2", 400],
      ["Ordinateur", 400],
      ["equipe 1", 400],
      ["", 400],
    ]) {
      assert.equal((await claim(first.url, name)).status, status, name);
    }
    assert.match(
      (await post(first.url, "claim", { name: "Bob", password: "short" })).error,
      /8 to 200/,
    );
    await claim(first.url, "Bob");
    const hashes = (await database.query("select password from players")).map(
      ({ password }) => password,
    );
    assert.ok(hashes[0] !== hashes[1] && hashes.every((hash) => hash.startsWith("scrypt$32768$")));

    // What is done at one process holds at the other.
    const tablet = await post(url, "sign-in", { name: "zoë", password: PASSWORD });
    assert.deepEqual(
      [
        await whoIs(server, phone.token),
        await whoIs(server, tablet.token),
        await whoIs(server, `${phone.token}x`),
      ],
      ["Zoë", "Zoë", undefined],
    );
    const third = await post(url, "sign-in", { name: "Zoë", password: PASSWORD });
    const headers = { authorization: `Bearer ${third.token}` };
    assert.deepEqual(await (await server.get("api/account/sessions", { headers })).json(), {
      devices: 3,
    });
    await post(url, "sign-out", {}, phone.token);
    assert.deepEqual(
      [await whoIs(server, phone.token), await whoIs(server, tablet.token)],
      [undefined, "Zoë"],
    );

    await post(url, "sign-out-others", {}, tablet.token);
    assert.deepEqual(
      [await whoIs(server, third.token), await whoIs(server, tablet.token)],
      [undefined, "Zoë"],
    );

    const renewed = await post(url, "password", {
      name: "Zoë",
      password: PASSWORD,
      newPassword: "a new broom",
    });
    assert.deepEqual(
      [await whoIs(server, tablet.token), await whoIs(server, renewed.token)],
      [undefined, "Zoë"],
    );
    assert.equal((await post(url, "delete", { name: "Zoë", password: PASSWORD })).status, 401);
    assert.equal((await post(url, "delete", { name: "Zoë", password: "a new broom" })).status, 200);
    assert.deepEqual(
      [await whoIs(server, renewed.token), (await claim(url, "Zoë")).status],
      [undefined, 200],
    );
    assert.doesNotMatch(first.stderr + server.stderr, /in-turn|new broom|eyJ/);
  });
});

onBothDatabases("stored accounts", (databases) => {
  const start = useServers();
  let database;
  beforeEach(async () => (database = await databases.fresh()));

  it("keep their sign-ins through a restart, until the host resets the password", async () => {
    const first = await start({ DATABASE_URL: database.url });
    const { name, token } = await claim(first.url);
    await first.stop();
    const server = await start({ DATABASE_URL: database.url });
    assert.equal(await whoIs(server, token), name);

    const password = (await reset(database, name)).split(" ").at(-1);
    assert.deepEqual(
      [await whoIs(server, token), (await post(server.url, "sign-in", { name, password })).status],
      [undefined, 200],
    );
  });

  it("stand eight to a page, each at the rank that their own page gives", async () => {
    const { url, json, get } = await start({ DATABASE_URL: database.url });
    const rows = Array.from(
      { length: 19 },
      (_, n) => `('id${n}', 'P${n}', 'p${n}', '', ${1400 + 10 * (n % 7)}, 1, 1, 1)`,
    );
    await database.query(`insert into players values ${rows.join()}`);
    const pages = await Promise.all([1, 2, 3, 4].map((page) => json(`api/ladder?page=${page}`)));
    assert.deepEqual(
      pages.map(({ players, pages: count }) => [players.length, count]),
      [
        [8, 3],
        [8, 3],
        [3, 3],
        [0, 3],
      ],
    );
    const all = pages.flatMap(({ players }) => players);
    assert.deepEqual(
      all,
      all.toSorted((a, b) => b.rating - a.rating),
    );
    for (const player of all) assert.equal((await standing(url, player)).rank, player.rank);
    assert.equal((await get("api/ladder?page=0")).status, 400);
  });
});

describe("guessing at a password", () => {
  const start = useServers();
  const WRONG = `${PASSWORD}?`;

  it("slows the guesser, and not the owner", async () => {
    const server = await start({ TRUST_PROXY: "1" });
    const [ann, bob] = [await claim(server.url), await claim(server.url)];
    for (let guess = 0; guess < 10; guess++)
      assert.equal(
        (await post(server.url, "sign-in", { name: ann.name, password: WRONG })).status,
        401,
      );
    const signIn = async (password, from) =>
      (
        await server.get("api/account/sign-in", {
          method: "POST",
          headers: { "Content-Type": "application/json", ...(from && { "X-Forwarded-For": from }) },
          body: JSON.stringify({ name: ann.name, password }),
        })
      ).status;
    assert.deepEqual(
      [await signIn(WRONG), await signIn(PASSWORD, "192.0.2.7"), await signIn(PASSWORD)],
      [429, 200, 200],
    );

    const flood = Array.from({ length: 6 }, () => signIn(WRONG).catch(() => {}));
    await Promise.race(flood);
    const { known } = ann;
    assert.equal(
      (await post(server.url, "sign-in", { name: ann.name, password: PASSWORD, known })).status,
      200,
    );

    assert.equal((await post(server.url, "sign-in", { ...bob, password: PASSWORD })).status, 200);
  });
});

describe("resetting a password", () => {
  const start = useServers();

  it("says that there is no such database, or no such name", async () => {
    await assert.rejects(reset({ url: "file:/no/such.db" }, "Ann"), /no database at/);
    const database = await useSqlite().fresh();
    await start({ DATABASE_URL: database.url });
    await assert.rejects(reset(database, "Nobody"), /Nobody has the name/);
  });
});

describe("a match, on PostgreSQL", () => {
  const [databases, start] = [usePostgres(), useServers()];
  const spawn = useHoglines({ TIME_SCALE: "1000" });

  it("is rated exactly once, by two that start together, when the server is killed between the result and the rating", async () => {
    const database = await databases.fresh();
    const env = { DATABASE_URL: database.url };
    const first = await spawn(env);
    const { ann, bob, one, matchId } = await ratedMatch(first.url);
    // With this table away, the result can be stored and the rating cannot.
    await database.query("alter table gains rename to away");
    one.room.send("concede", { matchId, team: 1 });
    await until(() => one.state.phase === "over" && /database failed/.test(first.stderr));
    await first.stop("SIGKILL");
    assert.deepEqual(await database.query("select rating from players"), [
      { rating: 1500 },
      { rating: 1500 },
    ]);
    await database.query("alter table away rename to gains");

    const servers = await Promise.all([spawn(env), spawn(env)]);
    await until(async () => (await standing(servers[0].url, bob)).wins > 0);
    await Promise.all(servers.map((server) => server.stop("SIGTERM")));
    const { url, json } = await start(env);
    assert.deepEqual(await json("api/ladder?page=1"), {
      players: [
        { name: bob.name, rating: 1516, wins: 1, losses: 0, rank: 1 },
        { name: ann.name, rating: 1484, wins: 0, losses: 1, rank: 2 },
      ],
      pages: 1,
      week: [{ name: bob.name, gain: 16 }],
    });
    const { rank, matches } = await standing(url, ann);
    assert.deepEqual(
      [rank, matches.length, matches[0].matchId, matches[0].opponent, matches[0].change],
      [2, 1, matchId, bob.name, -16],
    );
  });
});
