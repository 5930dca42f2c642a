import { Router } from "express";
import { DAY } from "../../shared/clock.ts";
import type { Accounts } from "../accounts/accounts.ts";
import type { Feature } from "../feature.ts";
import type { Services } from "../services.ts";
import { expireRows } from "../store/expiry.ts";
import type { Notifier } from "./notifier.ts";
import { RoomNews } from "./room-news.ts";
import { pushRoutes } from "./routes.ts";

/** Notifications, for those who are not looking. */
export const pushFeature = (
  services: Services,
  notifier: Notifier,
  accounts: Accounts,
): Feature => ({
  routes: Router().use("/push", pushRoutes(services, notifier, accounts)),
  inRoom: (room) => room.parts.push(new RoomNews(room, notifier)),
  async tidy() {
    const { database } = services.store;
    // Each visit renews a subscription.
    await expireRows(database, ["subscriptions", "device"], "touched_at", 180 * DAY);
    await expireRows(database, ["notices", "device"], "made_at", 30 * DAY);
  },
  close: () => notifier.close(),
});
