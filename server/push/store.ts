import { sql } from "kysely";
import type { Database } from "../store/database.ts";
import { keptSecret } from "../store/secrets.ts";
import type { Tables } from "../store/tables.ts";

export type Subscription = Omit<Tables["subscriptions"], "not_before" | "touched_at">;
type Address = Pick<Subscription, "endpoint" | "p256dh" | "auth">;
export type Notice = Tables["notices"];
export type DueNotice = Notice & Omit<Subscription, "original" | "entrant" | "session_id">;

/** The most devices of one person that are told, the latest first. */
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
    // A service's request to wait is dropped when the device moves to another endpoint.
    const not_before = sql<number>`case when subscriptions.endpoint = excluded.endpoint
      then subscriptions.not_before else 0 end`;
    await this.database.all((db) =>
      db
        .insertInto("subscriptions")
        .values({ ...row, not_before: 0 })
        .onConflict((on) => on.column("device").doUpdateSet({ ...row, not_before })),
    );
  }

  /** Deletes a device's subscription. If `endpoint` is given, a subscription with another endpoint is kept. */
  async forget(which: { device: string; endpoint?: string }): Promise<void> {
    await this.database.all((db) => db.deleteFrom("subscriptions").where((eb) => eb.and(which)));
  }

  /** The devices that receive pushes for each key, which is a seat's or an event player's. */
  async devicesOf(keys: readonly string[]): Promise<Map<string, string[]>> {
    const accounts = keys.filter((key) => key.startsWith(ACCOUNT));
    const [own, signedIn] = await Promise.all([
      this.database.all((db) =>
        db
          .selectFrom("subscriptions")
          .select(["device", "original", "entrant"])
          .where((eb) =>
            eb.or([
              eb("device", "in", keys),
              eb("original", "in", keys),
              eb("entrant", "in", keys),
            ]),
          )
          .orderBy("touched_at", "desc"),
      ),
      Promise.all(accounts.map((key) => this.signedInAs(key))),
    ]);
    const devices = new Map(signedIn);
    for (const { device, original, entrant } of own)
      for (const key of [original ?? device, entrant])
        devices.set(key, [...(devices.get(key) ?? []), device].slice(0, MOST_DEVICES));
    return devices;
  }

  /** The device's subscription, if it has one. */
  find(device: string): Promise<Subscription | undefined> {
    return this.database.first((db) =>
      db.selectFrom("subscriptions").selectAll().where("device", "=", device),
    );
  }

  /** Updates a subscription that a browser has replaced. Returns whether the `old` one was known. */
  async replace(old: Pick<Address, "endpoint" | "auth">, next: Address): Promise<boolean> {
    const counts = await this.database.first((db) =>
      db
        .updateTable("subscriptions")
        .set({ ...next, not_before: 0 })
        .where((eb) => eb.and(old)),
    );
    return counts!.numUpdatedRows > 0n;
  }

  /**
   * Stores notices. Each replaces the device's last notice of that room, unless it is the same news and is
   * not to be told `again`. A result is handed on to the next notice, and a waiting result is never dropped.
   */
  async post(notices: readonly Omit<Notice, "delivered">[], again = false): Promise<void> {
    await this.database.all((db) =>
      db
        .insertInto("notices")
        .values(notices.map((notice) => ({ ...notice, delivered: 0 })))
        .onConflict((on) =>
          on
            .columns(["device", "code"])
            .doUpdateSet(({ ref, fn }) => ({
              stamp: ref("excluded.stamp"),
              body: ref("excluded.body"),
              due_at: ref("excluded.due_at"),
              made_at: ref("excluded.made_at"),
              result: fn.coalesce("excluded.result", "notices.result"),
              attempts: 0,
            }))
            .whereRef("notices.stamp", again ? "=" : "!=", "excluded.stamp")
            .where(
              sql<boolean>`(excluded.due_at is not null or notices.due_at is null or notices.result is null)`,
            ),
        ),
    );
  }

  /** Cancels a room's notices for devices that have come to look. */
  async withdraw(code: string, devices: readonly string[]): Promise<void> {
    await this.database.all((db) =>
      db
        .updateTable("notices")
        .set({ due_at: null, result: null })
        .where("code", "=", code)
        .where("device", "in", devices),
    );
  }

  /** News that is no longer true is not sent, if it is still waiting. */
  async retract(stamp: string): Promise<void> {
    await this.database.all((db) =>
      db
        .updateTable("notices")
        .set({ due_at: null })
        .where("due_at", "is not", null)
        .where("stamp", "=", stamp),
    );
  }

  async noteDelivered(device: string, code: string): Promise<void> {
    await this.database.all((db) =>
      db
        .updateTable("notices")
        .set({ delivered: 1 })
        .where((eb) => eb.and({ device, code })),
    );
  }

  /** Whether the call to the room has reached any of these players of an event. */
  async hasReached(code: string, entrants: readonly string[]): Promise<boolean> {
    if (entrants.length === 0) return false;
    const row = await this.database.first((db) =>
      db
        .selectFrom("notices")
        .select("device")
        .where(
          "device",
          "in",
          db.selectFrom("subscriptions").select("device").where("entrant", "in", entrants),
        )
        .where((eb) => eb.and({ code, delivered: 1 }))
        .limit(1),
    );
    return row !== undefined;
  }

  /** The notices due at time `by`, earliest first, leaving out services whose hosts end in one of `except`. */
  due(by: number, most: number, except: readonly string[]): Promise<DueNotice[]> {
    return this.database.all((db) =>
      db
        .selectFrom("notices")
        .innerJoin("subscriptions", "subscriptions.device", "notices.device")
        .selectAll("notices")
        .select(["endpoint", "p256dh", "auth", "language", "contact"])
        .where("due_at", "<=", by)
        .where("not_before", "<=", by)
        .where((eb) => eb.and(except.map((host) => eb("endpoint", "not like", `%${host}/%`))))
        .orderBy("due_at")
        .limit(most),
    );
  }

  /** Reschedules a notice. Returns false if it was replaced or withdrawn, or another process moved it first. */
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
