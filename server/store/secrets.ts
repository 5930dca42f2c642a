import type { Database } from "./database.ts";

/** The secret of this name. The first process to ask has its `fresh` one kept. */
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
