import { sql } from "kysely";
import { LRUCache } from "lru-cache";
import type { Stone } from "../../shared/curling/stones.ts";
import type { Action, ActionOf } from "../../shared/match/actions.ts";
import { sum } from "../../shared/math.ts";
import type { Activity, Analysis } from "../../shared/protocol/api.ts";
import { readOn, type ReadRecord, UnreadableRecord } from "../../shared/record/reader.ts";
import type { MatchHeader } from "../../shared/record/record.ts";
import { OWN_SHARE, type Share } from "../process/share.ts";
import { Convoy } from "./convoy.ts";
import type { Database } from "./database.ts";
import { lyingAfter, pack, unpack } from "./packing.ts";
import { type Stage, STAGES, type Tables } from "./tables.ts";

/** Actions read at a time, which is about 3 ms of work. */
export const PAGE = 24;
/** A sweep counts as so much of one. */
const SWEEP_WEIGHT = 1 / 4;
/** Actions fetched at a time. */
const FETCHED = 20 * PAGE;
/** In ms. A commit costs far more than a row, so all rooms' sweeps are stored together. The stone runs on meanwhile, except just before a first hit or a stop. */
const SWEEPS_EVERY = 20;
/** Some ten matches of ten ends. */
export const CACHE_BYTES = 16e6;

type Sized = ReadRecord & { readonly size: number };
type Cache = LRUCache<string, Sized>;
type Row = Pick<Tables["actions"], "seq" | "body" | "packed">;

export interface StoredMatch extends ReadRecord {
  readonly code: string;
  readonly round: number;
  readonly stage: Stage;
  /** When it last changed, to the minute, in ms since 1970. */
  readonly touchedAt: number;
}

/** Without a round, a code stands for its latest match. */
type Which = { readonly id: string } | { readonly code: string; readonly round?: number };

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
  /** Stored actions never change, so what was read needs only those that have come since. */
  private readonly cache: Cache = new LRUCache({ maxSize: CACHE_BYTES });

  private readonly sweeps = new Convoy(SWEEPS_EVERY);

  constructor(private readonly database: Database) {}

  /** The match that a room's link opens. */
  latest(code: string, share = OWN_SHARE): Promise<StoredMatch | undefined> {
    return this.read({ code }, share);
  }

  /** As `latest`, for what may be asked again and again. */
  glance(code: string, share: Share): Promise<StoredMatch | undefined> {
    return this.read({ code }, share, this.cache);
  }

  byId(id: string, share = OWN_SHARE): Promise<StoredMatch | undefined> {
    return this.read({ id }, share, this.cache);
  }

  /** For work that must go on without a match that is gone or damaged. */
  ifReadable(which: Which, share = OWN_SHARE): Promise<StoredMatch | undefined> {
    return this.read(which, share).catch((error: unknown) =>
      error instanceof UnreadableRecord ? undefined : Promise.reject(error),
    );
  }

  /** Of the match that a room's link opens. */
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

  /** Stores all of the actions from number `from` on, or if another has one of their places, none. */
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

  /** For a match in which nothing was played, once a rematch has taken its place. */
  async discard(id: string): Promise<void> {
    await this.database.all((db) =>
      db.updateTable("matches").set({ stage: "opened" }).where("id", "=", id),
    );
  }

  async analysis(id: string): Promise<Analysis | undefined> {
    const row = await this.database.first((db) =>
      db.selectFrom("analyses").select("body").where("match_id", "=", id),
    );
    // The first version did not say so.
    return (
      row && { version: 1, ...(fromJson(row.body, "its analysis") as Omit<Analysis, "version">) }
    );
  }

  /** The first one stored stays. */
  async saveAnalysis(id: string, analysis: Analysis): Promise<void> {
    const insert = sql`insert into analyses (match_id, body)
      select id, ${JSON.stringify(analysis)} from matches where id = ${id} on conflict do nothing`;
    await this.database.run((db) => insert.execute(db));
  }

  private async read(which: Which, share: Share, cache?: Cache): Promise<StoredMatch | undefined> {
    const match = await this.database.first((db) =>
      db
        .selectFrom("matches")
        .selectAll()
        .where((eb) => eb.and(which))
        .orderBy("round", "desc")
        .limit(1),
    );
    if (!match) return undefined;
    const { id, code, round, stage } = match;
    const header = fromJson(match.header, "its header");
    let read: Sized | undefined;
    let fetched: Row[] = [];
    let last = false;
    for (;;) {
      // Those who read one match at the same time go on from one another's work.
      read = cache?.get(id) ?? read;
      const from = read?.record.actions.length ?? 0;
      fetched = fetched.filter(({ seq }) => seq >= from);
      if (fetched[0]?.seq !== from) {
        fetched = await this.rowsFrom(id, from);
        last = fetched.length < FETCHED;
      }
      if (!read || fetched.length > 0) {
        const before: Sized | undefined = read;
        const next = share.thread.spend(() =>
          readOn(before, { ...header, actions: pageOf(fetched, before) }),
        );
        const size =
          (before?.size ?? BYTES.match) + sum(next.record.actions.slice(from).map(sizeOf));
        read = { ...next, size };
        if (read.record.id !== id || !read.record.seed) throw new UnreadableRecord("in its header");
        cache?.set(id, read, { size });
      }
      if (last && read.record.actions.length >= from + fetched.length)
        return { ...read, code, round, stage, touchedAt: Number(match.touched_at) };
      await share.thread.turn();
    }
  }

  private async rowsFrom(id: string, from: number): Promise<Row[]> {
    const rows = await this.database.all((db) =>
      db
        .selectFrom("actions")
        .select(["seq", "body", "packed"])
        .where("match_id", "=", id)
        .where("seq", ">=", from)
        .orderBy("seq")
        .limit(FETCHED),
    );
    const gap = rows.findIndex(({ seq }, index) => seq !== from + index);
    if (gap >= 0) throw new UnreadableRecord(`action ${from + gap} is missing`);
    return rows;
  }
}

/** The first page of actions in `rows`, which follow what has been `read`. */
function pageOf(rows: readonly Row[], read: ReadRecord | undefined): object[] {
  let lying = read?.record.actions.findLast(isRest)?.outcome.stones ?? [];
  const actions: Action[] = [];
  let room = PAGE;
  for (const { seq, body, packed } of rows) {
    if (room <= 0) break;
    try {
      const action = (packed ? unpack(packed, lying) : JSON.parse(body)) as Action;
      lying = lyingAfter(lying, action);
      room -= action.type === "sweep" ? SWEEP_WEIGHT : 1;
      actions.push(action);
    } catch {
      throw new UnreadableRecord(`action ${seq} ${packed ? "cannot be unpacked" : "is not JSON"}`);
    }
  }
  return actions;
}

const isRest = (action: Action): action is ActionOf<"rest"> => action.type === "rest";

/** Of memory, with what the rules make of each. `npm run bench:reading` checks them. */
const BYTES = {
  match: 4000,
  action: 400,
  rest: 5000,
  stone: 300,
  point: 170,
  sweeper: 100,
} as const;

function sizeOf(action: Action): number {
  if (action.type === "sweep") return BYTES.action + BYTES.sweeper * action.sweepers.length;
  if (action.type !== "rest") return BYTES.action;
  const { stones, paths } = action.outcome;
  return (
    BYTES.rest +
    BYTES.stone * stones.length +
    BYTES.point * sum(paths.map(({ points }) => points.length))
  );
}

function fromJson(json: string, part: string): object {
  try {
    return JSON.parse(json) as object;
  } catch {
    throw new UnreadableRecord(`${part} is not JSON`);
  }
}
