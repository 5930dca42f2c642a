import { Router } from "express";
import { DAY } from "../../shared/clock.ts";
import type { Feature } from "../feature.ts";
import type { Services } from "../services.ts";
import { expireRows } from "../store/expiry.ts";
import { moderatedLessons } from "./moderation.ts";
import { lessonRoutes } from "./routes.ts";

/** How long a lesson is kept after it was last opened: long enough for one that is taught once a season. */
const KEPT = 550 * DAY;

/** Coaches' lessons, and how many have tried each step. */
export const lessonsFeature = (services: Services): Feature => ({
  routes: Router().use("/lessons", lessonRoutes(services)),
  moderated: { lesson: moderatedLessons(services.store.database) },
  tidy: () => expireRows(services.store.database, ["lessons", "id"], "touched_at", KEPT),
});
