import { Refused } from "../../shared/problems.ts";
import { StoreUnavailable } from "../store/database.ts";
import { Superseded } from "./journal.ts";

/** A message that has waited this long behind a failing store is not acted on any more, in ms. */
const LONGEST_WAIT = 3000;

const UNAVAILABLE = {
  reason: "unavailable",
  message: "The server cannot save just now. Try again in a moment.",
} as const;
const MOVED_ON = { reason: "stale", message: "The match has moved on elsewhere." } as const;

type Change = () => Promise<void>;

/** Storing takes time, so the changes to a match wait for one another. */
export class ChangeQueue {
  closed = false;
  private last: Promise<unknown> = Promise.resolve();

  /** `reload` is called on any failure that leaves the room unsure of its match. */
  constructor(private readonly reload: (cause: unknown) => void) {}

  /** For what a client asked for. Each way of failing becomes a refusal. */
  async request(change: Change): Promise<void> {
    const askedAt = performance.now();
    try {
      await this.add(() => {
        if (this.closed || performance.now() - askedAt > LONGEST_WAIT)
          throw new Refused(UNAVAILABLE);
        return change();
      });
    } catch (error) {
      if (error instanceof Refused) throw error;
      // Later, so that the refusal goes out first.
      if (!(error instanceof StoreUnavailable)) setImmediate(() => this.reload(error));
      throw new Refused(error instanceof Superseded ? MOVED_ON : UNAVAILABLE);
    }
  }

  /** For the room's own work. It never rejects: if the store is down, the caller tries again later. */
  async background(change: Change): Promise<void> {
    await this.add(change).catch((error: unknown) => {
      if (!(error instanceof StoreUnavailable)) this.reload(error);
    });
  }

  /** Takes no more requests, and waits for what is under way. */
  async close(): Promise<void> {
    this.closed = true;
    await this.last;
  }

  private add(change: Change): Promise<void> {
    const done = this.last.then(change);
    this.last = done.catch(() => {});
    return done;
  }
}
