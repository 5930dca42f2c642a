import { matchMaker } from "@colyseus/core";
import { log } from "./process/log.ts";
import type { Services } from "./services.ts";
import { DAY, expire, expireEvents, keepingFor } from "./store/expiry.ts";

const EVERY_MS = 10 * 60_000;
/** Without a disk, a match goes with its room, and an event after a day. */
const NO_KEEPING = { opened: 0, seated: 0, played: 0 };

/**
 * Makes up for news that a crash lost, and deletes whatever has expired, now and from time to time.
 * Returns a function that stops it.
 */
export function startHousekeeping({ config, store, events }: Services): () => void {
  const keeping = config.database.kind === "memory" ? NO_KEEPING : keepingFor(config.keepDays);
  async function tidy(): Promise<void> {
    try {
      await events.catchUp();
      await store.push.expire();
      await expireEvents(store.database, Math.max(DAY, keeping.played));
      const deleted = await expire(store.database, keeping, (code) => matchMaker.driver.has(code));
      if (deleted > 0) log.info({ deleted }, "Deleted expired matches");
    } catch (error) {
      log.warn({ cause: (error as Error).message }, "Housekeeping failed");
    }
  }
  void tidy();
  const timer = setInterval(tidy, EVERY_MS);
  return () => clearInterval(timer);
}
