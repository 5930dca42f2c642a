/**
 * A room's clock moves only when it is ticked. Waking the process costs far more than a tick, so
 * rooms in which nothing moves share one timer.
 */
import type { Room } from "@colyseus/core";

const EVERY_MS = 10_000;

const clocks = new Set<Room["clock"]>();

setInterval(() => {
  for (const clock of clocks) clock.tick();
}, EVERY_MS).unref();

/** Keeps `clock` going, until the function that it returns is called. */
export function keepTicking(clock: Room["clock"]): () => void {
  clocks.add(clock);
  return () => clocks.delete(clock);
}
