import { policyOf } from "../../shared/match/policy.ts";
import { Refused } from "../../shared/problems.ts";
import type { Accounts } from "../accounts/accounts.ts";
import type { Feature } from "../feature.ts";
import type { Services } from "../services.ts";
import { Ladder } from "./ladder.ts";
import { ReservedSeats } from "./reserved-seats.ts";
import { ladderRoutes } from "./routes.ts";
import { Umpire } from "./umpire.ts";

/** Rated matches: pairing, reserved seats, time limits and the standings. */
export function ladderFeature(services: Services, accounts: Accounts): Feature {
  const ladder = new Ladder(services);
  services.events.subscribers.add(ladder);
  accounts.beforeDeleting.push(async (id) => {
    const room = await ladder.release(id);
    if (room) throw new Refused({ code: "finishFirst", room });
  });
  return {
    routes: ladderRoutes(services, ladder, accounts.sessions),
    async inRoom(room) {
      const { reservedSeats, timeLimits } = policyOf(room.live.match);
      if (reservedSeats) room.seatBy(new ReservedSeats(room, ladder, accounts.store));
      if (timeLimits) room.parts.push(await Umpire.load(room, ladder.ratings));
    },
  };
}
