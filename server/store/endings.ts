import type { Database } from "./database.ts";
import { inBatches } from "./scan.ts";
import type { Tables } from "./tables.ts";

type Ending = Tables["endings"];

/** The matches whose end may not have reached the subscribers. They are few, however many are stored. */
export class EndingStore {
  constructor(private readonly database: Database) {}

  async note(match_id: string): Promise<void> {
    const row = { match_id, noted_at: Date.now() };
    await this.database.all((db) =>
      db
        .insertInto("endings")
        .values(row)
        .onConflict((on) => on.column("match_id").doUpdateSet(row)),
    );
  }

  /** Deletes an ending. If `noted_at` is given, an ending that was noted again since then is kept. */
  async forget(which: Pick<Ending, "match_id"> & Partial<Ending>): Promise<void> {
    await this.database.all((db) => db.deleteFrom("endings").where((eb) => eb.and(which)));
  }

  all(): AsyncGenerator<Ending> {
    return inBatches("match_id", (last, most) =>
      this.database.all((db) =>
        db
          .selectFrom("endings")
          .selectAll()
          .where("match_id", ">", last)
          .orderBy("match_id")
          .limit(most),
      ),
    );
  }
}
