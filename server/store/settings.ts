import type { Database } from "./database.ts";

/** The host's settings. They are stored with the data, so that starting without them changes nothing. */
export class SettingStore {
  constructor(private readonly database: Database) {}

  /** How many days a played match is kept. It is `Infinity` in an upgraded database until it is set. */
  async keepDays(): Promise<number> {
    return Number((await this.get("keepDays")) ?? Infinity);
  }

  setKeepDays(days: number): Promise<void> {
    return this.set("keepDays", String(days));
  }

  async get(name: string): Promise<string | undefined> {
    const row = await this.database.first((db) =>
      db.selectFrom("settings").select("value").where("name", "=", name),
    );
    return row?.value;
  }

  async set(name: string, value: string): Promise<void> {
    const row = { name, value };
    await this.database.all((db) =>
      db
        .insertInto("settings")
        .values(row)
        .onConflict((on) => on.column("name").doUpdateSet(row)),
    );
  }
}
