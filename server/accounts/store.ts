import { randomBytes } from "node:crypto";
import { keyOf } from "../../shared/curling/names.ts";
import type { Account } from "../../shared/match/parties.ts";
import type { Database } from "../store/database.ts";
import { keptSecret } from "../store/secrets.ts";
import { playerNamed } from "./named.ts";

const NEWCOMER = { rating: 1500, wins: 0, losses: 0, played: 0 } as const;

const newId = (): string => randomBytes(12).toString("hex");

/** The queries for accounts and their sessions. A `password` here is always a hash. */
export class AccountStore {
  constructor(private readonly database: Database) {}

  signingSecret(): Promise<string> {
    return keptSecret(this.database, "sessions", randomBytes(32).toString("hex"));
  }

  /** Returns nothing if the name is taken. */
  async create(name: string, password: string): Promise<Account | undefined> {
    // It may be a twin's, which is stored under another key.
    if (await this.named(name)) return undefined;
    const row = { id: newId(), name, name_key: keyOf(name), password, ...NEWCOMER };
    const counts = await this.database.first((db) =>
      db
        .insertInto("players")
        .values(row)
        .onConflict((on) => on.doNothing()),
    );
    return counts?.numInsertedOrUpdatedRows === 1n ? { id: row.id, name } : undefined;
  }

  async named(name: string): Promise<(Account & { password: string }) | undefined> {
    const player = await this.database.run((db) => playerNamed(db, name));
    return player && { id: player.id, name: player.name, password: player.password };
  }

  /** Also signs the player out everywhere. */
  async setPassword(id: string, password: string): Promise<void> {
    await this.database.transaction(async (tx) => {
      await tx.updateTable("players").set({ password }).where("id", "=", id).execute();
      await tx.deleteFrom("sessions").where("player_id", "=", id).execute();
    });
  }

  async remove(id: string): Promise<void> {
    await this.database.all((db) => db.deleteFrom("players").where("id", "=", id));
  }

  async openSession(playerId: string): Promise<string> {
    const id = newId();
    await this.database.all((db) => db.insertInto("sessions").values({ id, player_id: playerId }));
    return id;
  }

  async hasSession(id: string): Promise<boolean> {
    const row = await this.database.first((db) =>
      db.selectFrom("sessions").select("id").where("id", "=", id),
    );
    return row !== undefined;
  }

  async countSessions(playerId: string): Promise<number> {
    const row = await this.database.first((db) =>
      db
        .selectFrom("sessions")
        .select(({ fn }) => fn.countAll().as("count"))
        .where("player_id", "=", playerId),
    );
    return Number(row!.count);
  }

  async closeSessions(playerId: string, except: string): Promise<void> {
    await this.database.all((db) =>
      db.deleteFrom("sessions").where("player_id", "=", playerId).where("id", "!=", except),
    );
  }

  async closeSession(id: string): Promise<void> {
    await this.database.all((db) => db.deleteFrom("sessions").where("id", "=", id));
  }
}
