import type { Database } from "./database.ts";

/** The stored secret with this name. The `fresh` value of the first process to ask is the one kept. */
export async function keptSecret(database: Database, name: string, fresh: string): Promise<string> {
  await database.all((db) =>
    db
      .insertInto("secrets")
      .values({ name, value: fresh })
      .onConflict((on) => on.doNothing()),
  );
  const kept = await database.first((db) =>
    db.selectFrom("secrets").select("value").where("name", "=", name),
  );
  return kept!.value;
}
