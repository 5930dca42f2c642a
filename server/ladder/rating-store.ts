import { type Kysely, sql } from "kysely";
import type { Match } from "../../shared/match/match.ts";
import type { Account } from "../../shared/match/parties.ts";
import { weekOf } from "../process/weeks.ts";
import type { Database } from "../store/database.ts";
import type { Tables } from "../store/tables.ts";

type Engagement = Tables["engagements"];

/** A match's result, as the players' ids. */
interface Result {
  readonly winner: string;
  readonly loser: string;
}

/** The most that one match can move a rating. */
const ELO_K = 32;

const eloChange = (winner: number, loser: number): number =>
  Math.max(1, Math.round(ELO_K / (1 + 10 ** ((winner - loser) / 400))));

/** Who is in which rated match, and what it does to their ratings. */
export class RatingStore {
  constructor(private readonly database: Database) {}

  /** Returns false, and changes nothing, if either is in another match or has no account any more. */
  engage(matchId: string, code: string, players: readonly Account[]): Promise<boolean> {
    return this.database.transaction(async (tx) => {
      const release = tx.deleteFrom("engagements").where("match_id", "=", matchId);
      await release.execute();
      const { numAffectedRows } = await sql`
          insert into engagements (player_id, match_id, code)
          select id, ${matchId}, ${code} from players where id in (${sql.join(players.map(({ id }) => id))})
          order by id on conflict do nothing`.execute(tx);
      if (numAffectedRows !== 2n) await release.execute();
      return numAffectedRows === 2n;
    });
  }

  /** Notes when the match's room was first found not to be open. */
  markMissing(matchId: string, missing_since: number): Promise<void> {
    return this.mark(matchId, { missing_since });
  }

  markClosedByHost(matchId: string): Promise<void> {
    return this.mark(matchId, { closed_by_host: 1 });
  }

  markResumed(matchId: string): Promise<void> {
    return this.mark(matchId, { missing_since: null, closed_by_host: 0 });
  }

  /** The engagements of one player, or of all. */
  engagements(playerId?: string): Promise<Engagement[]> {
    return this.database.all((db) =>
      db
        .selectFrom("engagements")
        .selectAll()
        .$if(playerId !== undefined, (query) => query.where("player_id", "=", playerId!)),
    );
  }

  /**
   * Frees the match's players, and rates it if it has a winner, in one transaction. Doing it again
   * changes nothing. Returns what the winner gained.
   */
  conclude(matchId: string, result?: Result): Promise<number> {
    return this.database.transaction(async (tx) => {
      const { numDeletedRows } = await tx
        .deleteFrom("engagements")
        .where("match_id", "=", matchId)
        .executeTakeFirstOrThrow();
      if (!result) return 0;
      if (numDeletedRows > 0n) await rate(tx, matchId, result);
      return changeIn(tx, matchId, [result.winner, result.loser]);
    });
  }

  /** What the winner of a match gained, or 0 if it has not been rated. */
  async changeIn(matchId: string, { players, winner }: Match): Promise<number> {
    if (!players || !winner) return 0;
    return this.database.run((db) => changeIn(db, matchId, [players[1].id, players[2].id]));
  }

  private async mark(matchId: string, change: Partial<Engagement>): Promise<void> {
    await this.database.all((db) =>
      db.updateTable("engagements").set(change).where("match_id", "=", matchId),
    );
  }
}

/** The rating change from either player's row, since one of them may have deleted their account. */
async function changeIn(db: Kysely<Tables>, matchId: string, players: string[]): Promise<number> {
  const row = await db
    .selectFrom("results")
    .select("change")
    .where("player_id", "in", players)
    .where("match_id", "=", matchId)
    .executeTakeFirst();
  return Math.abs(row?.change ?? 0);
}

async function rate(tx: Kysely<Tables>, match_id: string, result: Result): Promise<void> {
  const { winner, loser } = result;
  const player = (id: string): Promise<{ rating: number }> =>
    tx.selectFrom("players").select("rating").where("id", "=", id).executeTakeFirstOrThrow();
  const change = eloChange((await player(winner)).rating, (await player(loser)).rating);
  const match = { match_id, finished_at: Date.now() };
  await credit(tx, { ...match, player_id: winner, opponent_id: loser, change });
  await credit(tx, { ...match, player_id: loser, opponent_id: winner, change: -change });
}

async function credit(tx: Kysely<Tables>, result: Tables["results"]): Promise<void> {
  const { player_id, change, finished_at } = result;
  await tx.insertInto("results").values(result).execute();
  await tx
    .updateTable("players")
    .set((eb) => ({
      rating: eb("rating", "+", change),
      wins: eb("wins", "+", Number(change > 0)),
      losses: eb("losses", "+", Number(change < 0)),
      played: 1,
    }))
    .where("id", "=", player_id)
    .execute();
  await tx
    .insertInto("gains")
    .values({ player_id, week: weekOf(finished_at), gain: change })
    .onConflict((on) =>
      on
        .columns(["player_id", "week"])
        .doUpdateSet((eb) => ({ gain: eb("gains.gain", "+", change) })),
    )
    .execute();
}
