import { matchMaker } from "@colyseus/core";
import type { Feature } from "./feature.ts";
import { log } from "./process/log.ts";
import type { Services } from "./services.ts";
import { expire, keepingFor } from "./store/expiry.ts";

const EVERY_MS = 10 * 60_000;
/** Without a disk, a match goes with its room, and an event after a day. */
const NO_KEEPING = { opened: 0, seated: 0, played: 0 };

/** Makes up for news that a crash lost, and deletes whatever has expired. It reads nothing that is to be kept. */
export async function tidy(
  { config, store, events }: Pick<Services, "config" | "store" | "events">,
  features: readonly Feature[],
): Promise<void> {
  const { database } = store;
  await events.catchUp();
  // Read the setting each time, since another process may have changed it.
  const keeping =
    config.database.kind === "memory" ? NO_KEEPING : keepingFor(await store.settings.keepDays());
  for (const feature of features) await feature.tidy?.(keeping.played);
  const deleted = await expire(database, keeping, (code) => matchMaker.driver.has(code));
  if (deleted > 0) log.info({ deleted }, "Deleted expired matches");
}

/** Tidies now and from time to time. Returns a function that stops it. */
export function startHousekeeping(services: Services, features: readonly Feature[]): () => void {
  let stopped = false;
  let timer = setTimeout(round);
  async function round(): Promise<void> {
    await tidy(services, features).catch(
      ({ message: cause }: Error) => stopped || log.warn({ cause }, "Housekeeping failed"),
    );
    if (!stopped) timer = setTimeout(round, EVERY_MS);
  }
  return () => {
    stopped = true;
    clearTimeout(timer);
  };
}
