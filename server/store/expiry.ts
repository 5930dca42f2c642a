import { sql } from "kysely";
import type { Database } from "./database.ts";
import type { Stage } from "./tables.ts";

export const DAY = 86_400_000;

/** How long a match is kept after it was last touched, in ms. */
export type Keeping = Readonly<Record<Stage, number>>;

export const keepingFor = (playedDays: number): Keeping => ({
  opened: DAY,
  seated: 14 * DAY,
  played: playedDays * DAY,
});

/** `touched_at` is written at most this often, so expiry allows that much more. In ms. */
export const TOUCH_EVERY = 60_000;
const BATCH = 200;

const cutoffFor = (time: number, now: number): number =>
  Math.max(0, Math.floor(now - time - TOUCH_EVERY));

/** Deletes the events in which nothing has happened for `time` ms. Their matches then expire as any do. */
export async function expireEvents(
  database: Database,
  time: number,
  now = Date.now(),
): Promise<void> {
  const cutoff = cutoffFor(time, now);
  for (let more = true; more;) {
    const due = await database.all((db) =>
      db.selectFrom("events").select("id").where("touched_at", "<", cutoff).limit(BATCH),
    );
    for (const { id } of due) await removeEvent(database, id, cutoff);
    more = due.length === BATCH;
  }
}

/** One with a later throw takes that throw's time instead, and so is not looked at again until then. */
const removeEvent = (database: Database, id: string, cutoff: number): Promise<void> =>
  database.transaction(async (tx) => {
    const games = tx.selectFrom("games").select("match_id").where("event_id", "=", id);
    const { latest } = await tx
      .selectFrom("matches")
      .select(({ fn }) => fn.max("touched_at").as("latest"))
      .where("id", "in", games)
      .executeTakeFirstOrThrow();
    // This also keeps any other process from changing it meanwhile.
    const { numUpdatedRows } = await tx
      .updateTable("events")
      .set({ touched_at: Number(latest) })
      .where("id", "=", id)
      .where("touched_at", "<", cutoff)
      .executeTakeFirstOrThrow();
    if (numUpdatedRows === 0n || Number(latest) >= cutoff) return;
    await tx.updateTable("matches").set({ in_event: 0 }).where("id", "in", games).execute();
    await tx.deleteFrom("events").where("id", "=", id).execute();
  });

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

/** The tables whose rows go at a set age: by which column, and how long after it, in ms. */
const SHORT_LIVED = [
  // Each visit renews a subscription, and each use a copy.
  ["subscriptions", "device", "touched_at", 180 * DAY],
  ["copies", "device", "touched_at", 180 * DAY],
  ["notices", "device", "made_at", 30 * DAY],
  ["parcels", "code_hash", "expires_at", 0],
] as const;

/** Deletes them a batch at a time. */
export async function expireRows(database: Database, now = Date.now()): Promise<void> {
  for (const [table, key, column, time] of SHORT_LIVED) {
    const old = sql`from ${sql.table(table)} where ${sql.ref(column)} < ${now - time}`;
    const batch = sql`delete ${old} and ${sql.ref(key)} in (select ${sql.ref(key)} ${old} limit ${BATCH})`;
    while ((await database.run((db) => batch.execute(db))).numAffectedRows! >= BATCH);
  }
}
