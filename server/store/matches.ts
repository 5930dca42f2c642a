import { sql } from "kysely";
import type { Action } from "../../shared/match/actions.ts";
import type { Activity, Analysis } from "../../shared/protocol/api.ts";
import { readRecord, UnreadableRecord } from "../../shared/record/reader.ts";
import type { MatchHeader, MatchRecord } from "../../shared/record/record.ts";
import type { Database } from "./database.ts";
import { STAGES, type Stage } from "./tables.ts";

export interface StoredMatch {
  readonly record: MatchRecord;
  readonly code: string;
  readonly round: number;
  readonly stage: Stage;
}

/** Without a round, a code stands for its latest match. */
type Which = { readonly id: string } | { readonly code: string; readonly round?: number };

/** The queries for matches. A read throws `UnreadableRecord` if what is stored makes no sense. */
export class MatchStore {
  constructor(private readonly database: Database) {}

  /** The match that a room's link opens. */
  latest(code: string): Promise<StoredMatch | undefined> {
    return this.read({ code });
  }

  async byId(id: string): Promise<MatchRecord | undefined> {
    return (await this.read({ id }))?.record;
  }

  /** For work that must go on without a match that is gone or damaged. */
  ifReadable(which: Which): Promise<StoredMatch | undefined> {
    return this.read(which).catch((error: unknown) =>
      error instanceof UnreadableRecord ? undefined : Promise.reject(error),
    );
  }

  async has(code: string): Promise<boolean> {
    const row = await this.database.first((db) =>
      db.selectFrom("matches").select("id").where("code", "=", code),
    );
    return row !== undefined;
  }

  /** Of those among `ids` that exist. */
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
    const row = { id: header.id, code, round, header: JSON.stringify(header), stage };
    const counts = await this.database.first((db) =>
      db
        .insertInto("matches")
        .values({ ...row, touched_at: Date.now() })
        .onConflict((on) => on.doNothing()),
    );
    return counts?.numInsertedOrUpdatedRows === 1n;
  }

  /** Stores action number `seq`. Returns false if another has that place, or the match is gone. */
  append(id: string, seq: number, action: Action, writer: string): Promise<boolean> {
    const body = JSON.stringify(action);
    return this.database.run(async (db) => {
      const { numAffectedRows } = await sql`
        insert into actions (match_id, seq, writer, body)
        select id, ${seq}, ${writer}, ${body} from matches where id = ${id}
        on conflict do nothing`.execute(db);
      if (numAffectedRows === 1n) return true;

      const there = await db
        .selectFrom("actions")
        .selectAll()
        .where("match_id", "=", id)
        .where("seq", "=", seq)
        .executeTakeFirst();
      return there?.writer === writer && there.body === body;
    });
  }

  /** Starts the match's time of keeping afresh. Its stage never goes back. */
  async touch(id: string, stage: Stage): Promise<void> {
    await this.database.all((db) =>
      db
        .updateTable("matches")
        .set({ stage, touched_at: Date.now() })
        .where("id", "=", id)
        .where("stage", "in", STAGES.slice(0, STAGES.indexOf(stage) + 1)),
    );
  }

  async analysis(id: string): Promise<Analysis | undefined> {
    const row = await this.database.first((db) =>
      db.selectFrom("analyses").select("body").where("match_id", "=", id),
    );
    return row && (fromJson(row.body, "its analysis") as Analysis);
  }

  /** The first one stored stays. */
  async saveAnalysis(id: string, analysis: Analysis): Promise<void> {
    const insert = sql`insert into analyses (match_id, body)
      select id, ${JSON.stringify(analysis)} from matches where id = ${id} on conflict do nothing`;
    await this.database.run((db) => insert.execute(db));
  }

  private async read(which: Which): Promise<StoredMatch | undefined> {
    const match = await this.database.first((db) =>
      db
        .selectFrom("matches")
        .selectAll()
        .where((eb) => eb.and(which))
        .orderBy("round", "desc")
        .limit(1),
    );
    if (!match) return undefined;
    const rows = await this.database.all((db) =>
      db
        .selectFrom("actions")
        .select(["seq", "body"])
        .where("match_id", "=", match.id)
        .orderBy("seq"),
    );

    const actions = rows.map(({ seq, body }, index) => {
      if (seq !== index) throw new UnreadableRecord(`action ${index} is missing`);
      return fromJson(body, `action ${index}`);
    });
    const record = readRecord({ ...fromJson(match.header, "its header"), actions });
    if (record.id !== match.id || !record.seed) throw new UnreadableRecord("in its header");
    return { record, code: match.code, round: match.round, stage: match.stage };
  }
}

function fromJson(json: string, part: string): object {
  try {
    return JSON.parse(json) as object;
  } catch {
    throw new UnreadableRecord(`${part} is not JSON`);
  }
}
