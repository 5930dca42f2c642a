import { type Kysely, sql } from "kysely";
import type { Database } from "../../store/database.ts";
import type { SeatLock, Tables } from "../../store/tables.ts";

export type SavedSeat = Omit<Tables["seats"], "code">;

/** A room that has had more devices than this loads the latest, and looks up the others as they come. */
export const MAX_RESTORED = 500;
const MOST_NAMED = 50;
/** Such a room also loads this many of the first to take a team, who include its owner. */
const EARLIEST = 50;

export class SeatStore {
  constructor(private readonly database: Database) {}

  /** The seats to load for a room, in order of arrival. */
  async inRoom(code: string): Promise<SavedSeat[]> {
    const seats = (db: Kysely<Tables>) =>
      db.selectFrom("seats").selectAll().where("code", "=", code);
    const latest = await this.database.all((db) =>
      seats(db).orderBy("member", "desc").limit(MAX_RESTORED),
    );
    if (latest.length < MAX_RESTORED) return latest.toReversed();
    const earliest = await this.database.all((db) =>
      seats(db)
        .where((eb) => eb.or([eb("since", "is not", null), eb("seat", "!=", "watch")]))
        .orderBy(sql`coalesce(since, member)`)
        .limit(EARLIEST),
    );
    return [...earliest, ...latest.toReversed()];
  }

  async lockOf(code: string): Promise<SeatLock> {
    const row = await this.database.first((db) =>
      db.selectFrom("rooms").select("seats").where("code", "=", code),
    );
    return row?.seats ?? "open";
  }

  async setLock(code: string, seats: SeatLock): Promise<void> {
    await this.database.all((db) =>
      db
        .insertInto("rooms")
        .values({ code, seats })
        .onConflict((on) => on.column("code").doUpdateSet({ seats })),
    );
  }

  /** The room's players, earliest first, up to `MOST_NAMED`. */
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
