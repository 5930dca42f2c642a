import type { Kysely } from "kysely";
import type { Kind } from "../../shared/protocol/club.ts";
import type { Tables } from "./tables.ts";

/** A subquery of the banned ids of one kind, for a list's query to leave out. */
export const bannedIds = (db: Kysely<Tables>, kind: Kind) =>
  db.selectFrom("bans").select("bans.id").where("kind", "=", kind);
