import type { Database } from "../store/database.ts";
import { BATCH, cutoffFor } from "../store/expiry.ts";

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

/**
 * Deletes an event, unless it has a throw since `cutoff`. It then takes that throw's time, and so is not
 * checked again until that time expires.
 */
export const removeEvent = (database: Database, id: string, cutoff: number): Promise<void> =>
  database.transaction(async (tx) => {
    const games = tx.selectFrom("games").select("match_id").where("event_id", "=", id);
    const { latest } = await tx
      .selectFrom("matches")
      .select(({ fn }) => fn.max("touched_at").as("latest"))
      .where("id", "in", games)
      .executeTakeFirstOrThrow();
    // This update also keeps any other process from changing the event meanwhile.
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
