import { matchMaker } from "@colyseus/core";
import { log } from "./process/log.ts";
import type { Services } from "./services.ts";
import { DAY, expire, expireEvents, expireRows, keepingFor } from "./store/expiry.ts";

const EVERY_MS = 10 * 60_000;
/** Without a disk, a match goes with its room, and an event after a day. */
const NO_KEEPING = { opened: 0, seated: 0, played: 0 };

/** Makes up for news that a crash lost, and deletes whatever has expired. It reads nothing that is to be kept. */
export async function tidy({
  config,
  store,
  events,
}: Pick<Services, "config" | "store" | "events">): Promise<void> {
  const { database } = store;
  await events.catchUp();
  await expireRows(database);
  // Another process may have been given another keeping time.
  const keeping =
    config.database.kind === "memory" ? NO_KEEPING : keepingFor(await store.settings.keepDays());
  await expireEvents(database, Math.max(DAY, keeping.played));
  const deleted = await expire(database, keeping, (code) => matchMaker.driver.has(code));
  if (deleted > 0) log.info({ deleted }, "Deleted expired matches");
}

/** Tidies now and from time to time. Returns a function that stops it. */
export function startHousekeeping(services: Services): () => void {
  let stopped = false;
  let timer = setTimeout(round);
  async function round(): Promise<void> {
    await tidy(services).catch(
      ({ message: cause }: Error) => stopped || log.warn({ cause }, "Housekeeping failed"),
    );
    if (!stopped) timer = setTimeout(round, EVERY_MS);
  }
  return () => {
    stopped = true;
    clearTimeout(timer);
  };
}
