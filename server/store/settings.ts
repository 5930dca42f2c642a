import type { Database } from "./database.ts";

/** What the host has chosen is stored with the data, so that a start without it changes nothing. */
export class SettingStore {
  constructor(private readonly database: Database) {}

  /** How long a played match is kept. It is `Infinity` in an upgraded database that has not been told. */
  async keepDays(): Promise<number> {
    const row = await this.database.first((db) =>
      db.selectFrom("settings").select("value").where("name", "=", "keepDays"),
    );
    return Number(row?.value ?? Infinity);
  }

  async setKeepDays(days: number): Promise<void> {
    const row = { name: "keepDays", value: String(days) };
    await this.database.all((db) =>
      db
        .insertInto("settings")
        .values(row)
        .onConflict((on) => on.column("name").doUpdateSet(row)),
    );
  }
}
