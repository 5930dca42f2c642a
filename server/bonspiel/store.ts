import type { Bonspiel } from "../../shared/bonspiel/bonspiel.ts";
import type { ListedEvent } from "../../shared/protocol/events.ts";
import type { MatchHeader } from "../../shared/record/record.ts";
import { bannedIds } from "../store/bans.ts";
import type { Database } from "../store/database.ts";
import { matchRow } from "../store/matches.ts";
import type { Tables } from "../store/tables.ts";
import { inUseUntil, nextReminderAt } from "./league.ts";
import { listingOf } from "./listing.ts";

type Row = Tables["events"];

export interface StoredEvent extends Pick<Row, "version" | "key_hash" | "secret" | "payer"> {
  readonly event: Bonspiel;
}

/** What is stored along with a change to an event. */
export interface Upshot {
  readonly hosted: boolean;
  /** The matches of the games that have just been called. */
  readonly called: readonly { readonly code: string; readonly header: MatchHeader }[];
  /** The ids of the matches whose results are no longer wanted. */
  readonly closed: readonly string[];
  /** The closed matches that no longer belong to any game, and so expire by themselves. */
  readonly dropped: readonly string[];
}

/** The most events listed in each group: those to come or under way, and those that are over. */
const MOST_LISTED = 30;

function columnsOf(event: Bonspiel) {
  const now = Date.now();
  const listing = listingOf(event, now);
  return {
    body: JSON.stringify(event),
    touched_at: inUseUntil(event, now),
    remind_at: nextReminderAt(event),
    listed_at: event.endedAt ?? now,
    listing: listing ? JSON.stringify(listing) : null,
    listed_as: listing ? (listing.phase === "over" ? ("over" as const) : ("open" as const)) : null,
  };
}

/** The queries for events. */
export class EventStore {
  constructor(private readonly database: Database) {}

  /** Returns false if the id is taken. */
  async create({ event, ...row }: StoredEvent): Promise<boolean> {
    const counts = await this.database.first((db) =>
      db
        .insertInto("events")
        .values({ ...row, id: event.id, hosted: 0, ...columnsOf(event) })
        .onConflict((on) => on.doNothing()),
    );
    return counts?.numInsertedOrUpdatedRows === 1n;
  }

  /** Reads an event. If `known` is still the latest version, it is returned without reading the body. */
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
    const row = { version, key_hash, hosted: Number(hosted), ...columnsOf(event) };
    return this.database.transaction(async (tx) => {
      const { numUpdatedRows } = await tx
        .updateTable("events")
        .set(row)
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

  /** The events with games that must go on with nobody there, the longest unchanged first. */
  hosted(): Promise<Pick<Row, "id" | "payer">[]> {
    return this.database.all((db) =>
      db.selectFrom("events").select(["id", "payer"]).where("hosted", "=", 1).orderBy("touched_at"),
    );
  }

  /** The leagues that have a reminder to send by `now`. */
  async toRemind(now: number): Promise<string[]> {
    const rows = await this.database.all((db) =>
      db.selectFrom("events").select("id").where("remind_at", "<=", now),
    );
    return rows.map(({ id }) => id);
  }

  /** The latest listed events that are open, or that are over. */
  async listed(as: "open" | "over"): Promise<ListedEvent[]> {
    const rows = await this.database.all((db) =>
      db
        .selectFrom("events")
        .select("listing")
        .where("listed_as", "=", as)
        .where("id", "not in", bannedIds(db, "event"))
        .orderBy("listed_at", "desc")
        .limit(MOST_LISTED),
    );
    return rows.map(({ listing }) => JSON.parse(listing!) as ListedEvent);
  }

  /** The ids of an event's open games in which a stone has been thrown. */
  async begun({ id, games }: Bonspiel): Promise<string[]> {
    const rows = await this.database.all((db) =>
      db
        .selectFrom("games")
        .innerJoin("matches", "matches.id", "games.match_id")
        .select("match_id")
        .where((eb) => eb.and({ event_id: id, awaited: 1, stage: "played" })),
    );
    const matches = new Set(rows.map(({ match_id }) => match_id));
    return games.filter(({ venue }) => venue && matches.has(venue.matchId)).map((game) => game.id);
  }

  async eventOf(matchId: string): Promise<string | undefined> {
    const row = await this.database.first((db) =>
      db.selectFrom("games").select("event_id").where("match_id", "=", matchId),
    );
    return row?.event_id;
  }
}
