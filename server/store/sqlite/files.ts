/** The files of an SQLite database. They hold password hashes and keys, so they are for their owner alone. */
import { chmod, stat, writeFile } from "node:fs/promises";

export const OWNER_ONLY = 0o600;

/** SQLite gives the `-wal` and `-shm` files the mode of this one. */
export const createIfMissing = (path: string): Promise<void> =>
  writeFile(path, "", { flag: "wx", mode: OWNER_ONLY }).catch((error: NodeJS.ErrnoException) => {
    if (error.code === "ENOENT") throw new Error("its folder does not exist.");
    if (error.code !== "EEXIST") throw error;
  });

/** Makes an older version's or a backup's files private. A file that another user owns stays as it is. */
export async function makePrivate(path: string): Promise<void> {
  for (const file of [path, `${path}-wal`, `${path}-shm`])
    await stat(file)
      .then(({ mode }) => chmod(file, mode & 0o700))
      .catch(() => {});
}
