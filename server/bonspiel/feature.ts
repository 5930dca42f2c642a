import { matchMaker } from "@colyseus/core";
import { Router } from "express";
import { DAY } from "../../shared/clock.ts";
import { normaliseCode } from "../../shared/protocol/codes.ts";
import type { Accounts } from "../accounts/accounts.ts";
import type { Feature } from "../feature.ts";
import type { Notifier } from "../push/notifier.ts";
import type { CurlingRoom } from "../room/CurlingRoom.ts";
import { openRoom } from "../room/open.ts";
import type { Services } from "../services.ts";
import { Bonspiels, unlessExpired } from "./bonspiels.ts";
import { newsIn, staleIn } from "./calls.ts";
import { EventGame } from "./event-game.ts";
import { expireEvents } from "./expiry.ts";
import { Host } from "./host.ts";
import { moderatedEvents } from "./moderation.ts";
import { eventRoutes } from "./routes/entering.ts";
import { followingRoutes } from "./routes/following.ts";
import { EventStore } from "./store.ts";

/** Events: their routes, the games that they call, and the rooms that go on by themselves. */
export function bonspielFeature(
  services: Services,
  { copies }: Accounts,
  notifier: Notifier,
): Feature {
  const { config, store, events, shares, club } = services;
  const bonspiels = new Bonspiels(new EventStore(store.database));
  const host = new Host(bonspiels, {
    isOpen: (code) => matchMaker.driver.has(code),
    wake: async (code) =>
      (await openRoom(code, config)) && matchMaker.remoteRoomCall<CurlingRoom>(code, "wake"),
  });
  events.subscribers.add(bonspiels);
  bonspiels.listeners.push(({ event, payer }, before) => {
    for (const news of newsIn(event, before)) notifier.tell(news, shares.at(payer));
    for (const stamp of staleIn(event, before)) notifier.retract(stamp);
  });
  return {
    routes: Router().use("/events", eventRoutes(services, bonspiels, copies)),
    unguardedRoutes: Router()
      .use("/events/:id", ({ params }, _response, next) => {
        club.refuseIfBanned("event", normaliseCode(params.id) ?? "");
        next();
      })
      .use("/events", followingRoutes(services, bonspiels)),
    moderated: { event: moderatedEvents(store.database, bonspiels) },
    async inRoom(room) {
      const { event } = room.live.match;
      // A match may outlive its event.
      const stored = event && (await bonspiels.read(event.id).catch(unlessExpired));
      if (!stored) return;
      room.billing.play = shares.at(stored.payer);
      room.seatBy(new EventGame(room, { bonspiels, host, notices: notifier.store }, stored));
    },
    async tidy(keptMs) {
      await bonspiels.remind(Date.now());
      await expireEvents(store.database, Math.max(DAY, keptMs));
    },
    start: () => void host.start(),
    stop: () => host.close(),
  };
}
