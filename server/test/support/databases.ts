import { execFileSync, spawn } from "node:child_process";
import { chmodSync, chownSync, existsSync, readdirSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import Sqlite from "libsql";
import { Client } from "pg";
import { freePort, need, tempFolder } from "./programs.ts";
import { until } from "./wait.ts";

/**
 * Both kinds of database behind one face. `fresh` makes an empty one, with a `url`, a way to `query`
 * it, and `fail`, which makes it refuse writes and returns a function that mends it.
 */
export const useSqlite = () => ({ fresh: async () => sqliteAt(join(tempFolder(), "test.db")) });

export const sqliteAt = (path) => ({
  url: `file:${path}`,
  async query(sql) {
    const file = new Sqlite(path, { timeout: 5000 });
    const rows = sql.startsWith("select") ? file.prepare(sql).all() : void file.exec(sql);
    file.close();
    return rows;
  },
  fail() {
    const file = new Sqlite(path, { timeout: 5000 });
    file.exec("begin immediate");
    return () => (file.exec("rollback"), file.close());
  },
});

const DEBIAN = "/usr/lib/postgresql";
const folders = existsSync(DEBIAN) ? readdirSync(DEBIAN).map((v) => join(DEBIAN, v, "bin")) : [];
/** PostgreSQL will not run as root. */
const NOBODY = process.getuid?.() === 0 ? { uid: 65534, gid: 65534 } : {};

async function queryAt(url, sql) {
  const client = new Client(url).on("error", () => {});
  await client.connect();
  return (await client.query(sql).finally(() => client.end())).rows;
}

/** Starts a PostgreSQL server on loopback, which ends with this process. */
async function startPostgres(bin) {
  const [data, port] = [tempFolder(), await freePort()];
  const run = (program, ...args) =>
    execFileSync(join(bin, program), ["-D", data, ...args], {
      ...NOBODY,
      cwd: data,
      stdio: "ignore",
    });
  const options = `-h 127.0.0.1 -p ${port} -k '' -F -c autovacuum=off`;
  let [up, count] = [false, 0];
  const start = () => void (up ||= (run("pg_ctl", "-w", "-o", options, "start"), true));
  const stop = () => void (up &&= (run("pg_ctl", "-m", "immediate", "stop"), false));
  const urlOf = (name) => `postgres://hogline:sesame@127.0.0.1:${port}/${name}`;
  const query = (name, sql) => queryAt(urlOf(name), sql);

  if (NOBODY.uid) chownSync(data, NOBODY.uid, NOBODY.gid);
  run("initdb", "-U", "hogline", "-A", "trust", "-E", "UTF8", "--no-locale", "--no-sync");
  // Ahead of the removal of its folder.
  process.prependListener("exit", stop);
  process.once("SIGINT", () => process.exit(130));

  return {
    async fresh() {
      start();
      const name = `test${++count}`;
      await query("postgres", `create database ${name}`);
      // Otherwise the start after a failure would first make every earlier database again.
      await query("postgres", "checkpoint");
      return { url: urlOf(name), query: (sql) => query(name, sql), fail: () => (stop(), start) };
    },
  };
}

let postgres;

/** The suites that run in one process share one PostgreSQL server, which the first of them starts. */
export function usePostgres() {
  before(async function () {
    const bin = dirname(need(this, "pg_ctl", folders));
    postgres ??= await startPostgres(bin);
  });
  return { fresh: () => postgres.fresh() };
}

/** PostgreSQL behind PgBouncer, which has its defaults but for pooling by transaction. */
export function usePgBouncer() {
  const databases = usePostgres();
  const running = [];
  let program;
  before(function () {
    program = need(this, "pgbouncer", ["/usr/sbin"]);
  });
  after(() => running.splice(0).forEach((child) => child.kill("SIGKILL")));

  return {
    async fresh() {
      const database = await databases.fresh();
      const [address, folder, port] = [new URL(database.url), tempFolder(), await freePort()];
      chmodSync(folder, 0o755);
      writeFileSync(join(folder, "users"), '"hogline" "sesame"');
      const settings = `[databases]
        * = host=127.0.0.1 port=${address.port}
        [pgbouncer]
        listen_addr = 127.0.0.1
        listen_port = ${port}
        unix_socket_dir =
        auth_file = ${join(folder, "users")}
        pool_mode = transaction
        server_login_retry = 0`;
      writeFileSync(join(folder, "ini"), settings.replaceAll(/^ +/gm, ""));
      const child = running.at(running.push(spawn(program, [join(folder, "ini")], NOBODY)) - 1);
      let said = "";
      child.stderr.on("data", (chunk) => (said += chunk));
      await until(() => /process up/.test(said), "PgBouncer to start");
      address.port = port;
      const url = address.href;
      function fail() {
        const mend = database.fail();
        // PgBouncer itself takes a moment to find the server again.
        return () => (mend(), until(() => queryAt(url, "select 1").catch(() => false)));
      }
      return { ...database, url, fail };
    },
  };
}

/** Declares `suite` once for each kind of database. */
export function onBothDatabases(title, suite) {
  describe(`${title}, on SQLite`, () => suite(useSqlite()));
  describe(`${title}, on PostgreSQL`, () => suite(usePostgres()));
}
