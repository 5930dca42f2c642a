import { Router } from "express";
import { openAccounts } from "./accounts/accounts.ts";
import { accountsFeature } from "./accounts/feature.ts";
import { bonspielFeature } from "./bonspiel/feature.ts";
import { clubFeature } from "./club/feature.ts";
import type { Feature } from "./feature.ts";
import { ladderFeature } from "./ladder/feature.ts";
import { lessonsFeature } from "./lessons/feature.ts";
import { matchRoutes } from "./matches/routes.ts";
import { dailyRoutes } from "./practice/daily.ts";
import { practiceRoutes } from "./practice/routes.ts";
import { pushFeature } from "./push/feature.ts";
import { Notifier } from "./push/notifier.ts";
import { PushStore } from "./push/store.ts";
import { lobbyRoutes } from "./room/lobby.ts";
import { moderatedRooms } from "./room/moderation.ts";
import type { Services } from "./services.ts";
import { tourFeature } from "./tour/feature.ts";

/** Every feature of the server, one line each. In a room, their parts act in this order. */
export async function openFeatures(services: Services): Promise<Feature[]> {
  const { config, store } = services;
  const accounts = await openAccounts(store.database);
  const notifier = await Notifier.start(new PushStore(store.database), config);
  const features: Feature[] = [
    { routes: matchRoutes(services) },
    { routes: lobbyRoutes(services), moderated: { room: moderatedRooms(services) } },
    { routes: Router().use("/practice", practiceRoutes(services)).use("/daily", dailyRoutes) },
    lessonsFeature(services),
    accountsFeature(services, accounts),
    ladderFeature(services, accounts),
    tourFeature(services, accounts),
    bonspielFeature(services, accounts, notifier),
    pushFeature(services, notifier, accounts),
  ];
  return [...features, clubFeature(services, features)];
}
