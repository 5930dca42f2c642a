import { type Kysely, sql } from "kysely";
import type { Database } from "../store/database.ts";
import type { Tables } from "../store/tables.ts";

/** A place lapses this long after it was taken or renewed, in ms, so that a dead process holds none. */
export const HOLD_MS = 15_000;

type Place = Tables["places"];

/** The two places in each public rated room that is short of players. A player has at most one. */
export class PlaceStore {
  constructor(private readonly database: Database) {}

  /**
   * The code of the player's room: their own, else the room of whoever has waited longest, else `fresh`. If
   * `moving`, a player who is alone leaves their own room for another lone player's.
   */
  find(playerId: string, fresh: string, moving = false): Promise<string> {
    return this.inTurn(async (tx, places) => {
      const own = places.find(({ player_id }) => player_id === playerId);
      const alone = places.filter(
        (place) => !places.some((other) => other !== place && other.code === place.code),
      );
      const settled = own && !(moving && alone.includes(own));
      const code = ((!settled && alone.find((place) => place !== own)) || own)?.code ?? fresh;
      await hold(tx, playerId, code, places);
      return code;
    });
  }

  /** Returns false, and changes nothing, if two others have the room's places. */
  take(playerId: string, code: string): Promise<boolean> {
    return this.inTurn(async (tx, places) => {
      const others = places.filter((place) => place.code === code && place.player_id !== playerId);
      if (others.length < 2) await hold(tx, playerId, code, places);
      return others.length < 2;
    });
  }

  async has(playerId: string, code: string): Promise<boolean> {
    const row = await this.database.first((db) =>
      db
        .selectFrom("places")
        .select("code")
        .where((eb) => eb.and({ player_id: playerId, code })),
    );
    return row !== undefined;
  }

  /** Renews a player's place, unless they have one elsewhere by now. */
  renew(playerId: string, code: string): Promise<void> {
    return this.inTurn(async (tx, places) => {
      const own = places.find(({ player_id }) => player_id === playerId);
      if (!own || own.code === code) await hold(tx, playerId, code, places);
    });
  }

  async giveUp(playerId: string, code: string): Promise<void> {
    await this.database.all((db) =>
      db.deleteFrom("places").where((eb) => eb.and({ player_id: playerId, code })),
    );
  }

  async clear(code: string): Promise<void> {
    await this.database.all((db) => db.deleteFrom("places").where("code", "=", code));
  }

  /** Gives `work` the current places, oldest first, while no other process can change them. */
  private inTurn<T>(work: (tx: Kysely<Tables>, places: Place[]) => Promise<T>): Promise<T> {
    return this.database.transaction(async (tx) => {
      const lock = { name: "places" };
      await tx
        .insertInto("locks")
        .values(lock)
        .onConflict((on) => on.column("name").doUpdateSet(lock))
        .execute();
      const playing = tx.selectFrom("engagements");
      await tx
        .deleteFrom("places")
        .where((eb) =>
          eb.or([
            eb("held_until", "<", Date.now()),
            eb("player_id", "in", playing.select("player_id")),
            eb("code", "in", playing.select("code")),
          ]),
        )
        .execute();
      const places = tx.selectFrom("places").selectAll().orderBy("since").orderBy("player_id");
      return work(tx, await places.execute());
    });
  }
}

/** Takes or renews a place. An account that has just been deleted gets no row. */
async function hold(tx: Kysely<Tables>, id: string, code: string, places: Place[]): Promise<void> {
  const since = places.find(({ player_id }) => player_id === id)?.since ?? Date.now();
  await sql`
    insert into places (player_id, code, since, held_until)
    select id, ${code}, ${since}, ${Date.now() + HOLD_MS} from players where id = ${id}
    on conflict (player_id) do update set code = excluded.code, held_until = excluded.held_until
  `.execute(tx);
}
