import { Router } from "express";
import { DAY } from "../../shared/clock.ts";
import type { Feature } from "../feature.ts";
import { inTurn } from "../http/rate-limit.ts";
import type { Services } from "../services.ts";
import { expireRows } from "../store/expiry.ts";
import { Backups } from "./backups.ts";
import { hostRoutes } from "./host-routes.ts";
import { memberRoutes } from "./member-routes.ts";
import { Reports } from "./reports.ts";
import { Things } from "./things.ts";

/** How soon the host's change reaches the other processes of a cluster, in ms. */
const REFRESH_MS = 2000;

/** The host's page, with what the other `features` let it do, the members' code, reports and backups. */
export function clubFeature(services: Services, features: readonly Feature[]): Feature {
  const { config, store, club, cluster, shares } = services;
  const things = new Things(
    services,
    Object.assign({}, ...features.map(({ moderated }) => moderated)),
  );
  const reports = new Reports(store.database, things);
  const backups = config.database.kind === "file" ? new Backups(config.database.target) : undefined;
  let refreshing: NodeJS.Timeout | undefined;
  return {
    routes: memberRoutes(services, things, reports),
    // No other site may call these.
    unguardedRoutes: Router().use(
      "/host",
      inTurn(shares),
      hostRoutes(services, things, reports, backups),
    ),
    // In a cluster, a room can be loaded by a process that has yet to hear of its ban.
    inRoom: (room) =>
      room.parts.push({
        async catchUp() {
          if (club.hides(room.code, room.live.match)) await room.shell.disconnect();
        },
      }),
    async tidy() {
      await expireRows(store.database, ["reports", "id"], "made_at", 90 * DAY);
      await things.liftExpiredBans();
    },
    start() {
      backups?.start();
      if (cluster) refreshing = setInterval(() => club.refresh().catch(() => {}), REFRESH_MS);
    },
    stop() {
      backups?.stop();
      clearInterval(refreshing);
    },
  };
}
