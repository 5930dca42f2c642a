import { DAY } from "../../shared/clock.ts";
import type { Accounts } from "../accounts/accounts.ts";
import type { Feature } from "../feature.ts";
import { RINKS } from "../process/limits.ts";
import type { Services } from "../services.ts";
import { expireRows } from "../store/expiry.ts";
import { TourGames } from "./games.ts";
import { moderatedRinks } from "./moderation.ts";
import { tourRoutes } from "./routes.ts";
import { TourSeats } from "./seats.ts";
import { RinkStore } from "./store.ts";

/** How often to look for games that are due, in ms. */
const LOOK_EVERY = 15_000;

/** Rinks, their games, and the week's table. */
export function tourFeature(services: Services, { sessions }: Accounts): Feature {
  const { database } = services.store;
  const rinks = new RinkStore(database);
  const games = new TourGames(services, rinks);
  services.events.subscribers.add(games);
  let timer: NodeJS.Timeout | undefined;
  return {
    routes: tourRoutes(services, rinks, games, sessions),
    moderated: { rink: moderatedRinks(database, rinks) },
    inRoom: (room) => room.live.match.tour && room.seatBy(new TourSeats(room, rinks)),
    async tidy() {
      await expireRows(database, ["rinks", "id"], "unplayed_since", RINKS.unplayedFor);
      await expireRows(database, ["tour_weeks", "rink_id"], "changed_at", 8 * DAY);
    },
    start() {
      let round: Promise<unknown> | undefined;
      timer = setInterval(() => {
        round ??= games
          .attendToDue()
          .catch(() => {})
          .finally(() => (round = undefined));
      }, LOOK_EVERY);
    },
    stop() {
      clearInterval(timer);
      games.close();
    },
  };
}
