import { sql } from "kysely";
import type { Database } from "./database.ts";

/** The tables that can be scanned, with the column of each that holds its names. */
const NAMED_IN = { players: "name", events: "body", rinks: "body", lessons: "body" } as const;
const BATCH = 50;

/** Every row's id and text. It reads a few at a time, so that no throw waits for the database meanwhile. */
export async function* scan(
  database: Database,
  table: keyof typeof NAMED_IN,
): AsyncGenerator<{ id: string; text: string }> {
  for (let after = ""; ;) {
    const rows = await database.all((db) =>
      db
        .selectFrom(table)
        .select(["id", sql.ref<string>(NAMED_IN[table]).as("text")])
        .where("id", ">", after)
        .orderBy("id")
        .limit(BATCH),
    );
    yield* rows;
    if (rows.length < BATCH) return;
    after = rows.at(-1)!.id;
  }
}
