import { randomBytes } from "node:crypto";
import type { Account } from "../../shared/match/actions.ts";
import type { Database } from "./database.ts";

const FIRST_RATING = 1500;

export const keyOf = (name: string): string =>
  name
    .normalize("NFKC")
    .toLowerCase()
    .replaceAll(/\p{Default_Ignorable_Code_Point}/gu, "")
    .replaceAll(/\s+/g, " ")
    .trim();

const newId = (): string => randomBytes(12).toString("hex");

/** The queries for accounts and their sessions. A `password` here is always a hash. */
export class AccountStore {
  constructor(private readonly database: Database) {}

  /** Made by whichever process asks first, and then kept. */
  signingSecret(): Promise<string> {
    return this.database.run(async (db) => {
      const fresh = { name: "sessions", value: randomBytes(32).toString("hex") };
      await db
        .insertInto("secrets")
        .values(fresh)
        .onConflict((on) => on.doNothing())
        .execute();
      return (
        await db
          .selectFrom("secrets")
          .select("value")
          .where("name", "=", fresh.name)
          .executeTakeFirstOrThrow()
      ).value;
    });
  }

  /** Returns nothing if the name is taken. */
  async create(name: string, password: string): Promise<Account | undefined> {
    const row = {
      id: newId(),
      name,
      name_key: keyOf(name),
      password,
      rating: FIRST_RATING,
      wins: 0,
      losses: 0,
      played: 0,
    };
    const { numInsertedOrUpdatedRows } = await this.database.run((db) =>
      db
        .insertInto("players")
        .values(row)
        .onConflict((on) => on.doNothing())
        .executeTakeFirstOrThrow(),
    );
    return numInsertedOrUpdatedRows === 1n ? { id: row.id, name } : undefined;
  }

  named(name: string): Promise<(Account & { password: string }) | undefined> {
    return this.database.run((db) =>
      db
        .selectFrom("players")
        .select(["id", "name", "password"])
        .where("name_key", "=", keyOf(name))
        .executeTakeFirst(),
    );
  }

  /** Also signs the player out everywhere. */
  async setPassword(id: string, password: string): Promise<void> {
    await this.database.run((db) =>
      db.transaction().execute(async (tx) => {
        await tx.updateTable("players").set({ password }).where("id", "=", id).execute();
        await tx.deleteFrom("sessions").where("player_id", "=", id).execute();
      }),
    );
  }

  async remove(id: string): Promise<void> {
    await this.database.run((db) => db.deleteFrom("players").where("id", "=", id).execute());
  }

  async openSession(playerId: string): Promise<string> {
    const id = newId();
    await this.database.run((db) =>
      db.insertInto("sessions").values({ id, player_id: playerId }).execute(),
    );
    return id;
  }

  async hasSession(id: string): Promise<boolean> {
    return (
      undefined !==
      (await this.database.run((db) =>
        db.selectFrom("sessions").select("id").where("id", "=", id).executeTakeFirst(),
      ))
    );
  }

  async closeSession(id: string): Promise<void> {
    await this.database.run((db) => db.deleteFrom("sessions").where("id", "=", id).execute());
  }
}
