import { setImmediate as breathe } from "node:timers/promises";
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
const BATCH = 1000;

/** Deletes the events in which nothing has happened for `time` ms. Their matches then expire as any do. */
export async function expireEvents(
  database: Database,
  time: number,
  now = Date.now(),
): Promise<void> {
  const cutoff = Math.floor(now - time - TOUCH_EVERY);
  await database.all((db) =>
    db
      .deleteFrom("events")
      .where("touched_at", "<", cutoff)
      .where(({ not, exists, selectFrom }) =>
        not(
          exists(
            selectFrom("games")
              .innerJoin("matches", "matches.id", "games.match_id")
              .select("match_id")
              .whereRef("event_id", "=", "events.id")
              .where("matches.touched_at", ">=", cutoff),
          ),
        ),
      ),
  );
}

/** Deletes the matches whose time is up, unless their room is open or their event is kept. Returns how many. */
export async function expire(
  database: Database,
  keeping: Keeping,
  isOpen: (code: string) => boolean | Promise<boolean>,
  now = Date.now(),
): Promise<number> {
  let deleted = 0;
  for (const [stage, time] of Object.entries(keeping) as [Stage, number][]) {
    const cutoff = Math.floor(now - time - TOUCH_EVERY);
    for (let after = "", more = true; more;) {
      const due = await database.all((db) =>
        db
          .selectFrom("matches")
          .select(["id", "code"])
          .where("stage", "=", stage)
          .where("touched_at", "<", cutoff)
          .where("id", ">", after)
          .where(({ not, exists, selectFrom }) =>
            not(
              exists(
                selectFrom("games").select("match_id").whereRef("match_id", "=", "matches.id"),
              ),
            ),
          )
          .orderBy("id")
          .limit(BATCH),
      );
      for (const { id, code } of due) {
        if (!(await isOpen(code))) deleted += await remove(database, id, code, cutoff);
        // SQLite works on this thread, and rooms need their ticks.
        await breathe();
      }
      more = due.length === BATCH;
      after = due.at(-1)?.id ?? "";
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
    const rest = tx.selectFrom("matches").select("id").where("code", "=", code);
    await tx
      .deleteFrom("seats")
      .where("code", "=", code)
      .where(({ not, exists }) => not(exists(rest)))
      .execute();
    return Number(numDeletedRows);
  });
