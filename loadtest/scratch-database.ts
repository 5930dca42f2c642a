import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { Client } from "pg";

const ANY_TABLE = `select 1 from information_schema.tables
  where table_schema not in ('pg_catalog', 'information_schema') limit 1`;

const folders: string[] = [];
process.on("exit", () => {
  for (const folder of folders) rmSync(folder, { recursive: true, force: true, maxRetries: 5 });
});

/**
 * The address of a database for bots to fill: a temporary SQLite file, or the PostgreSQL database that is
 * `given`. That is refused, before anything is written, if it has any table.
 */
export async function scratchDatabase(given?: string): Promise<string> {
  if (given === undefined) {
    const folder = mkdtempSync(join(tmpdir(), "hogline-scratch-"));
    folders.push(folder);
    return `file:${join(folder, "scratch.db")}`;
  }
  if (!/^postgres(ql)?:\/\//.test(given))
    throw new Error("--url is the address of an empty PostgreSQL database.");
  const client = new Client(given);
  await client.connect();
  const { rowCount } = await client.query(ANY_TABLE).finally(() => client.end());
  if (rowCount) throw new Error("That database is in use. Give an empty one.");
  return given;
}
