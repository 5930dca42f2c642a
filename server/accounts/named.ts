import type { Kysely, Selectable } from "kysely";
import { keyOf, literalKeyOf } from "../../shared/curling/names.ts";
import type { Tables } from "../store/tables.ts";

/** Version 0.2.0 let two accounts differ only in a quote or a dash. Each is found by its own spelling. */
export async function playerNamed(
  db: Kysely<Tables>,
  name: string,
): Promise<Selectable<Tables["players"]> | undefined> {
  const literal = literalKeyOf(name);
  const found = await db
    .selectFrom("players")
    .selectAll()
    .where("name_key", "in", [literal, keyOf(name)])
    .execute();
  return found.find(({ name_key }) => name_key === literal) ?? found[0];
}
