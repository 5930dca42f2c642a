import { keyOf } from "../../shared/curling/names.ts";
import type { Account } from "../../shared/match/parties.ts";
import { randomHex } from "../process/secrets.ts";
import type { Database } from "../store/database.ts";
import { keptSecret } from "../store/secrets.ts";
import { playerNamed } from "./named.ts";

const NEWCOMER = { rating: 1500, wins: 0, losses: 0, played: 0 } as const;

const newId = (): string => randomHex(12);

/** The queries for accounts and their sessions. A `password` here is always a hash. */
export class AccountStore {
  constructor(private readonly database: Database) {}

  signingSecret(): Promise<string> {
    return keptSecret(this.database, "sessions", randomHex(32));
  }

  /** Returns nothing if the name is taken. */
  async create(name: string, password: string): Promise<Account | undefined> {
    // A lookalike name may be stored under another key.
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

  async withId(id: string): Promise<Account | undefined> {
    return this.database.first((db) =>
      db.selectFrom("players").select(["id", "name"]).where("id", "=", id),
    );
  }

  /** Returns false if the name is another's. */
  async rename(id: string, name: string): Promise<boolean> {
    if (((await this.named(name))?.id ?? id) !== id) return false;
    await this.database.all((db) =>
      db
        .updateTable("players")
        .set({ name, name_key: keyOf(name) })
        .where("id", "=", id),
    );
    return true;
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

  /** The current name of a session's account, or undefined once the session has ended. */
  async nameIn(session: string): Promise<string | undefined> {
    const row = await this.database.first((db) =>
      db
        .selectFrom("sessions")
        .innerJoin("players", "players.id", "player_id")
        .select("name")
        .where("sessions.id", "=", session),
    );
    return row?.name;
  }

  async hasSession(id: string): Promise<boolean> {
    return (await this.nameIn(id)) !== undefined;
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

  async closeSessions(playerId: string, except = ""): Promise<void> {
    await this.database.all((db) =>
      db.deleteFrom("sessions").where("player_id", "=", playerId).where("id", "!=", except),
    );
  }

  async closeSession(id: string): Promise<void> {
    await this.database.all((db) => db.deleteFrom("sessions").where("id", "=", id));
  }
}
