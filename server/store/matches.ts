import { sql } from "kysely";
import type { Stone } from "../../shared/curling/stones.ts";
import type { Action } from "../../shared/match/actions.ts";
import type { Activity } from "../../shared/protocol/api.ts";
import { UnreadableRecord } from "../../shared/record/reader.ts";
import type { MatchHeader } from "../../shared/record/record.ts";
import { OWN_SHARE, type Share } from "../process/share.ts";
import { Convoy } from "./convoy.ts";
import type { Database } from "./database.ts";
import { MatchReader, type StoredMatch, type Which } from "./match-reader.ts";
import { pack } from "./packing.ts";
import { type Stage, STAGES, type Tables } from "./tables.ts";

/**
 * The least time between commits of sweeps, in ms. A commit costs far more than a row, so all rooms' sweeps
 * are stored together. The stone runs on meanwhile, except just before a first hit or a stop.
 */
const SWEEPS_EVERY = 20;
export const matchRow = (
  code: string,
  round: number,
  header: MatchHeader,
  stage: Stage,
): Tables["matches"] => ({
  id: header.id,
  code,
  round,
  header: JSON.stringify(header),
  stage,
  touched_at: Date.now(),
  in_event: 0,
});

/** The queries for matches. A read throws `UnreadableRecord` if what is stored makes no sense. */
export class MatchStore {
  private readonly sweeps = new Convoy(SWEEPS_EVERY);
  private readonly reader: MatchReader;
  private readonly cachingReader: MatchReader;

  constructor(private readonly database: Database) {
    this.reader = new MatchReader(database, { cached: false });
    this.cachingReader = new MatchReader(database, { cached: true });
  }

  /** The match that a room's link opens. */
  latest(code: string, share = OWN_SHARE): Promise<StoredMatch | undefined> {
    return this.reader.read({ code }, share);
  }

  /** Like `latest`, but cached, for requests that may be repeated often. */
  glance(code: string, share: Share): Promise<StoredMatch | undefined> {
    return this.cachingReader.read({ code }, share);
  }

  byId(id: string, share = OWN_SHARE): Promise<StoredMatch | undefined> {
    return this.cachingReader.read({ id }, share);
  }

  /** Reads a match, or returns undefined if it is gone or damaged, for work that must go on without it. */
  ifReadable(which: Which, share = OWN_SHARE): Promise<StoredMatch | undefined> {
    return this.reader
      .read(which, share)
      .catch((error: unknown) =>
        error instanceof UnreadableRecord ? undefined : Promise.reject(error),
      );
  }

  /** The id of the match that a room's link opens. */
  async latestId(code: string): Promise<string | undefined> {
    const row = await this.database.first((db) =>
      db
        .selectFrom("matches")
        .select("id")
        .where("code", "=", code)
        .orderBy("round", "desc")
        .limit(1),
    );
    return row?.id;
  }

  async has(code: string): Promise<boolean> {
    return (await this.latestId(code)) !== undefined;
  }

  /** The number of actions in each match among `ids` that exists. */
  async activity(ids: readonly string[]): Promise<Activity[]> {
    if (ids.length === 0) return [];
    const last = sql<number | null>`(select max(seq) from actions where match_id = matches.id)`;
    const rows = await this.database.all((db) =>
      db
        .selectFrom("matches")
        .select(["id", last.as("last")])
        .where("id", "in", ids),
    );
    return rows.map((row) => ({ id: row.id, actions: (row.last ?? -1) + 1 }));
  }

  /** Returns false if the room already has a match for that round. */
  async create(code: string, round: number, header: MatchHeader, stage: Stage): Promise<boolean> {
    const counts = await this.database.first((db) =>
      db
        .insertInto("matches")
        .values(matchRow(code, round, header, stage))
        .onConflict((on) => on.doNothing()),
    );
    return counts?.numInsertedOrUpdatedRows === 1n;
  }

  /**
   * Stores action number `seq`. Returns false if another has that place, or the match is gone.
   * `lying` are the stones of the match's latest outcome, which then need not be stored again.
   */
  async append(
    id: string,
    seq: number,
    action: Action,
    writer: string,
    lying: readonly Stone[] = [],
  ): Promise<boolean> {
    if (action.type === "sweep") await this.sweeps.join();
    const packed = pack(action, lying);
    return this.database.run(async (db) => {
      const { numAffectedRows } = await sql`
        insert into actions (match_id, seq, writer, body, packed)
        select id, ${seq}, ${writer}, '', ${packed} from matches where id = ${id}
        on conflict do nothing`.execute(db);
      if (numAffectedRows === 1n) return true;

      const there = await db
        .selectFrom("actions")
        .selectAll()
        .where("match_id", "=", id)
        .where("seq", "=", seq)
        .executeTakeFirst();
      return there?.writer === writer && packed.equals(new Uint8Array(there.packed!));
    });
  }

  /** Stores all the actions from number `from` on, or none if any of those numbers is already taken. */
  appendAll(
    id: string,
    from: number,
    packed: readonly Uint8Array[],
    writer: string,
  ): Promise<boolean> {
    const rows = packed.map((each, at) => ({
      match_id: id,
      seq: from + at,
      writer,
      body: "",
      packed: each,
    }));
    return this.database.transaction(async (tx) => {
      const { numInsertedOrUpdatedRows } = await tx
        .insertInto("actions")
        .values(rows)
        .onConflict((on) => on.doNothing())
        .executeTakeFirstOrThrow();
      if (numInsertedOrUpdatedRows === BigInt(rows.length)) return true;
      await tx
        .deleteFrom("actions")
        .where("match_id", "=", id)
        .where("writer", "=", writer)
        .execute();
      return false;
    });
  }

  /** Restarts the time for which the match is kept. Its stage never goes back. */
  async touch(id: string, stage: Stage): Promise<void> {
    await this.database.all((db) =>
      db
        .updateTable("matches")
        .set({ stage, touched_at: Date.now() })
        .where("id", "=", id)
        .where("stage", "in", STAGES.slice(0, STAGES.indexOf(stage) + 1)),
    );
  }

  /** Lets an unplayed match expire early, once a rematch has taken its place. */
  async discard(id: string): Promise<void> {
    await this.database.all((db) =>
      db.updateTable("matches").set({ stage: "opened" }).where("id", "=", id),
    );
  }
}
