import { sql } from "kysely";
import { SEATS } from "../../shared/protocol/room.ts";
import type { Database } from "./database.ts";
import type { Tables } from "./tables.ts";

export type SavedSeat = Omit<Tables["seats"], "code">;

/** A room that has had more devices than this brings back the latest, players before watchers. */
const MAX_RESTORED = 2000;

export class SeatStore {
  constructor(private readonly database: Database) {}

  /** In the order of arrival. */
  async inRoom(code: string): Promise<SavedSeat[]> {
    const rows = await this.database.all((db) =>
      db
        .selectFrom("seats")
        .selectAll()
        .where("code", "=", code)
        .orderBy(sql`seat = 'watch'`)
        .orderBy("member", "desc")
        .limit(MAX_RESTORED),
    );
    return rows.filter(({ seat }) => SEATS.includes(seat)).toSorted((a, b) => a.member - b.member);
  }

  async save(code: string, seat: SavedSeat): Promise<void> {
    await this.database.all((db) =>
      db
        .insertInto("seats")
        .values({ ...seat, code })
        .onConflict((on) => on.columns(["code", "device"]).doUpdateSet(seat)),
    );
  }
}
