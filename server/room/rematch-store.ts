import type { Team } from "../../shared/curling/stones.ts";
import type { Database } from "../store/database.ts";

/** Which teams have asked for a rematch. */
export class RematchStore {
  constructor(private readonly database: Database) {}

  async askedBy(matchId: string): Promise<Team[]> {
    const rows = await this.database.all((db) =>
      db.selectFrom("rematches").select("team").where("match_id", "=", matchId),
    );
    return rows.map(({ team }) => team);
  }

  async withdraw(matchId: string): Promise<void> {
    await this.database.all((db) => db.deleteFrom("rematches").where("match_id", "=", matchId));
  }

  async ask(matchId: string, team: Team): Promise<void> {
    await this.database.all((db) =>
      db
        .insertInto("rematches")
        .values({ match_id: matchId, team })
        .onConflict((on) => on.doNothing()),
    );
  }
}
