import { sql } from "kysely";
import type { Database } from "../store/database.ts";
import type { Tables } from "../store/tables.ts";

/** The most values in one query. */
const AT_ONCE = 1000;

/** The queries for parcels that devices leave for other browsers, and for the copies made from them. */
export class CarryStore {
  constructor(private readonly database: Database) {}

  async leave(parcel: Tables["parcels"]): Promise<void> {
    await this.database.all((db) => db.insertInto("parcels").values(parcel));
  }

  /** Takes a parcel. Only the caller whose deletion succeeds gets it. */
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

  async touchCopy(device: string): Promise<void> {
    await this.database.all((db) =>
      db.updateTable("copies").set({ touched_at: Date.now() }).where("device", "=", device),
    );
  }

  /** The given copies that have not been ended. */
  async standing(devices: readonly string[]): Promise<Set<string>> {
    const found = new Set<string>();
    for (let from = 0; from < devices.length; from += AT_ONCE) {
      const some = devices.slice(from, from + AT_ONCE);
      const rows = await this.database.all((db) =>
        db.selectFrom("copies").select("device").where("device", "in", some),
      );
      for (const { device } of rows) found.add(device);
    }
    return found;
  }

  async countCopies(parent: string): Promise<number> {
    const row = await this.database.first((db) =>
      db
        .selectFrom("copies")
        .select(({ fn }) => fn.countAll().as("count"))
        .where("parent", "=", parent),
    );
    return Number(row!.count);
  }

  /** Ends the copies of a device, those that it has handed on, and all that have come from either. */
  endCopies(device: string): Promise<void> {
    const ended = sql<string>`(
      with recursive ended (device) as (
        select device from copies where original = ${device} or maker = ${device}
        union select copies.device from copies join ended on copies.parent = ended.device
      ) select device from ended)`;
    return this.database.transaction(async (tx) => {
      for (const table of ["subscriptions", "copies"] as const)
        await tx.deleteFrom(table).where("device", "in", ended).execute();
    });
  }
}
