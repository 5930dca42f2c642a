/** `hogline backup` and `hogline restore`. Each returns what to print. */
import { existsSync } from "node:fs";
import { chown, rename, rm, stat } from "node:fs/promises";
import { dirname, resolve } from "node:path";
import Sqlite from "libsql";
import { type Config, StartupError } from "../process/config.ts";
import { MIGRATIONS } from "../store/migrations.ts";
import { copyDatabase } from "../store/sqlite/copies.ts";

const quoted = JSON.stringify;

function fileOf({ database: { kind, target } }: Config): string {
  if (kind === "file") return target;
  throw new StartupError(
    kind === "postgres"
      ? "This is for SQLite. For PostgreSQL, use pg_dump and psql."
      : "A database in memory has no file.",
  );
}

export async function backup(config: Config, file: string): Promise<string> {
  const [path, copy] = [fileOf(config), resolve(file)];
  if (!existsSync(path)) throw new StartupError(`There is no database at ${quoted(path)}.`);
  if (existsSync(copy))
    throw new StartupError(`${quoted(copy)} is there already. Choose a new file.`);
  if (!existsSync(dirname(copy)))
    throw new StartupError(`There is no folder ${quoted(dirname(copy))}.`);
  await copyDatabase(path, copy).catch(({ message }: Error) => {
    throw new StartupError(`No backup was made: ${message}`);
  });
  return `Backed up ${path} to ${copy}`;
}

function valueIn(path: string, query: string): unknown {
  const file = new Sqlite(path);
  try {
    return (file.prepare(query).raw().get() as unknown[])[0];
  } finally {
    file.close();
  }
}

/** Throws unless the backup is whole and comes from a Hogline no newer than this one. */
function checkBackup(path: string): void {
  if (valueIn(path, "pragma integrity_check(1)") !== "ok") throw new Error("it is damaged.");
  if (!valueIn(path, "select count(*) from sqlite_master where name = 'schema_version'"))
    throw new Error("it is not a Hogline database.");
  if (Number(valueIn(path, "select version from schema_version")) > MIGRATIONS.length)
    throw new Error("it is from a newer version of Hogline.");
}

/** A server holds a shared lock on the file for as long as it runs. A file that is no database has none. */
function checkUnused(path: string): void {
  const file = new Sqlite(path, { timeout: 0 });
  try {
    file.exec("pragma locking_mode = exclusive; begin exclusive; commit");
  } catch (error) {
    if (/locked/.test((error as Error).message))
      throw new StartupError(`A server is running on ${quoted(path)}. Stop it first.`);
  } finally {
    file.close();
  }
}

export async function restore(config: Config, file: string): Promise<string> {
  const [path, source] = [fileOf(config), resolve(file)];
  if (!existsSync(source)) throw new StartupError(`There is no backup at ${quoted(source)}.`);
  const replacing = existsSync(path);
  if (replacing) checkUnused(path);
  else if (existsSync(`${path}-shm`))
    throw new StartupError(
      `A server may still have the deleted database open. Stop it, delete ${quoted(`${path}-shm`)}, and try again.`,
    );
  const incoming = `${path}.restoring`;
  try {
    checkBackup(source);
    await copyDatabase(source, incoming, 0);
    // Root may be restoring for the user that the server runs as.
    const { uid, gid } = await stat(replacing ? path : dirname(path));
    if (process.getuid?.() === 0) await chown(incoming, uid, gid);
    if (replacing) checkUnused(path);
  } catch (error) {
    await rm(incoming, { force: true });
    throw new StartupError(
      `Nothing was restored from ${quoted(source)}: ${(error as Error).message}`,
    );
  }

  const kept = `${path}.replaced-${new Date().toISOString().replaceAll(":", "-")}`;
  await rm(`${path}-shm`, { force: true });
  for (const part of ["-wal", ""])
    if (existsSync(path + part)) await rename(path + part, kept + part);
  await rename(incoming, path);
  return `Restored ${path} from ${source}${replacing ? `\nWhat it replaced is kept as ${kept}` : ""}`;
}
