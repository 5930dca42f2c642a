import { matchMaker } from "@colyseus/core";
import { Router } from "express";
import { ROOM_NAME } from "../../shared/protocol/room.ts";
import type { Accounts } from "../accounts/accounts.ts";
import type { Feature } from "../feature.ts";
import { DAY } from "../process/limits.ts";
import type { Notifier } from "../push/notifier.ts";
import type { CurlingRoom } from "../room/CurlingRoom.ts";
import type { Services } from "../services.ts";
import { Bonspiels, unlessExpired } from "./bonspiels.ts";
import { callsIn, stampOfCall } from "./calls.ts";
import { EventGame } from "./event-game.ts";
import { expireEvents } from "./expiry.ts";
import { openOnlyIn } from "./games.ts";
import { Host } from "./host.ts";
import { eventRoutes } from "./routes/entering.ts";
import { followingRoutes } from "./routes/following.ts";
import { EventStore } from "./store.ts";

/** Events: their routes, the games that they call, and the rooms that go on by themselves. */
export function bonspielFeature(
  services: Services,
  { copies }: Accounts,
  notifier: Notifier,
): Feature {
  const { config, store, events, shares } = services;
  const bonspiels = new Bonspiels(new EventStore(store.database));
  const host = new Host(bonspiels, {
    isOpen: (code) => matchMaker.driver.has(code),
    wake: (code) => wakeRoom(code, config.maxRooms),
  });
  events.subscribers.add(bonspiels);
  bonspiels.listeners.push(({ event, payer }, before) => {
    for (const call of callsIn(event, before)) notifier.tell(call, shares.at(payer));
    for (const game of openOnlyIn(before, event)) notifier.retract(stampOfCall(game));
  });
  return {
    routes: Router().use("/events", eventRoutes(services, bonspiels, copies)),
    unguardedRoutes: Router().use("/events", followingRoutes(services, bonspiels)),
    async inRoom(room) {
      const { event } = room.live.match;
      // A match may outlive its event.
      const stored = event && (await bonspiels.read(event.id).catch(unlessExpired));
      if (!stored) return;
      room.billing.play = shares.at(stored.payer);
      room.seatBy(new EventGame(room, { bonspiels, host, notices: notifier.store }, stored));
    },
    tidy: (keptMs) => expireEvents(store.database, Math.max(DAY, keptMs)),
    start: () => void host.start(),
    stop: () => host.close(),
  };
}

/** Joining is how Colyseus makes sure of one room for a code. The seat that it reserves is never taken. */
async function wakeRoom(code: string, maxRooms: number): Promise<void> {
  if (!(await matchMaker.driver.has(code))) {
    if (matchMaker.stats.local.roomCount >= maxRooms) return;
    await matchMaker.joinOrCreate(ROOM_NAME, { code });
  }
  await matchMaker.remoteRoomCall<CurlingRoom>(code, "wake");
}
