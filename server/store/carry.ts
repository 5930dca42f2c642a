import type { Database } from "./database.ts";
import type { Tables } from "./tables.ts";

/** The queries for what devices have left for other browsers, and for the copies that those have become. */
export class CarryStore {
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

  async addCopy(copy: Tables["copies"]): Promise<void> {
    await this.database.all((db) => db.insertInto("copies").values(copy));
  }

  copy(device: string): Promise<Tables["copies"] | undefined> {
    return this.database.first((db) =>
      db.selectFrom("copies").selectAll().where("device", "=", device),
    );
  }

  async countCopies(original: string): Promise<number> {
    const row = await this.database.first((db) =>
      db
        .selectFrom("copies")
        .select(({ fn }) => fn.countAll().as("count"))
        .where("original", "=", original),
    );
    return Number(row!.count);
  }

  endCopies(original: string): Promise<void> {
    return this.database.transaction(async (tx) => {
      for (const table of ["copies", "subscriptions"] as const)
        await tx.deleteFrom(table).where("original", "=", original).execute();
    });
  }
}
