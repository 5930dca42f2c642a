import { generateVAPIDKeys } from "web-push";
import { Refused } from "../../shared/problems.ts";
import type { Tidings } from "../../shared/protocol/push.ts";
import type { Config } from "../process/config.ts";
import { stringsFor } from "../process/languages.ts";
import { MOST_TOLD } from "../process/limits.ts";
import type { Share } from "../process/share.ts";
import { WriteBehind } from "../store/write-behind.ts";
import { Sender } from "./sender.ts";
import { mayPass, wasTaken } from "./services.ts";
import type { PushStore, Subscription } from "./store.ts";
import { greetingIn } from "./words.ts";

export interface News {
  readonly code: string;
  /** An id that is the same for the same news, however often and wherever it is announced. */
  readonly stamp: string;
  readonly tidings: Tidings;
  /**
   * Everyone with a part in the room, by the key of their seat or entry, with the ms to wait before telling
   * them. An undefined delay tells them nothing, and only cancels any notice that was waiting.
   */
  readonly audience: ReadonlyMap<string, number | undefined>;
  /** Whether this repeats news for people who were thought to have seen it. */
  readonly again?: boolean;
}

/** Long enough for a page that is being reloaded to come back, in ms. */
export const A_MOMENT = 1000;
const GREETING_SECONDS = 60;

/**
 * Turns news into notices in the store, from where they are sent. Nobody waits for it. A device has one
 * notice for each room: newer news replaces it, and the same news leaves it alone.
 */
export class Notifier {
  private readonly writes = new WriteBehind();

  private constructor(
    readonly store: PushStore,
    private readonly sender: Sender,
    readonly publicKey: string,
  ) {}

  static async start(store: PushStore, config: Config): Promise<Notifier> {
    const keys = await store.keys(generateVAPIDKeys());
    const sender = new Sender(store, keys, config);
    void sender.start();
    return new Notifier(store, sender, keys.publicKey);
  }

  /** Queues news for its audience. `share` belongs to whoever caused the news, and pays for it. */
  tell({ code, stamp, tidings, audience, again }: News, share: Share): void {
    if (audience.size === 0) return;
    const news = { code, stamp, body: JSON.stringify(tidings), attempts: 0, made_at: Date.now() };
    const people = [...audience].slice(-MOST_TOLD.people);
    const isResult = tidings.kind === "ended";
    // Later news takes the place of any that still waits to be stored, but not of a result.
    const key = again
      ? `${code} again ${people[0]![0]}`
      : isResult || tidings.kind === "asked"
        ? stamp
        : code;
    this.writes.add(key, async () => {
      const devices = await this.store.devicesOf(people.map(([person]) => person));
      // One device may be there under two keys.
      const delays = new Map(
        people.flatMap(([person, delay]) =>
          (devices.get(person) ?? []).map((each) => [each, delay]),
        ),
      );
      const notices = [...delays].slice(-MOST_TOLD.devices).map(([device, delay]) => ({
        ...news,
        device,
        due_at: delay && share.allowances.take("pushes") ? news.made_at + delay : null,
        result: isResult && delay ? news.body : null,
      }));
      if (notices.length > 0) await this.store.post(notices, again);
    });
  }

  /** Someone has come to look, so what has not yet been sent to them need not be. */
  seen(code: string, key: string): void {
    this.writes.add(`${code} ${key}`, async () => {
      const devices = (await this.store.devicesOf([key])).get(key) ?? [];
      if (devices.length > 0) await this.store.withdraw(code, devices);
    });
  }

  /** Withdraws news that is no longer true. */
  retract(stamp: string): void {
    this.writes.add(`retract ${stamp}`, () => this.store.retract(stamp));
  }

  /** Sends a first message, and throws `Refused` unless the service accepts it. */
  async prove(subscription: Subscription): Promise<void> {
    const greeting = greetingIn(await stringsFor(subscription.language));
    const answer = await this.sender.post(subscription, greeting, GREETING_SECONDS);
    if (wasTaken(answer)) return;
    throw new Refused(
      mayPass(answer) ? { code: "pushSilent" } : { code: "pushRefused", status: answer.status },
    );
  }

  async close(): Promise<void> {
    await Promise.all([this.writes.close(), this.sender.close()]);
  }
}
