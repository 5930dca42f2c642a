import type { Database } from "./database.ts";
import type { Tables } from "./tables.ts";

/** What devices have left for other browsers to collect. */
export class ParcelStore {
  constructor(private readonly database: Database) {}

  async leave(parcel: Tables["parcels"]): Promise<void> {
    await this.database.all((db) => db.insertInto("parcels").values(parcel));
  }

  /** Only one asker ever gets it: the one whose deletion counts. */
  async take(hash: string): Promise<string | undefined> {
    const row = await this.database.first((db) =>
      db
        .selectFrom("parcels")
        .select("body")
        .where("code_hash", "=", hash)
        .where("expires_at", ">", Date.now()),
    );
    const counts =
      row &&
      (await this.database.first((db) => db.deleteFrom("parcels").where("code_hash", "=", hash)));
    return counts?.numDeletedRows === 1n ? row!.body : undefined;
  }
}
