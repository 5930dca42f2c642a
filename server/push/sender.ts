import type { VapidKeys } from "web-push";
import type { Tidings } from "../../shared/protocol/push.ts";
import { stringsFor } from "../process/languages.ts";
import { log, logFailure } from "../process/log.ts";
import { OWN_SHARE } from "../process/share.ts";
import { StoreUnavailable } from "../store/database.ts";
import type { DueNotice, PushStore } from "../store/push.ts";
import { isPushService, LIFETIME, PATIENCE_MS, postTo } from "./services.ts";
import { messageOf } from "./words.ts";

/** In ms. */
const TIMING = {
  look: 1000,
  /** A notice whose sender has died is due again after this. */
  lease: PATIENCE_MS + 5000,
  firstRetry: 2000,
  lastRetry: 3_600_000,
} as const;
const AT_ONCE = 50;

/** Sends the notices that are due. Each process has one, and whichever moves a notice first sends it. */
export class Sender {
  private readonly sending = new Set<Promise<void>>();
  private timer: NodeJS.Timeout | undefined;
  private closed = false;

  constructor(
    private readonly store: PushStore,
    private readonly keys: VapidKeys,
    private readonly origins: readonly string[],
  ) {}

  async start(): Promise<void> {
    try {
      await this.sendDue();
    } catch (error) {
      complain(error);
    }
    if (!this.closed) this.timer = setTimeout(() => void this.start(), TIMING.look).unref();
  }

  /** What is on its way is given a moment to be noted as sent. */
  async close(): Promise<void> {
    this.closed = true;
    clearTimeout(this.timer);
    const enough = new Promise((resolve) => setTimeout(resolve, TIMING.look).unref());
    await Promise.race([Promise.all(this.sending), enough]);
  }

  private async sendDue(): Promise<void> {
    for (const due of await this.store.due(Date.now(), AT_ONCE - this.sending.size)) {
      // Encrypting takes a few milliseconds, so the rooms get their turn between two.
      await OWN_SHARE.turn(true);
      const lease = { due_at: Date.now() + TIMING.lease, attempts: due.attempts + 1 };
      if (this.closed || !(await this.store.move(due, lease))) continue;
      const sent: Promise<void> = this.send({ ...due, ...lease })
        .catch(complain)
        .finally(() => this.sending.delete(sent));
      this.sending.add(sent);
    }
  }

  private async send(notice: DueNotice): Promise<void> {
    const { store } = this;
    const { device, endpoint, attempts, code } = notice;
    const settle = async (): Promise<void> =>
      void (await store.move(notice, { due_at: null, attempts }));
    if (!isPushService(endpoint, this.origins) || Date.now() > notice.made_at + 1000 * LIFETIME)
      return settle();

    const strings = await stringsFor(notice.language);
    const message = messageOf(code, JSON.parse(notice.body) as Tidings, strings);
    const { status, wait } = await postTo(notice, message, this.keys);
    if (status === 404 || status === 410) return store.forget({ device, endpoint });
    if (status === 0 || status === 408 || status === 429 || status >= 500) {
      const backOff = Math.min(TIMING.firstRetry * 2 ** (attempts - 1), TIMING.lastRetry);
      const due_at = Date.now() + (wait ?? backOff);
      await store.holdOff(device, due_at);
      return void (await store.move(notice, { due_at, attempts }));
    }
    if (status >= 300) log.warn({ status, host: new URL(endpoint).host }, "A push was refused");
    await settle();
  }
}

/** A notice that is not settled comes due again by itself. */
function complain(error: unknown): void {
  if (!(error instanceof StoreUnavailable)) logFailure("Could not send a push", error, {});
}
