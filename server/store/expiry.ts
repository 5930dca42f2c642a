import { sql } from "kysely";
import { DAY } from "../../shared/clock.ts";
import type { Database } from "./database.ts";
import type { Stage, Tables } from "./tables.ts";

/** How long a match is kept after it was last touched, in ms. */
type Keeping = Readonly<Record<Stage, number>>;

export const keepingFor = (playedDays: number): Keeping => ({
  opened: DAY,
  seated: 14 * DAY,
  played: playedDays * DAY,
});

/** The least time between writes of `touched_at`, in ms. Expiry allows this much extra. */
export const TOUCH_EVERY = 60_000;
export const BATCH = 200;

export const cutoffFor = (time: number, now: number): number =>
  Math.max(0, Math.floor(now - time - TOUCH_EVERY));

/** Deletes the matches whose time is up, unless their room is open or their event is kept. Returns how many. */
export async function expire(
  database: Database,
  keeping: Keeping,
  isOpen: (code: string) => boolean | Promise<boolean>,
  now = Date.now(),
): Promise<number> {
  let deleted = 0;
  for (const [stage, time] of Object.entries(keeping) as [Stage, number][]) {
    const cutoff = cutoffFor(time, now);
    for (let passed = 0, more = true; more;) {
      const due = await database.all((db) =>
        db
          .selectFrom("matches")
          .select(["id", "code"])
          .where((eb) => eb.and({ in_event: 0, stage }).and("touched_at", "<", cutoff))
          .orderBy("touched_at")
          .limit(BATCH)
          .offset(passed),
      );
      for (const { id, code } of due) {
        if (await isOpen(code)) passed++;
        else deleted += await remove(database, id, code, cutoff);
      }
      more = due.length === BATCH;
    }
  }
  return deleted;
}

const remove = (database: Database, id: string, code: string, cutoff: number): Promise<number> =>
  database.transaction(async (tx) => {
    const { numDeletedRows } = await tx
      .deleteFrom("matches")
      .where("id", "=", id)
      .where("touched_at", "<", cutoff)
      .executeTakeFirstOrThrow();
    if (numDeletedRows === 0n) return 0;
    await tx.deleteFrom("engagements").where("match_id", "=", id).execute();
    const rest = tx.selectFrom("matches").select("id").where("code", "=", code);
    for (const table of ["seats", "rooms"] as const)
      await tx
        .deleteFrom(table)
        .where("code", "=", code)
        .where(({ not, exists }) => not(exists(rest)))
        .execute();
    return 1;
  });

/** Deletes a room's matches, whatever their age. */
export async function removeRoom(database: Database, code: string): Promise<void> {
  const matches = await database.all((db) =>
    db.selectFrom("matches").select("id").where("code", "=", code),
  );
  for (const { id } of matches) await remove(database, id, code, Number.MAX_SAFE_INTEGER);
}

/** Deletes the rows whose `column` is more than `age` ms ago, a batch at a time. */
export async function expireRows(
  database: Database,
  [table, key]: [keyof Tables, string],
  column: string,
  age: number,
): Promise<void> {
  const old = sql`from ${sql.table(table)} where ${sql.ref(column)} < ${Date.now() - age}`;
  const batch = sql`delete ${old} and ${sql.ref(key)} in (select ${sql.ref(key)} ${old} limit ${BATCH})`;
  while ((await database.run((db) => batch.execute(db))).numAffectedRows! >= BATCH);
}
