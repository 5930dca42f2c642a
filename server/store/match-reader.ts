import { LRUCache } from "lru-cache";
import type { Action, ActionOf } from "../../shared/match/actions.ts";
import { sum } from "../../shared/math.ts";
import { readOn, type ReadRecord, UnreadableRecord } from "../../shared/record/reader.ts";
import type { Share } from "../process/share.ts";
import type { Database } from "./database.ts";
import { lyingAfter, unpack } from "./packing.ts";
import type { Stage, Tables } from "./tables.ts";

/** Actions read at a time, which is about 3 ms of work. */
export const PAGE = 24;
/** A sweep counts as this fraction of an action when filling a page. */
const SWEEP_WEIGHT = 1 / 4;
/** Actions fetched at a time. */
const FETCHED = 20 * PAGE;
/** Room for about ten matches of ten ends. */
export const CACHE_BYTES = 16e6;

type Sized = ReadRecord & { readonly size: number };
type Row = Pick<Tables["actions"], "seq" | "body" | "packed">;

export interface StoredMatch extends ReadRecord {
  readonly code: string;
  readonly round: number;
  readonly stage: Stage;
  /** When the match last changed, to the minute, in ms since 1970. */
  readonly touchedAt: number;
}

/** Without a round, a code stands for its latest match. */
export type Which = { readonly id: string } | { readonly code: string; readonly round?: number };

/** Reads a match a page at a time, each in the asker's turn, so that a long one holds nobody up. */
export class MatchReader {
  /** Stored actions never change, so a cached match needs only the actions added since. */
  private readonly cache: LRUCache<string, Sized> | undefined;

  constructor(
    private readonly database: Database,
    { cached }: { cached: boolean },
  ) {
    if (cached) this.cache = new LRUCache({ maxSize: CACHE_BYTES });
  }

  async read(which: Which, share: Share): Promise<StoredMatch | undefined> {
    const { cache } = this;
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
    const header = parseStored(match.header, "its header");
    let read: Sized | undefined;
    let fetched: Row[] = [];
    let last = false;
    for (;;) {
      // Concurrent readers of one match continue from one another's work.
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

/**
 * Estimated bytes of memory for each item, with what the rules derive from it. `npm run bench:reading` checks
 * them.
 */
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

export function parseStored(json: string, part: string): object {
  try {
    return JSON.parse(json) as object;
  } catch {
    throw new UnreadableRecord(`${part} is not JSON`);
  }
}
