import type { Database } from "./database.ts";
import type { Tables } from "./tables.ts";

export type SavedSeat = Omit<Tables["seats"], "code">;

/** A room that has had more devices than this loads the latest, and looks up the others as they come. */
export const MAX_RESTORED = 500;
const MOST_NAMED = 50;

export class SeatStore {
  constructor(private readonly database: Database) {}

  /** In the order of arrival. */
  async inRoom(code: string): Promise<SavedSeat[]> {
    const rows = await this.database.all((db) =>
      db
        .selectFrom("seats")
        .selectAll()
        .where("code", "=", code)
        .orderBy("member", "desc")
        .limit(MAX_RESTORED),
    );
    return rows.toReversed();
  }

  /** The first to have come, of those who play. */
  playersIn(code: string): Promise<Pick<SavedSeat, "name" | "seat">[]> {
    return this.database.all((db) =>
      db
        .selectFrom("seats")
        .select(["name", "seat"])
        .where((eb) => eb.and({ code, listed: 1 }).and("seat", "!=", "watch"))
        .orderBy("member")
        .limit(MOST_NAMED),
    );
  }

  of(code: string, device: string): Promise<SavedSeat[]> {
    return this.database.all((db) =>
      db
        .selectFrom("seats")
        .selectAll()
        .where((eb) => eb.and({ code, device })),
    );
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
