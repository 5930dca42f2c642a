import type { Kysely } from "kysely";
import type { LadderPage, Profile } from "../../shared/protocol/api.ts";
import { playerNamed } from "../accounts/named.ts";
import { forStrangers } from "../process/name-filter.ts";
import { weekOf } from "../process/weeks.ts";
import { bannedIds } from "../store/bans.ts";
import type { Database } from "../store/database.ts";
import type { Tables } from "../store/tables.ts";

const SHOWN = { page: 8, week: 10, matches: 10 } as const;

const ranked = (db: Kysely<Tables>) =>
  db.selectFrom("players").where("played", "=", 1).where("id", "not in", bannedIds(db, "account"));
const count = async (players: ReturnType<typeof ranked>): Promise<number> =>
  Number(
    (await players.select(({ fn }) => fn.countAll().as("count")).executeTakeFirstOrThrow()).count,
  );

/** The ladder runs by rating, and among equals by id. Its index has all that paging and ranking need. */
export class LadderStore {
  constructor(private readonly database: Database) {}

  page(page: number): Promise<LadderPage> {
    const skipped = (page - 1) * SHOWN.page;
    return this.database.run(async (db) => {
      const ids = ranked(db)
        .select("id")
        .orderBy("rating", "desc")
        .orderBy("id")
        .limit(SHOWN.page)
        .offset(skipped);
      const players = await db
        .selectFrom("players")
        .select(["name", "rating", "wins", "losses"])
        .where("id", "in", ids)
        .orderBy("rating", "desc")
        .orderBy("id")
        .execute();
      const week = await db
        .selectFrom("gains")
        .innerJoin("players", "players.id", "gains.player_id")
        .select(["name", "gain"])
        .where("week", "=", weekOf(Date.now()))
        .where("gain", ">", 0)
        .where("player_id", "not in", bannedIds(db, "account"))
        .orderBy("gain", "desc")
        .limit(SHOWN.week)
        .execute();
      return {
        players: players.map((player, index) => ({
          ...player,
          name: forStrangers(player.name),
          rank: skipped + index + 1,
        })),
        pages: Math.max(1, Math.ceil((await count(ranked(db))) / SHOWN.page)),
        week: week.map((each) => ({ ...each, name: forStrangers(each.name) })),
      };
    });
  }

  profile(name: string): Promise<Profile | undefined> {
    return this.database.run(async (db) => {
      const player = await playerNamed(db, name);
      if (
        !player ||
        (await bannedIds(db, "account").where("id", "=", player.id).executeTakeFirst())
      )
        return undefined;
      const { id, rating, wins, losses, played } = player;
      const above =
        (await count(ranked(db).where("rating", ">", rating))) +
        (await count(ranked(db).where("rating", "=", rating).where("id", "<", id)));
      const results = await db
        .selectFrom("results")
        .leftJoin("players", (join) =>
          join
            .onRef("players.id", "=", "results.opponent_id")
            .on("players.id", "not in", bannedIds(db, "account")),
        )
        .select(["match_id as matchId", "name as opponent", "change", "finished_at"])
        .where("player_id", "=", id)
        .orderBy("finished_at", "desc")
        .limit(SHOWN.matches)
        .execute();
      const matches = results.map(({ finished_at, ...rest }) => ({
        ...rest,
        opponent: rest.opponent && forStrangers(rest.opponent),
        finishedAt: new Date(Number(finished_at)).toISOString(),
      }));
      return { name: player.name, rating, wins, losses, rank: played ? above + 1 : null, matches };
    });
  }
}
