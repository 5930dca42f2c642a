import { ask, type Failed } from "../../device/api.ts";
import { deviceSecret, ownName } from "../../device/storage.ts";
import type { Notices } from "../../ui/notices.ts";

/** What this device asks of an event, one thing after another. */
export class Requests {
  /** What has been asked for and not yet answered, and the latest of it. */
  private readonly pending = new Set<string>();
  private latest: Promise<void> = Promise.resolve();

  /** A failure is shown in `notices`, with the offer to try again, and then told to `onFailure`. */
  constructor(
    private readonly id: string,
    private readonly notices: Notices,
    private readonly onFailure: (error: Failed) => void,
  ) {}

  get busy(): boolean {
    return this.pending.size > 0;
  }

  /** Who is asking. */
  get person(): { device: string; player?: string } {
    return { device: deviceSecret(this.id), player: ownName() };
  }

  post<Answer>(path: string, body: object, secret?: string): Promise<Answer> {
    return ask<Answer>(`events/${this.id}/${path}`, body, secret);
  }

  /**
   * Queues the work that a tap asked for. While it is pending, a second tap on the same `thing` does
   * nothing.
   */
  attempt(thing: string, work: () => Promise<void>): void {
    if (this.pending.has(thing)) return;
    if (!this.busy) this.notices.clear();
    this.pending.add(thing);
    this.latest = this.latest
      .then(work)
      .catch((error: Failed) => {
        this.notices.report(error, () => this.attempt(thing, work));
        this.onFailure(error);
      })
      .finally(() => this.pending.delete(thing));
  }

  /** Queues the page's own `work`, which must not fail. */
  inTurn(work: () => Promise<void>): void {
    this.latest = this.latest.then(work);
  }
}
