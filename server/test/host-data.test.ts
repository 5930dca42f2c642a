/** No command harms a host's data by surprise. */
import assert from "node:assert/strict";
import { spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import {
  chmodSync,
  existsSync,
  mkdirSync,
  readdirSync,
  readFileSync,
  rmSync,
  statSync,
  writeFileSync,
} from "node:fs";
import { dirname, join } from "node:path";
import { fileURLToPath } from "node:url";
import { scratchDatabase } from "../../loadtest/scratch-database.ts";
import { DAY } from "../../shared/clock.ts";
import { skip } from "../../shared/test/support/skip.ts";
import { settingsForDevelopment } from "../process/config.ts";
import { MIGRATIONS } from "../store/migrations.ts";
import { onBothDatabases, sqliteAt, usePostgres, useSqlite } from "./support/databases.ts";
import { makeEvent } from "./support/events.ts";
import { AWAY, freshCode, join as joinRoom } from "./support/players.ts";
import { BIN, refusalToStart, useHoglines } from "./support/process.ts";
import { tempFolder } from "./support/programs.ts";
import { releasedSqlite } from "./support/released.ts";
import { refusalOf, useServers } from "./support/rooms.ts";
import { until } from "./support/wait.ts";

const ROOT = fileURLToPath(new URL("../..", import.meta.url));
const TSX = ["--import", import.meta.resolve("tsx")];
const pathOf = ({ url }) => url.slice("file:".length);
const count = async (database, table) => (await database.query(`select * from ${table}`)).length;

/** Starts a server, and waits until it has deleted what it means to. An empty room of long ago shows that. */
async function tidiedBy(start, database, env) {
  await database.query(
    `insert into matches (id, code, round, header, stage, touched_at) values ('stale', 'STALE', 1, '', 'opened', 1)`,
  );
  const server = await start({ DATABASE_URL: database.url, ...env });
  await until(() => /Deleted expired/.test(server.stderr));
  await server.stop();
  return server;
}

const modesBeside = (path) =>
  new Set(
    readdirSync(dirname(path)).map((name) => statSync(join(dirname(path), name)).mode & 0o777),
  );

onBothDatabases("the keeping time", (databases) => {
  const start = useServers();

  it("is stored with the data, so that only giving a shorter one shortens it", async () => {
    const database = await databases.fresh();
    const first = await start({ DATABASE_URL: database.url, KEEP_DAYS: "3650" });
    await (await joinRoom(first.url, { code: freshCode(), seat: "both" })).play(AWAY);
    await makeEvent(first.url);
    await first.stop();
    for (const table of ["matches", "events"])
      await database.query(`update ${table} set touched_at = ${Date.now() - 400 * DAY}`);
    const kept = async () => [await count(database, "matches"), await count(database, "events")];

    await tidiedBy(start, database);
    assert.deepEqual(await database.query("select value from settings"), [{ value: "3650" }]);
    assert.deepEqual(await kept(), [1, 1]);
    await tidiedBy(start, database, { KEEP_DAYS: "365" });
    assert.deepEqual(await kept(), [0, 0]);
  });
});

describe("an SQLite file", () => {
  const [start, spawnServer] = [useServers(), useHoglines()];

  it("has a keeping time that starts at 90 days, is told at each start, and is not changed by one that fails", async () => {
    const { url, query } = await useSqlite().fresh();
    const server = await spawnServer({ DATABASE_URL: url });
    assert.match(server.stdout, /for 90 days/);
    assert.match(
      await refusalToStart({
        DATABASE_URL: url,
        PORT: server.port,
        KEEP_DAYS: "1",
        LOG_LEVEL: "error",
      }),
      /in use/,
    );
    assert.deepEqual(await query("select value from settings"), [{ value: "90" }]);
    await server.stop();
    await query("update settings set value = '3650'");
    assert.match((await spawnServer({ DATABASE_URL: url })).stdout, /for 3650 days/);
  });

  it("is for its owner alone, and so is all that lies beside it", async function () {
    if (process.platform === "win32") skip(this, "Windows has no file modes");
    const [fresh, old] = [await useSqlite().fresh(), releasedSqlite("tables-7")];
    chmodSync(pathOf(old), 0o644);
    for (const database of [fresh, old]) {
      const server = await start({ DATABASE_URL: database.url });
      assert.ok(existsSync(`${pathOf(database)}-wal`));
      assert.deepEqual(modesBeside(pathOf(database)), new Set([0o600]));
      await server.stop();
    }
  });

  it("is copied before it is upgraded, and then loses no played match until it is given a keeping time", async () => {
    const database = releasedSqlite("tables-7");
    const [actions, played] = [
      await count(database, "actions"),
      await count(database, "matches where stage = 'played'"),
    ];
    await database.query("update matches set touched_at = 1; update events set touched_at = 1");
    assert.match((await tidiedBy(spawnServer, database)).stdout, /until KEEP_DAYS is given/);
    assert.deepEqual(
      [await count(database, "matches where stage = 'played'"), await count(database, "events")],
      [played, 2],
    );

    const copy = sqliteAt(`${pathOf(database)}.tables-7.bak`);
    assert.deepEqual(
      [await copy.query("select version from schema_version"), await count(copy, "actions")],
      [[{ version: 7 }], actions],
    );
    assert.deepEqual(await database.query("select version from schema_version"), [
      { version: MIGRATIONS.length },
    ]);
  });

  it("is not upgraded if it cannot be copied, or by reset-password", async () => {
    const database = releasedSqlite("tables-7");
    const reset = spawnSync(process.execPath, [
      BIN,
      "reset-password",
      "Ann",
      "--database-url",
      database.url,
    ]);
    assert.match(String(reset.stderr), /not one of this version/);
    mkdirSync(`${pathOf(database)}.tables-7.bak`);
    assert.match(await refusalOf({ DATABASE_URL: database.url }), /could not first be copied/);
    assert.deepEqual(await database.query("select version from schema_version"), [{ version: 7 }]);
  });
});

describe("a command that is run in a host's shell", () => {
  let live, env;
  beforeEach(() => {
    live = join(tempFolder(), "live.db");
    env = {
      ...process.env,
      DATABASE_URL: `file:${live}`,
      REDIS_URL: "redis://127.0.0.1:1",
      KEEP_DAYS: "1",
      HOST: "127.0.0.1",
      PORT: "0",
    };
  });
  const run = (script, ...args) =>
    spawnSync(process.execPath, [...TSX, join(ROOT, script), ...args], {
      env,
      encoding: "utf8",
      cwd: dirname(live),
    });

  const mine = (...args) => run("server/training/puzzles/main.ts", "mine", "--count", "1", ...args);

  it("serves only the page's sources for development, from a database of its own", async () => {
    const planted = join(ROOT, `planted-${process.pid}.db-wal`);
    writeFileSync(planted, "the signing key");
    const child = spawn(
      process.execPath,
      [...TSX, join(ROOT, "server/dev.ts"), "--database-url", "memory"],
      { env, cwd: ROOT },
    );
    try {
      let said = "";
      for (const stream of [child.stdout, child.stderr])
        stream.on("data", (chunk) => (said += chunk));
      const [url] = await until(() => /http:\S+/.exec(said), "the server to start", 50_000);
      const statusOf = async (path) => (await fetch(url + path)).status;
      for (const path of ["", "shell/main.ts", `@fs${ROOT}shared/weights.ts`])
        assert.equal(await statusOf(path), 200, path);
      for (const file of [
        planted,
        `${planted}?raw`,
        `${planted}?import&raw`,
        `${ROOT}server/dev.ts`,
        `${ROOT}README.md`,
      ])
        assert.equal(await statusOf(`@fs${file}`), 403, file);
      assert.equal(await statusOf("__open-in-editor"), 404);
    } finally {
      rmSync(planted);
      child.kill("SIGKILL");
      await once(child, "close");
    }
    assert.deepEqual(settingsForDevelopment(env), {
      HOST: "127.0.0.1",
      PORT: "0",
      DATABASE_URL: "file:hogline-dev.db",
    });
  });

  it("mines puzzles into a new file, and replaces none", () => {
    const shipped = join(ROOT, "shared/puzzles/mined.json");
    const before = readFileSync(shipped, "utf8");
    assert.equal(mine().status, 0);
    assert.equal(
      JSON.parse(readFileSync(join(dirname(live), "new-puzzles.json"), "utf8")).length,
      1,
    );
    assert.match(mine().stderr, /is there already/);
    assert.equal(readFileSync(shipped, "utf8"), before);
  });

  describe("with PostgreSQL", () => {
    const databases = usePostgres();
    it("lets bots fill only a database that has no tables", async () => {
      const { url, query } = await databases.fresh();
      assert.equal(await scratchDatabase(url), url);
      await query("create table members (name text)");
      await assert.rejects(scratchDatabase(url), /in use/);
      await assert.rejects(scratchDatabase("file:hogline.db"), /empty PostgreSQL/);
    });
  });
});
