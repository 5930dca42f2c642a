import type { Clock } from "../clock.ts";
import { Refused } from "../problems.ts";
import { UnreadableRecord } from "../record/reader.ts";
import { isOutage, StoreUnavailable, Superseded } from "./storage.ts";

/** A message that has waited this long behind a failing store is not acted on any more, in ms. */
const LONGEST_WAIT = 3000;

type Change = () => Promise<void>;

/** Storing takes time, so the changes to a match wait for one another. */
export class ChangeQueue {
  closed = false;
  private last: Promise<unknown> = Promise.resolve();

  /** `fail` is called on any failure that leaves the room unsure of its match. */
  constructor(
    private readonly clock: Clock,
    private readonly fail: (cause: unknown) => void,
  ) {}

  /** Queues a change that a client asked for. Every failure becomes a refusal. */
  async request(change: Change): Promise<void> {
    const askedAt = this.clock.now();
    try {
      await this.add(() => {
        if (this.closed || this.clock.now() - askedAt > LONGEST_WAIT)
          throw new Refused({ code: "cannotSave" });
        return change();
      });
    } catch (error) {
      if (error instanceof StoreUnavailable) throw new Refused({ code: "cannotSave" });
      if (error instanceof Refused && !(error instanceof UnreadableRecord)) throw error;
      // This is deferred, so that the refusal goes out first.
      void this.clock.sleep(0).then(() => this.fail(error));
      throw new Refused({ code: error instanceof Superseded ? "movedOn" : "cannotSave" });
    }
  }

  /** Queues the match's own work. Throws if the store is down, so that the caller can try again. */
  async background(change: Change): Promise<void> {
    await this.add(change).catch((error: unknown) => {
      if (!isOutage(error)) this.fail(error);
      throw error;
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
