import { usePostgres, useSqlite } from "./databases.ts";
import { useHoglines } from "./process.ts";
import { freePort } from "./programs.ts";
import { useRedis } from "./redis.ts";

/**
 * Declares `suite` once for each way of hosting. Each test gets an empty `database`. `start` runs a
 * process on it, and `doors` gives two ways in: two processes in a cluster, and otherwise one, twice.
 */
export function onEverySite(title, suite) {
  for (const [kind, useDatabases, clustered] of [
    ["on SQLite", useSqlite],
    ["on PostgreSQL", usePostgres],
    ["in a cluster", usePostgres, true],
  ]) {
    describe(`${title}, ${kind}`, () => {
      const databases = useDatabases();
      const startWith = useHoglines({ TIME_SCALE: "1000" });
      const redis = clustered && useRedis();
      const site = {
        async start(env) {
          const PORT = String(await freePort());
          const member = redis && {
            PORT,
            REDIS_URL: redis.url,
            PUBLIC_ADDRESS: `127.0.0.1:${PORT}`,
          };
          return startWith({ DATABASE_URL: site.database.url, ...member, ...env });
        },
        async doors(env) {
          const first = await site.start(env);
          return [first, clustered ? await site.start(env) : first];
        },
      };
      beforeEach(async () => (site.database = await databases.fresh()));
      suite(site);
    });
  }
}
