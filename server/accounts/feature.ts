import { CloseCode } from "@colyseus/core";
import { Router } from "express";
import { DAY } from "../../shared/clock.ts";
import type { Feature } from "../feature.ts";
import { inTurn } from "../http/rate-limit.ts";
import type { HostedMatch } from "../room/hosted-match.ts";
import type { RoomPart } from "../room/parts.ts";
import type { Services } from "../services.ts";
import { expireRows } from "../store/expiry.ts";
import type { Accounts } from "./accounts.ts";
import { asOriginal, carryRoutes } from "./carry-routes.ts";
import type { Copies } from "./copies.ts";
import { moderatedAccounts } from "./moderation.ts";
import { accountRoutes } from "./routes.ts";

/** Names with passwords, and taking a device's things to another browser. */
export const accountsFeature = (services: Services, accounts: Accounts): Feature => ({
  routes: Router().use("/account", accountRoutes(services, accounts)),
  // No other site may call these.
  unguardedRoutes: Router().use("/carry", inTurn(services.shares), carryRoutes(services, accounts)),
  beforeJoin: Router().use(asOriginal(accounts.copies), async (request, { locals }, next) => {
    locals.known = {
      ...locals.known,
      account: await accounts.sessions.of(request),
      copy: locals.copy,
    };
    next();
  }),
  moderated: { account: moderatedAccounts(services.store.database, accounts) },
  inRoom: (room) => room.parts.push(watchingCopies(room, accounts.copies)),
  async tidy() {
    const { database } = services.store;
    // Each use renews a copy.
    await expireRows(database, ["copies", "device"], "touched_at", 180 * DAY);
    await expireRows(database, ["parcels", "code_hash"], "expires_at", 0);
  },
});

/** Sends a page away once its copy has been ended. It joins again, and is then a newcomer. */
function watchingCopies({ shell }: HostedMatch, copies: Copies): RoomPart {
  const stops = new Map<string, () => void>();
  return {
    arrived({ sessionId }, { copy }) {
      if (copy)
        stops.set(
          sessionId,
          copies.watch(copy, () => shell.kickClient(sessionId, CloseCode.CONSENTED)),
        );
    },
    left({ sessionId }) {
      stops.get(sessionId)?.();
      stops.delete(sessionId);
    },
    close: () => stops.forEach((stop) => stop()),
  };
}
