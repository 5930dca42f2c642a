import type { VapidKeys } from "web-push";
import { HOUR } from "../../shared/clock.ts";
import { StoreUnavailable } from "../../shared/engine/storage.ts";
import type { PushMessage, Tidings } from "../../shared/protocol/push.ts";
import type { Config } from "../process/config.ts";
import { stringsFor } from "../process/languages.ts";
import { log, logFailure } from "../process/log.ts";
import { OWN_SHARE } from "../process/share.ts";
import {
  type Answer,
  isPushService,
  LIFETIME,
  mayPass,
  PATIENCE_MS,
  postTo,
  serviceOf,
  subjectFor,
} from "./services.ts";
import type { DueNotice, PushStore, Subscription } from "./store.ts";
import { messageOf } from "./words.ts";

/** In ms. */
const TIMING = {
  look: 1000,
  /** A notice whose sender has died is due again after this long. */
  lease: PATIENCE_MS + 5000,
  firstRetry: 2000,
  lastRetry: HOUR,
} as const;
/** The most pushes in flight to each service. */
const AT_ONCE = 50;
/**
 * `GONE` statuses mean that a subscription has ended, and `NOT_OURS` that it accepts nothing from this
 * server.
 */
const GONE = [404, 410];
const NOT_OURS = [401, 403];

/** Sends the notices that are due. Each process has one, and whichever moves a notice first sends it. */
export class Sender {
  /** The pushes in flight, each with its service. */
  private readonly sending = new Map<Promise<void>, string>();
  private timer: NodeJS.Timeout | undefined;
  private closed = false;

  constructor(
    private readonly store: PushStore,
    private readonly keys: VapidKeys,
    private readonly config: Pick<Config, "pushOrigins" | "publicUrl">,
  ) {}

  async start(): Promise<void> {
    try {
      await this.sendDue();
    } catch (error) {
      complain(error);
    }
    if (!this.closed) this.timer = setTimeout(() => void this.start(), TIMING.look).unref();
  }

  /** Stops sending, and gives pushes in flight a moment to be recorded as sent. */
  async close(): Promise<void> {
    this.closed = true;
    clearTimeout(this.timer);
    const enough = new Promise((resolve) => setTimeout(resolve, TIMING.look).unref());
    await Promise.race([Promise.all(this.sending.keys()), enough]);
  }

  /** Sends a message at once, and only once. Any refusal is logged, with the service's reason. */
  async post(to: Subscription | DueNotice, message: PushMessage, seconds: number): Promise<Answer> {
    const subject = subjectFor(this.config.publicUrl, to.contact);
    const answer = await postTo(to, message, { ...this.keys, subject }, seconds);
    const { status, reason } = answer;
    if (status >= 300 && !GONE.includes(status))
      log.warn({ status, reason, subject, host: new URL(to.endpoint).host }, "A push was refused");
    return answer;
  }

  /** Sends the notices that are due. Each service has its own limit, so a silent one holds up no other. */
  private async sendDue(): Promise<void> {
    const taken = new Map<string, number>();
    for (const service of this.sending.values()) taken.set(service, (taken.get(service) ?? 0) + 1);
    for (let more = true; more && !this.closed;) {
      const full = [...taken].filter(([, count]) => count >= AT_ONCE).map(([service]) => service);
      const batch = await this.store.due(Date.now(), AT_ONCE, full);
      for (const due of batch) {
        const service = serviceOf(due.endpoint);
        const count = taken.get(service) ?? 0;
        taken.set(service, count + 1);
        if (count < AT_ONCE) await this.begin(due, service);
      }
      more = batch.length === AT_ONCE;
    }
  }

  private async begin(due: DueNotice, service: string): Promise<void> {
    // Encrypting takes a few milliseconds, so the rooms get their turn between pushes.
    await OWN_SHARE.thread.turn(true);
    const lease = { due_at: Date.now() + TIMING.lease, attempts: due.attempts + 1 };
    if (this.closed || !(await this.store.move(due, lease))) return;
    const sent: Promise<void> = this.send({ ...due, ...lease })
      .catch(complain)
      .finally(() => this.sending.delete(sent));
    this.sending.set(sent, service);
  }

  private async send(notice: DueNotice): Promise<void> {
    const { store } = this;
    const { device, endpoint, attempts, code, made_at } = notice;
    const settle = async (): Promise<void> =>
      void (await store.move(notice, { due_at: null, attempts }));
    const [tidings, result] = [notice.body, notice.result].map((json) =>
      json ? (JSON.parse(json) as Tidings) : undefined,
    );
    const lasts = (!result && tidings!.lasts) || 1000 * LIFETIME;
    const seconds = Math.ceil((Number(made_at) + lasts - Date.now()) / 1000);
    if (!isPushService(endpoint, this.config.pushOrigins) || seconds <= 0) return settle();

    const message = messageOf(code, tidings!, await stringsFor(notice.language), result);
    const receipt = tidings!.kind === "called" ? device : undefined;
    const answer = await this.post(notice, { ...message, receipt }, seconds);
    // At its next visit the page finds the subscription gone, and subscribes again or shows the bell as off.
    if ([...GONE, ...NOT_OURS].includes(answer.status)) return store.forget({ device, endpoint });
    if (mayPass(answer)) {
      const backOff = Math.min(TIMING.firstRetry * 2 ** (attempts - 1), TIMING.lastRetry);
      const due_at = Date.now() + (answer.wait ?? backOff);
      await store.holdOff(device, due_at);
      return void (await store.move(notice, { due_at, attempts }));
    }
    await settle();
  }
}

/** A notice that is not settled comes due again by itself. */
function complain(error: unknown): void {
  if (!(error instanceof StoreUnavailable)) logFailure("Could not send a push", error, {});
}
