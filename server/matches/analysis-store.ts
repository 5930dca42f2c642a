import { sql } from "kysely";
import type { Analysis } from "../../shared/protocol/api.ts";
import type { Database } from "../store/database.ts";
import { parseStored } from "../store/match-reader.ts";

export class AnalysisStore {
  constructor(private readonly database: Database) {}

  async find(id: string): Promise<Analysis | undefined> {
    const row = await this.database.first((db) =>
      db.selectFrom("analyses").select("body").where("match_id", "=", id),
    );
    // An analysis from version 1 has no `version` field.
    return (
      row && { version: 1, ...(parseStored(row.body, "its analysis") as Omit<Analysis, "version">) }
    );
  }

  /** Stores an analysis, unless the match already has one. */
  async save(id: string, analysis: Analysis): Promise<void> {
    const insert = sql`insert into analyses (match_id, body)
      select id, ${JSON.stringify(analysis)} from matches where id = ${id} on conflict do nothing`;
    await this.database.run((db) => insert.execute(db));
  }
}
