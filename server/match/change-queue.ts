import { Refused } from "../../shared/problems.ts";
import { UnreadableRecord } from "../../shared/record/reader.ts";
import { StoreUnavailable } from "../store/database.ts";
import { Superseded } from "./journal.ts";

/** A message that has waited this long behind a failing store is not acted on any more, in ms. */
const LONGEST_WAIT = 3000;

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
          throw new Refused({ code: "cannotSave" });
        return change();
      });
    } catch (error) {
      if (error instanceof StoreUnavailable) throw new Refused({ code: "cannotSave" });
      if (error instanceof Refused && !(error instanceof UnreadableRecord)) throw error;
      // Later, so that the refusal goes out first.
      setImmediate(() => this.reload(error));
      throw new Refused({ code: error instanceof Superseded ? "movedOn" : "cannotSave" });
    }
  }

  /** For the room's own work. Says whether it was done: if the store is down, the caller tries again later. */
  async background(change: Change): Promise<boolean> {
    try {
      await this.add(change);
      return true;
    } catch (error) {
      if (!(error instanceof StoreUnavailable)) this.reload(error);
      return false;
    }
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
