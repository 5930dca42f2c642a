import type { Found, Reported } from "../../shared/protocol/club.ts";
import { shortHashOf } from "../process/secrets.ts";
import type { Database } from "../store/database.ts";
import type { Things } from "./things.ts";

const SHOWN = { things: 30, notes: 5 } as const;

type Which = Pick<Found, "kind" | "id">;

/** What players have reported. An address counts once for each thing, with its latest note. */
export class Reports {
  constructor(
    private readonly database: Database,
    private readonly things: Things,
  ) {}

  async add({ kind, id }: Which, note: string, address: string): Promise<void> {
    const row = { kind, id, note, reporter: shortHashOf(address).slice(0, 3), made_at: Date.now() };
    await this.database.all((db) =>
      db
        .insertInto("reports")
        .values(row)
        .onConflict((on) => on.columns(["kind", "id", "reporter"]).doUpdateSet(row)),
    );
  }

  async dismiss({ kind, id }: Which): Promise<void> {
    await this.database.all((db) => db.deleteFrom("reports").where((eb) => eb.and({ kind, id })));
  }

  /** The most reported first, so that one address cannot bury what several have reported. */
  async list(): Promise<Reported[]> {
    const counted = await this.database.all((db) =>
      db
        .selectFrom("reports")
        .select(({ fn }) => [
          "kind",
          "id",
          fn.countAll().as("count"),
          fn.max("made_at").as("latest"),
        ])
        .groupBy(["kind", "id"])
        .orderBy("count", "desc")
        .orderBy("latest", "desc")
        .limit(SHOWN.things),
    );
    const reported: Reported[] = [];
    for (const { kind, id, count } of counted) {
      const found = await this.things.find(kind, id);
      if (found)
        reported.push({ ...found, count: Number(count), notes: await this.notesOn(found) });
      else await this.dismiss({ kind, id });
    }
    return reported;
  }

  private async notesOn({ kind, id }: Which): Promise<string[]> {
    const rows = await this.database.all((db) =>
      db
        .selectFrom("reports")
        .select("note")
        .where((eb) => eb.and({ kind, id }).and("note", "!=", ""))
        .orderBy("made_at", "desc")
        .limit(SHOWN.notes),
    );
    return rows.map(({ note }) => note);
  }
}
