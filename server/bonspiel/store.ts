import type { Bonspiel } from "../../shared/bonspiel/bonspiel.ts";
import type { MatchHeader } from "../../shared/record/record.ts";
import type { Database } from "../store/database.ts";
import { matchRow } from "../store/matches.ts";
import type { Tables } from "../store/tables.ts";

type Row = Tables["events"];

export interface StoredEvent extends Pick<Row, "version" | "key_hash" | "secret" | "payer"> {
  readonly event: Bonspiel;
}

/** What is stored along with a change to an event. */
export interface Upshot {
  readonly hosted: boolean;
  /** The matches of the games that have just been called. */
  readonly called: readonly { readonly code: string; readonly header: MatchHeader }[];
  /** The ids of those whose results are no longer wanted. */
  readonly closed: readonly string[];
  /** Those among them that are no longer any game's, and expire by themselves. */
  readonly dropped: readonly string[];
}

/** The queries for events. */
export class EventStore {
  constructor(private readonly database: Database) {}

  /** Returns false if the id is taken. */
  async create({ event, ...row }: StoredEvent): Promise<boolean> {
    const body = JSON.stringify(event);
    const counts = await this.database.first((db) =>
      db
        .insertInto("events")
        .values({ ...row, id: event.id, body, hosted: 0, touched_at: Date.now() })
        .onConflict((on) => on.doNothing()),
    );
    return counts?.numInsertedOrUpdatedRows === 1n;
  }

  /** Gives back what is `known`, unread, if that is still the latest. */
  async read(id: string, known?: StoredEvent): Promise<StoredEvent | undefined> {
    const latest =
      known &&
      (await this.database.first((db) =>
        db.selectFrom("events").select("version").where("id", "=", id),
      ));
    if (known && latest?.version === known.version) return known;
    const row = await this.database.first((db) =>
      db.selectFrom("events").selectAll().where("id", "=", id),
    );
    if (!row) return undefined;
    const { version, key_hash, secret, payer, body } = row;
    return { version, key_hash, secret, payer, event: JSON.parse(body) as Bonspiel };
  }

  /**
   * Stores `version` of the event together with the matches that it calls for, so that neither is ever
   * there without the other. Returns false, and changes nothing, if another has stored that version.
   */
  save({ event, version, key_hash }: StoredEvent, upshot: Upshot): Promise<boolean> {
    const { hosted, called, closed, dropped } = upshot;
    const row = { version, key_hash, body: JSON.stringify(event), hosted: Number(hosted) };
    return this.database.transaction(async (tx) => {
      const { numUpdatedRows } = await tx
        .updateTable("events")
        .set({ ...row, touched_at: Date.now() })
        .where((eb) => eb.and({ id: event.id, version: version - 1 }))
        .executeTakeFirstOrThrow();
      if (numUpdatedRows === 0n) return false;
      if (called.length > 0) {
        const matches = called.map(({ code, header }) => ({
          ...matchRow(code, 1, header, "opened"),
          in_event: 1,
        }));
        await tx.insertInto("matches").values(matches).execute();
        const games = matches.map(({ id }) => ({ match_id: id, event_id: event.id, awaited: 1 }));
        await tx.insertInto("games").values(games).execute();
      }
      if (closed.length > 0)
        await tx.updateTable("games").set({ awaited: 0 }).where("match_id", "in", closed).execute();
      if (dropped.length > 0) {
        await tx.deleteFrom("games").where("match_id", "in", dropped).execute();
        await tx.updateTable("matches").set({ in_event: 0 }).where("id", "in", dropped).execute();
      }
      return true;
    });
  }

  /** Those with games that must go on with nobody there, the longest unchanged first. */
  hosted(): Promise<Pick<Row, "id" | "payer">[]> {
    return this.database.all((db) =>
      db.selectFrom("events").select(["id", "payer"]).where("hosted", "=", 1).orderBy("touched_at"),
    );
  }

  /** The ids of an event's unfinished matches in which a stone has been thrown. */
  async begun(id: string): Promise<string[]> {
    const rows = await this.database.all((db) =>
      db
        .selectFrom("games")
        .innerJoin("matches", "matches.id", "games.match_id")
        .select("match_id")
        .where((eb) => eb.and({ event_id: id, awaited: 1, stage: "played" })),
    );
    return rows.map(({ match_id }) => match_id);
  }

  async eventOf(matchId: string): Promise<string | undefined> {
    const row = await this.database.first((db) =>
      db.selectFrom("games").select("event_id").where("match_id", "=", matchId),
    );
    return row?.event_id;
  }
}
