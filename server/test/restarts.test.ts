import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { copyFileSync, rmSync, writeFileSync } from "node:fs";
import { CLASSIC_ICE } from "../../shared/ice/conditions.ts";
import { simulate } from "../../shared/physics/slide.ts";
import { onBothDatabases, useSqlite } from "./support/databases.ts";
import { call, DRAW, freshCode, join, secret } from "./support/players.ts";
import { needSignals, refusalToStart, useHoglines } from "./support/process.ts";
import { freePort, need, tempFolder } from "./support/programs.ts";
import { refusalOf, useServers } from "./support/rooms.ts";
import { until } from "./support/wait.ts";

const picture = ({ state }) => ({ ...state.toJSON(), players: undefined, clock: undefined });
const health = async (server) => (await server.get("healthz")).status;
const stored = async (server, { state }) =>
  (await server.json(`api/matches/${state.matchId}`)).actions;
const solo = (server, code = freshCode()) =>
  join(server.url, { code, device: secret(code), seat: "both" });

/** What is done to a match, whose id is the `?`, and what the server then says of it. */
const DAMAGES = [
  [
    "update actions set packed = substr(packed, 1, 9) where match_id = ? and seq = 1",
    /damaged \(action 1 cannot be/,
  ],
  [
    "update actions set packed = (select packed from actions where match_id = ? and seq = 0) where match_id = ? and seq = 2",
    /damaged \(action 2 is against/,
  ],
  [
    "update actions set packed = null, body = '{' where match_id = ? and seq = 1",
    /damaged \(action 1 is not JSON/,
  ],
  ["delete from actions where match_id = ? and seq = 1", /damaged \(action 1 is missing/],
  [
    "update matches set header = replace(header, '\"version\":3', '\"version\":99') where id = ?",
    /newer version/,
  ],
];

onBothDatabases("a server that is stopped or fails", (databases) => {
  const [startWith, spawnWith] = [useServers(), useHoglines({ TIME_SCALE: "1000" })];
  let database;
  beforeEach(async () => (database = await databases.fresh()));
  const start = (env) => startWith({ DATABASE_URL: database.url, ...env });
  const rows = () =>
    Promise.all(["matches", "actions"].map((table) => database.query(`select * from ${table}`)));
  const spawn = (env) => spawnWith({ DATABASE_URL: database.url, ...env });

  it("opens the same match after kill -9, with everyone in their seats", async () => {
    const code = freshCode();
    const first = await spawn();
    const ann = await join(first.url, {
      code,
      device: secret("ann"),
      name: "李雷 🥌",
      seat: "both",
      settings: { ends: 3 },
    });
    await join(first.url, { code, device: secret("bob"), name: "Bob", seat: "team2" });
    await ann.play();
    await ann.throwAway(15);
    await ann.play(call("4"));
    await first.stop("SIGKILL");

    const back = await join((await start()).url, {
      code,
      device: secret("ann"),
      settings: { ends: 9 },
    });
    assert.deepEqual(picture(back), picture(ann));
    assert.deepEqual(
      [...back.state.players.values()].map(({ name, seat, connected }) => [name, seat, connected]),
      [
        ["Bob", "team2", false],
        ["李雷 🥌", "both", true],
      ],
    );
    await back.play();
  });

  it("exits cleanly on SIGTERM in mid-throw, and loses nothing", async function () {
    needSignals(this);
    const first = await spawn({ TIME_SCALE: "1" });
    const player = await solo(first);
    const closed = new Promise((resolve) => player.room.onLeave(resolve));
    player.release();
    await until(() => player.state.phase === "sliding");
    assert.deepEqual([await first.stop("SIGTERM"), await closed], [0, 4001]);
    assert.doesNotMatch(first.stderr, /"level":"error"/);

    const back = await join((await start()).url, { code: player.state.code });
    await until(() => back.state.shot === 1 && back.state.stones.length === 1);
    assert.deepEqual(
      [...back.state.players.values()].map(({ seat }) => seat),
      ["both", "watch"],
    );
  });

  it("never lets two processes both append to a match", async () => {
    const [one, two] = [await spawn(), await start()];
    const code = freshCode();
    const players = await Promise.all([solo(one, code), solo(two, code)]);
    assert.equal(players[0].state.matchId, players[1].state.matchId);
    for (const player of players) player.release();

    const loser = await until(() => players.find((player) => player.refusals.length > 0));
    const winner = players.find((player) => player !== loser);
    await until(() => winner.state.shot === 1 && !loser.room.connection.isOpen);
    assert.deepEqual([loser.refusals[0].reason, loser.state.lastShot], ["stale", undefined]);
    assert.equal((await stored(one, winner)).length, 2);
    assert.deepEqual(picture(await solo(loser === players[0] ? one : two, code)), picture(winner));
  });

  it("refuses a throw while the database is down, says so, and plays on afterwards", async () => {
    const server = await start();
    const player = await solo(server);
    await player.play();
    const mend = database.fail();
    try {
      const refusal = await player.refusalOf("throw", { shot: 1, ...DRAW });
      assert.deepEqual([refusal.reason, player.state.phase], ["unavailable", "aiming"]);
      assert.equal(await health(server), 503);
      await assert.rejects(solo(server), /cannot reach its saved matches/);
      const late = await join(server.url, { code: player.state.code, device: secret("late") });
      const { reason } = await late.refusalOf("sit", { seat: "team1" });
      assert.deepEqual([late.state.shot, reason, late.me.seat], [1, "unavailable", "watch"]);
    } finally {
      mend();
    }
    await until(async () => (await health(server)) === 200);
    await player.play();
    assert.equal((await database.query("select seq from actions")).length, 4);
  });

  it("lets a stone stop while the database is down, and stores where later", async () => {
    const server = await start({ TIME_SCALE: "4" });
    const player = await solo(server);
    player.release();
    await until(() => player.state.phase === "sliding");
    const mend = database.fail();
    await until(() => player.state.shot === 1).finally(mend);
    await until(async () => (await stored(server, player))?.length === 2);
  });

  it("keeps to its own room a record that is damaged, or from a newer version", async () => {
    const first = await start();
    const damaged = [];
    for (const [damage, cause] of DAMAGES) {
      const player = await solo(first);
      await player.throwAway(2);
      damaged.push({ ...player.state.toJSON(), damage, cause });
    }
    await first.stop();
    for (const { damage, matchId } of damaged)
      await database.query(damage.replaceAll("?", `'${matchId}'`));
    const before = await rows();

    const server = await start();
    for (const { code, matchId, cause } of damaged) {
      await assert.rejects(solo(server, code), cause);
      assert.match((await server.json(`api/matches/${matchId}`)).error, cause);
    }
    assert.deepEqual(await rows(), before);
    await (await solo(server)).play();
    assert.equal(await health(server), 200);
  });

  it("will not start on tables from a newer version", async () => {
    await (await start()).stop();
    await database.query("update schema_version set version = 99");
    assert.match(await refusalOf({ DATABASE_URL: database.url }), /newer version of Hogline/);
  });
});

describe("a server that is killed", () => {
  const [spawn, start] = [useHoglines(), useServers()];

  it("finishes a throw that was under way where it would have stopped", async () => {
    const env = { DATABASE_URL: (await useSqlite().fresh()).url };
    const first = await spawn(env);
    const player = await solo(first);
    player.release();
    await until(() => player.state.phase === "sliding");
    await first.stop("SIGKILL");

    const second = await start(env);
    const back = await solo(second, player.state.code);
    await until(() => back.state.shot === 1);
    const [{ x, y }] = simulate(CLASSIC_ICE, [], { team: 1, n: 1 }, DRAW).stones;
    assert.deepEqual([back.state.stones[0].x, back.state.stones[0].y], [x, y]);
    assert.deepEqual(
      (await stored(second, back)).map(({ type }) => type),
      ["throw", "rest"],
    );
  });
});

describe("a database that cannot be used", () => {
  const [spawn, start] = [useHoglines({ TIME_SCALE: "1000" }), useServers()];

  it("refuses throws once the disk is full, and takes them when there is space", async function () {
    const prlimit = need(this, "prlimit");
    const server = await spawn({ DATABASE_URL: (await useSqlite().fresh()).url });
    const limitFiles = (bytes) =>
      execFileSync(prlimit, [`--pid=${server.pid}`, `--fsize=${bytes}:`]);
    const player = await solo(server);
    await player.play();

    limitFiles(4096);
    assert.equal((await player.refusalOf("throw", { shot: 1, ...DRAW })).reason, "unavailable");
    assert.equal(await health(server), 503);
    limitFiles("unlimited");
    await player.play();
    await until(async () => (await health(server)) === 200);
    assert.equal((await stored(server, player)).length, 4);
  });

  it("is all in its one file after a clean stop, and is missed when that is deleted", async () => {
    const [here, there] = [`${tempFolder()}/a.db`, `${tempFolder()}/a.db`];
    const first = await spawn({ DATABASE_URL: `file:${here}` });
    const player = await solo(first);
    await player.play();
    await first.stop("SIGINT");
    copyFileSync(here, there);

    const second = await start({ DATABASE_URL: `file:${there}` });
    assert.equal((await stored(second, player)).length, 2);
    assert.ok(first.stdout.includes(here));
    rmSync(there);
    assert.equal(await health(second), 503);
  });

  it("is named in one line at the start, without its password", async () => {
    assert.match(await refusalOf({ DATABASE_URL: "file:/no/such/folder/a.db" }), /no\/such/);
    const letter = `${tempFolder()}/letter.txt`;
    writeFileSync(letter, "Dear skip, ".repeat(100));
    assert.match(await refusalOf({ DATABASE_URL: `file:${letter}` }), /not a database/);
    const line = await refusalToStart({
      DATABASE_URL: `postgres://a:sesame@127.0.0.1:${await freePort()}/a`,
    });
    assert.match(line, /PostgreSQL.*ECONNREFUSED/);
    assert.doesNotMatch(line, /sesame/);
  });
});
