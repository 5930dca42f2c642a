import { sql } from "kysely";
import type { Database } from "./database.ts";

/** The tables that can be scanned, with the column of each that holds its names. */
const NAMED_IN = { players: "name", events: "body", rinks: "body", lessons: "body" } as const;
const BATCH = 50;

/**
 * Yields all the rows that `after` gives, in order of `key`. It reads a few at a time, so that no throw waits
 * for the database meanwhile.
 */
export async function* inBatches<Key extends string, Row extends Record<Key, string>>(
  key: Key,
  after: (last: string, most: number) => Promise<Row[]>,
): AsyncGenerator<Row> {
  for (let last = ""; ;) {
    const rows = await after(last, BATCH);
    yield* rows;
    if (rows.length < BATCH) return;
    last = rows.at(-1)![key];
  }
}

/** Every row's id and text. */
export const scan = (
  database: Database,
  table: keyof typeof NAMED_IN,
): AsyncGenerator<{ id: string; text: string }> =>
  inBatches("id", (last, most) =>
    database.all((db) =>
      db
        .selectFrom(table)
        .select(["id", sql.ref<string>(NAMED_IN[table]).as("text")])
        .where("id", ">", last)
        .orderBy("id")
        .limit(most),
    ),
  );
