/** The files of an SQLite database. They hold password hashes and keys, so they are for their owner alone. */
import { chmod, open, rename, rm, stat, writeFile } from "node:fs/promises";
import { dirname } from "node:path";
import { StartupError } from "../../process/config.ts";

const OWNER_ONLY = 0o600;

/** SQLite gives the `-wal` and `-shm` files the mode of this one. */
export const createIfMissing = (path: string): Promise<void> =>
  writeFile(path, "", { flag: "wx", mode: OWNER_ONLY }).catch((error: NodeJS.ErrnoException) => {
    if (error.code === "ENOENT") throw new Error("its folder does not exist.");
    if (error.code !== "EEXIST") throw error;
  });

/** For a database from an older version, or from a backup. A file of another user's stays as it is. */
export async function makePrivate(path: string): Promise<void> {
  for (const file of [path, `${path}-wal`, `${path}-shm`])
    await stat(file)
      .then(({ mode }) => chmod(file, mode & 0o700))
      .catch(() => {});
}

async function sync(path: string, flags: string): Promise<void> {
  const handle = await open(path, flags);
  await handle.sync().finally(() => handle.close());
}

/** Copies the database beside itself, before its tables of that `version` are migrated. Returns the copy's path. */
export async function copyBeforeUpgrade(path: string, version: number): Promise<string> {
  const copy = `${path}.tables-${version}.bak`;
  const partial = `${copy}.part`;
  const { default: Sqlite } = await import("libsql");
  const file = new Sqlite(path);
  try {
    await writeFile(partial, "", { mode: OWNER_ONLY });
    file.prepare("vacuum into ?").run([partial]);
    await sync(partial, "r+");
    await rename(partial, copy);
    // Windows cannot sync a folder.
    await sync(dirname(copy), "r").catch(() => {});
    return copy;
  } catch (error) {
    await rm(partial, { force: true }).catch(() => {});
    throw new StartupError(
      `The database was not upgraded, because it could not first be copied to ${JSON.stringify(copy)}: ${(error as Error).message}`,
    );
  } finally {
    file.close();
  }
}
