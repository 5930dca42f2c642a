import { sql } from "kysely";
import type { Database } from "./database.ts";
import { DAY } from "./expiry.ts";
import { keptSecret } from "./secrets.ts";
import type { Tables } from "./tables.ts";

export type Subscription = Omit<Tables["subscriptions"], "not_before" | "touched_at">;
export type Notice = Tables["notices"];
export type DueNotice = Notice & Omit<Subscription, "entrant" | "session_id">;

/** A subscription is renewed by each day's first visit. In ms. */
const KEPT = { subscription: 180 * DAY, notice: 30 * DAY } as const;
/** Of one person's devices, only the latest are told. */
const MOST_DEVICES = 8;
const ACCOUNT = "account ";

/** The queries for push subscriptions, and for the notices that wait to be sent to them. */
export class PushStore {
  constructor(private readonly database: Database) {}

  async keys<Keys>(fresh: Keys): Promise<Keys> {
    return JSON.parse(await keptSecret(this.database, "push", JSON.stringify(fresh))) as Keys;
  }

  async subscribe(subscription: Subscription): Promise<void> {
    const row = { ...subscription, touched_at: Date.now() };
    // A service's wish to be left alone does not go with the device to another.
    const not_before = sql<number>`case when subscriptions.endpoint = excluded.endpoint
      then subscriptions.not_before else 0 end`;
    await this.database.all((db) =>
      db
        .insertInto("subscriptions")
        .values({ ...row, not_before: 0 })
        .onConflict((on) => on.column("device").doUpdateSet({ ...row, not_before })),
    );
  }

  /** With an `endpoint`, only if the device has not been given another since. */
  async forget(which: { device: string; endpoint?: string }): Promise<void> {
    await this.database.all((db) => db.deleteFrom("subscriptions").where((eb) => eb.and(which)));
  }

  /** For each key, that of a seat or of an event's player, the devices that take its pushes. */
  async devicesOf(keys: readonly string[]): Promise<Map<string, string[]>> {
    const accounts = keys.filter((key) => key.startsWith(ACCOUNT));
    const [own, signedIn] = await Promise.all([
      this.database.all((db) =>
        db
          .selectFrom("subscriptions")
          .select(["device", "entrant"])
          .where((eb) => eb.or([eb("device", "in", keys), eb("entrant", "in", keys)])),
      ),
      Promise.all(accounts.map((key) => this.signedInAs(key))),
    ]);
    return new Map([
      ...own.flatMap(({ device, entrant }) =>
        [device, entrant].map((key): [string, string[]] => [key, [device]]),
      ),
      ...signedIn,
    ]);
  }

  /** Each takes the place of the device's last notice of that room, unless it is the same news and not to be told `again`. */
  async post(notices: readonly Notice[], again = false): Promise<void> {
    await this.database.all((db) =>
      db
        .insertInto("notices")
        .values(notices)
        .onConflict((on) =>
          on
            .columns(["device", "code"])
            .doUpdateSet(({ ref }) => ({
              stamp: ref("excluded.stamp"),
              body: ref("excluded.body"),
              due_at: ref("excluded.due_at"),
              made_at: ref("excluded.made_at"),
              attempts: 0,
            }))
            .whereRef("notices.stamp", again ? "=" : "!=", "excluded.stamp"),
        ),
    );
  }

  async withdraw(code: string, devices: readonly string[]): Promise<void> {
    await this.database.all((db) =>
      db
        .updateTable("notices")
        .set({ due_at: null })
        .where("code", "=", code)
        .where("device", "in", devices),
    );
  }

  /** Those that are due by then, the earliest first. */
  due(by: number, most: number): Promise<DueNotice[]> {
    return this.database.all((db) =>
      db
        .selectFrom("notices")
        .innerJoin("subscriptions", "subscriptions.device", "notices.device")
        .selectAll("notices")
        .select(["endpoint", "p256dh", "auth", "language", "contact"])
        .where("due_at", "<=", by)
        .where("not_before", "<=", by)
        .orderBy("due_at")
        .limit(most),
    );
  }

  /** Returns false if it has been replaced or withdrawn, or another process has moved it first. */
  async move(
    { device, code, stamp, due_at }: Notice,
    to: Pick<Notice, "due_at" | "attempts">,
  ): Promise<boolean> {
    const counts = await this.database.first((db) =>
      db
        .updateTable("notices")
        .set(to)
        .where((eb) => eb.and({ device, code, stamp, due_at })),
    );
    return counts?.numUpdatedRows === 1n;
  }

  async holdOff(device: string, until: number): Promise<void> {
    await this.database.all((db) =>
      db.updateTable("subscriptions").set({ not_before: until }).where("device", "=", device),
    );
  }

  async expire(now = Date.now()): Promise<void> {
    await this.database.all((db) =>
      db.deleteFrom("subscriptions").where("touched_at", "<", now - KEPT.subscription),
    );
    await this.database.all((db) =>
      db.deleteFrom("notices").where("made_at", "<", now - KEPT.notice),
    );
  }

  private async signedInAs(key: string): Promise<[string, string[]]> {
    const rows = await this.database.all((db) =>
      db
        .selectFrom("subscriptions")
        .innerJoin("sessions", "sessions.id", "session_id")
        .select("device")
        .where("player_id", "=", key.slice(ACCOUNT.length))
        .orderBy("touched_at", "desc")
        .limit(MOST_DEVICES),
    );
    return [key, rows.map(({ device }) => device)];
  }
}
