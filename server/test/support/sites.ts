import { usePostgres, useSqlite } from "./databases.ts";
import { leaveRooms } from "./players.ts";
import { startHogline } from "./process.ts";
import { freePort } from "./programs.ts";
import { useRedis } from "./redis.ts";
import { useServer } from "./rooms.ts";

/** The settings of one more process in the cluster that meets at these. */
export async function memberOf(database, redis, port) {
  const PORT = String(port ?? (await freePort()));
  return {
    DATABASE_URL: database.url,
    REDIS_URL: redis.url,
    PORT,
    PUBLIC_ADDRESS: `127.0.0.1:${PORT}`,
  };
}

/**
 * Declares `suite` for one process on SQLite, and for a cluster of two on PostgreSQL. The tests share a
 * `site`: its `database`, and two ways in, `here` and `there`. Everyone leaves after each test.
 */
export function onEverySite(title, suite) {
  describe(`${title}, on SQLite`, () => {
    const site = {};
    site.here = site.there = useServer(async () => ({
      DATABASE_URL: (site.database = await useSqlite().fresh()).url,
    }));
    afterEach(leaveRooms);
    suite(site);
  });

  describe(`${title}, in a cluster on PostgreSQL`, () => {
    const [databases, redis] = [usePostgres(), useRedis({ shared: true })];
    // The processes are in a suite of their own, so that they stop before Redis does.
    describe("of two processes", () => {
      const site = {};
      site.here = useServer(async () => memberOf((site.database = await databases.fresh()), redis));
      before(async () => {
        const member = await memberOf(site.database, redis);
        site.there = await startHogline({ TIME_SCALE: "1000", ...member });
      });
      afterEach(leaveRooms);
      after(() => site.there?.stop());
      suite(site);
    });
  });
}
