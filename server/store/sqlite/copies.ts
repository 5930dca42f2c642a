/** Whole copies of an SQLite database, which may be in use. */
import { once } from "node:events";
import { open, rename, rm, stat, statfs, writeFile } from "node:fs/promises";
import { dirname } from "node:path";
import { Worker } from "node:worker_threads";
import { StartupError } from "../../process/config.ts";
import { OWNER_ONLY } from "./files.ts";
import { threadAt } from "./threads.ts";

/** The least disk space that a backup leaves free for the game, in bytes. */
const LEFT_FREE = 50e6;

async function sync(path: string, flags: string): Promise<void> {
  const handle = await open(path, flags);
  await handle.sync().finally(() => handle.close());
}

/** The bytes that the disk of `place` would have to spare, with a copy of the database on it. */
export async function spaceBesideCopy(
  path: string,
  place: string,
  leftFree = LEFT_FREE,
): Promise<number> {
  const [{ bavail, bsize }, file, log] = await Promise.all([
    statfs(place),
    stat(path),
    stat(`${path}-wal`).catch(() => ({ size: 0 })),
  ]);
  return bavail * bsize - file.size - log.size - leftFree;
}

/** Copies a database. The file `to` is private, and appears only once it is whole, checked and on the disk. */
export async function copyDatabase(from: string, to: string, leftFree = LEFT_FREE): Promise<void> {
  if ((await spaceBesideCopy(from, dirname(to), leftFree)) < 0)
    throw new Error("the disk has too little space.");
  const partial = `${to}.part${process.pid}`;
  try {
    await writeFile(partial, "", { mode: OWNER_ONLY });
    await once(
      new Worker(threadAt("sqlite-copy-thread"), { workerData: { from, to: partial } }),
      "exit",
    );
    await sync(partial, "r+");
    await rename(partial, to);
    // Windows cannot sync a folder.
    await sync(dirname(to), "r").catch(() => {});
  } finally {
    await rm(partial, { force: true }).catch(() => {});
  }
}

/** Copies the database beside itself, before its tables of that `version` are migrated. Returns the copy's path. */
export async function copyBeforeUpgrade(path: string, version: number): Promise<string> {
  const copy = `${path}.tables-${version}.bak`;
  await copyDatabase(path, copy, 0).catch(({ message }: Error) => {
    throw new StartupError(
      `The database was not upgraded, because it could not first be copied to ${JSON.stringify(copy)}: ${message}`,
    );
  });
  return copy;
}
