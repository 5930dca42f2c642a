/** The queries for finished games: a rink's own, its copies', and the week's. */
import type { Kysely } from "kysely";
import type { FrozenRink } from "../../shared/match/skill/rink-schema.ts";
import { sum } from "../../shared/math.ts";
import type { CopyNews, History, Week } from "../../shared/protocol/tour.ts";
import { bestWins } from "../../shared/tour/aftermath.ts";
import type { Result } from "../../shared/tour/result.ts";
import { weekOf } from "../process/weeks.ts";
import { bannedIds } from "../store/bans.ts";
import type { Database } from "../store/database.ts";
import type { Tables } from "../store/tables.ts";

const LISTED = { games: 20, news: 5, week: 10 } as const;

/** Records a game's result. Call this within the transaction that stores the game's aftermath. */
export async function noteResult(
  tx: Kysely<Tables>,
  rink_id: string,
  result: Result,
  now: number,
): Promise<void> {
  const { offer: _offer, ...kept } = result;
  const { number, rival, won } = result;
  await tx
    .insertInto("tour_games")
    .values({
      rink_id,
      number: number!,
      rival_id: rival.id ?? null,
      won: Number(won),
      finished_at: now,
      body: JSON.stringify(kept),
    })
    .execute();
  if (!won) return;

  const key = { rink_id, week: weekOf(now) };
  const earlier = await tx
    .selectFrom("tour_weeks")
    .selectAll()
    .where((eb) => eb.and(key))
    .executeTakeFirst();
  const beaten = bestWins([...(JSON.parse(earlier?.beaten ?? "[]") as number[]), rival.strength]);
  if (sum(beaten) === earlier?.points) return;
  const row = { points: sum(beaten), beaten: JSON.stringify(beaten), changed_at: now };
  await tx
    .insertInto("tour_weeks")
    .values({ ...key, ...row })
    .onConflict((on) => on.columns(["rink_id", "week"]).doUpdateSet(row))
    .execute();
}

export class HistoryStore {
  constructor(private readonly database: Database) {}

  /** A rink's latest games with numbers below `before`. */
  async of(id: string, before: number): Promise<History> {
    const rows = await this.database.all((db) =>
      db
        .selectFrom("tour_games")
        .select(["body", "finished_at"])
        .where("rink_id", "=", id)
        .where("number", "<", before)
        .orderBy("number", "desc")
        .limit(LISTED.games),
    );
    return {
      games: rows.map((row) => ({
        ...(JSON.parse(row.body) as Result),
        finishedAt: Number(row.finished_at),
      })),
    };
  }

  /** The room codes of a rink's games whose replays are still kept. */
  async roomsOf(id: string): Promise<string[]> {
    const games = await this.database.all((db) =>
      db.selectFrom("tour_games").select("body").where("rink_id", "=", id),
    );
    const codes: string[] = [];
    for (const { body } of games) {
      const { matchId } = JSON.parse(body) as Result;
      const match = await this.database.first((db) =>
        db.selectFrom("matches").select("code").where("id", "=", matchId),
      );
      if (match) codes.push(match.code);
    }
    return codes;
  }

  /** Renames a rink in the histories of the rinks that have met it. */
  async renameRival(id: string, name: string): Promise<void> {
    const rows = await this.database.all((db) =>
      db.selectFrom("tour_games").select(["rink_id", "number", "body"]).where("rival_id", "=", id),
    );
    for (const { body, ...key } of rows) {
      const result = JSON.parse(body) as Result;
      const renamed = JSON.stringify({ ...result, rival: { ...result.rival, name } });
      await this.database.all((db) =>
        db
          .updateTable("tour_games")
          .set({ body: renamed })
          .where((eb) => eb.and(key)),
      );
    }
  }

  newsOf(id: string, since: number): Promise<CopyNews> {
    return this.database.run(async (db) => {
      const met = db
        .selectFrom("tour_games")
        .where("rival_id", "=", id)
        .where("finished_at", ">", since)
        .where("rink_id", "not in", bannedIds(db, "rink"));
      const counts = await met
        .select(({ fn }) => ["won", fn.countAll().as("count")])
        .groupBy("won")
        .execute();
      const rows = await met
        .innerJoin("rinks", "rinks.id", "tour_games.rink_id")
        .select(["rink_id", "copy", "tour_games.body", "finished_at"])
        .orderBy("finished_at", "desc")
        .limit(LISTED.news)
        .execute();
      const countOf = (won: number): number =>
        Number(counts.find((each) => each.won === won)?.count ?? 0);
      const games = rows.map((row) => {
        const { matchId, won, score, theirFarewell } = JSON.parse(row.body) as Result;
        return {
          matchId,
          against: { id: row.rink_id, name: (JSON.parse(row.copy) as FrozenRink).name },
          won: !won,
          score: [score[1], score[0]] as const,
          farewell: theirFarewell!,
          finishedAt: Number(row.finished_at),
        };
      });
      return { wins: countOf(0), losses: countOf(1), games };
    });
  }

  /** The week's table. Of two rinks with the same points, the one that had them first is ahead. */
  async week(now: number): Promise<Week> {
    const rows = await this.database.all((db) =>
      db
        .selectFrom("tour_weeks")
        .innerJoin("rinks", "rinks.id", "tour_weeks.rink_id")
        .select(["id", "copy", "points"])
        .where("week", "=", weekOf(now))
        .where("id", "not in", bannedIds(db, "rink"))
        .orderBy("points", "desc")
        .orderBy("changed_at")
        .limit(LISTED.week),
    );
    return {
      rinks: rows.map(({ id, copy, points }) => {
        const { name, colour, crest } = JSON.parse(copy) as FrozenRink;
        return { id, name, points, colour, crest };
      }),
    };
  }
}
