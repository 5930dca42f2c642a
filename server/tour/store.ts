import { randomInt } from "node:crypto";
import type { Kysely } from "kysely";
import type { FrozenRink } from "../../shared/match/skill/rink-schema.ts";
import { type Tier, TIERS } from "../../shared/match/skill/rink-terms.ts";
import { Refused } from "../../shared/problems.ts";
import { strengthOf } from "../../shared/tour/curlers.ts";
import { frozen, type Rink } from "../../shared/tour/rink.ts";
import { RIVALS, tierFor } from "../../shared/tour/seasons.ts";
import { TUNING } from "../../shared/tour/tuning.ts";
import { bannedIds } from "../store/bans.ts";
import type { Database } from "../store/database.ts";
import type { Tables } from "../store/tables.ts";

export interface StoredRink {
  readonly rink: Rink;
  readonly copy: FrozenRink;
  readonly keyHash: string;
  readonly playerId: string | null;
  readonly version: number;
}

/** A rink as it is to be, and what else is to be stored with it or not at all. */
export interface Change {
  readonly rink: Rink;
  also?(tx: Kysely<Tables>): Promise<unknown>;
}

const LOTS = 2 ** 31;
/** How many times a change is tried while others keep getting in first. After that it is refused. */
const TRIES = 10;
const DUE_AT_ONCE = 200;

function columnsOf(rink: Rink, earlier: FrozenRink) {
  const { name, colour, crest, game, draft } = rink;
  const copy = draft ? { ...earlier, name, colour, crest } : frozen(rink);
  const [strength, played] = [strengthOf(copy.curlers), rink.wins + rink.losses > 0];
  return {
    body: JSON.stringify(rink),
    copy: JSON.stringify(copy),
    strength,
    band: (played && tierFor(strength)) || null,
    lot: randomInt(LOTS),
    due_at: game ? Date.now() + (game.mode === "play" ? TUNING.leftFor : 0) : null,
    unplayed_since: played ? null : Date.now(),
  };
}

/** The queries for rinks. */
export class RinkStore {
  constructor(private readonly database: Database) {}

  async create(rink: Rink, key_hash: string): Promise<void> {
    const row = {
      id: rink.id,
      key_hash,
      player_id: null,
      version: 1,
      ...columnsOf(rink, frozen(rink)),
    };
    await this.database.all((db) => db.insertInto("rinks").values(row));
  }

  async find(id: string): Promise<StoredRink | undefined> {
    const row = await this.database.first((db) =>
      db.selectFrom("rinks").selectAll().where("id", "=", id),
    );
    return (
      row && {
        rink: JSON.parse(row.body) as Rink,
        copy: JSON.parse(row.copy) as FrozenRink,
        keyHash: row.key_hash,
        playerId: row.player_id,
        version: row.version,
      }
    );
  }

  async read(id: string): Promise<StoredRink> {
    const stored = await this.find(id);
    if (!stored) throw new Refused({ code: "noSuchRink" });
    return stored;
  }

  /**
   * Changes a rink. `decide` runs again if another change gets in first. Returning the same rink stores
   * nothing.
   */
  async change(id: string, decide: (rink: Rink) => Change): Promise<StoredRink> {
    for (let tries = 0; tries < TRIES; tries++) {
      const stored = await this.read(id);
      const { rink, also } = decide(stored.rink);
      if (rink === stored.rink) return stored;
      const landed = await this.database.transaction(async (tx) => {
        const { numUpdatedRows } = await tx
          .updateTable("rinks")
          .set({ ...columnsOf(rink, stored.copy), version: stored.version + 1 })
          .where((eb) => eb.and({ id, version: stored.version }))
          .executeTakeFirstOrThrow();
        if (numUpdatedRows === 1n) await also?.(tx);
        return numUpdatedRows === 1n;
      });
      if (landed) return { ...stored, rink };
    }
    throw new Refused({ code: "busy" });
  }

  /** Gives a rink to an account. Returns false if another account holds it. */
  async giveTo(id: string, player_id: string): Promise<boolean> {
    const counts = await this.database.first((db) =>
      db
        .updateTable("rinks")
        .set({ player_id })
        .where("id", "=", id)
        .where((eb) => eb("player_id", "is", null).or("player_id", "=", player_id)),
    );
    return counts?.numUpdatedRows === 1n;
  }

  async setKey(id: string, key_hash: string): Promise<void> {
    await this.database.all((db) => db.updateTable("rinks").set({ key_hash }).where("id", "=", id));
  }

  async remove(id: string): Promise<void> {
    await this.database.all((db) => db.deleteFrom("rinks").where("id", "=", id));
  }

  async heldBy(playerId: string): Promise<{ id: string; name: string }[]> {
    const rows = await this.database.all((db) =>
      db.selectFrom("rinks").select(["id", "copy"]).where("player_id", "=", playerId).orderBy("id"),
    );
    return rows.map(({ id, copy }) => ({ id, name: (JSON.parse(copy) as FrozenRink).name }));
  }

  /** Copies of other rinks for a draw in `tier`, as many as it has places for. */
  async copiesFor(tier: Tier, except: string): Promise<FrozenRink[]> {
    const rows = await this.database.run(async (db) => {
      const inBand = db
        .selectFrom("rinks")
        .select(["copy", "lot"])
        .where("band", "=", tier)
        .where("id", "!=", except)
        .where("id", "not in", bannedIds(db, "rink"));
      if (tier === TIERS.at(-1))
        return inBand.orderBy("strength", "desc").limit(TUNING.elite).execute();
      const from = randomInt(LOTS);
      const side = (way: ">=" | "<") =>
        inBand.where("lot", way, from).orderBy("lot").limit(RIVALS).execute();
      return [...(await side(">=")), ...(await side("<"))].slice(0, RIVALS);
    });
    const drawn = Array.from(
      { length: Math.min(RIVALS, rows.length) },
      () => rows.splice(randomInt(rows.length), 1)[0]!,
    );
    return drawn.map(({ copy }) => JSON.parse(copy) as FrozenRink);
  }

  /** The rinks whose open game is to be looked at by now. */
  async due(now: number): Promise<string[]> {
    const rows = await this.database.all((db) =>
      db
        .selectFrom("rinks")
        .select("id")
        .where("due_at", "<=", now)
        .orderBy("due_at")
        .limit(DUE_AT_ONCE),
    );
    return rows.map(({ id }) => id);
  }

  /**
   * Postpones a rink's due time. Returns false if it is not due, as when another process has just taken it
   * up.
   */
  async putOff({ rink, version }: StoredRink, due_at: number): Promise<boolean> {
    const counts = await this.database.first((db) =>
      db
        .updateTable("rinks")
        .set({ due_at })
        .where((eb) => eb.and({ id: rink.id, version }).and("due_at", "<=", Date.now())),
    );
    return counts?.numUpdatedRows === 1n;
  }
}
