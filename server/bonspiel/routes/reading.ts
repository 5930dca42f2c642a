/** What anyone may fetch now and then: the club's events, results for a spreadsheet, and a calendar. */
import { Router } from "express";
import { z } from "zod";
import { malformed, Refused } from "../../../shared/problems.ts";
import { parse } from "../../../shared/protocol/messages.ts";
import { membersOnly } from "../../http/members.ts";
import { perAddress } from "../../http/rate-limit.ts";
import { siteOf } from "../../http/site.ts";
import { stringsFor } from "../../process/languages.ts";
import type { Services } from "../../services.ts";
import type { Bonspiels } from "../bonspiels.ts";
import { calendarOf } from "../calendar.ts";
import { resultsCsv } from "../results-csv.ts";
import { eventView } from "../view.ts";
import { eventIdIn, type EventRequest } from "./access.ts";

const calendarQuery = z.object({
  team: z.string('"team" is an id.').optional(),
  lang: z.string('"lang" is a language.').default("en"),
});

export function readingRoutes({ config, club }: Services, bonspiels: Bonspiels): Router {
  const limit = perAddress(config, "storeReads");
  return Router()
    .get("/", membersOnly(club), limit, async (_request, response) => {
      const [open, over] = [
        await bonspiels.store.listed("open"),
        await bonspiels.store.listed("over"),
      ];
      response.json({ events: [...open, ...over] });
    })
    .get("/:id/results.csv", limit, async (request: EventRequest, response) => {
      const { separator = "," } = request.query;
      if (separator !== "," && separator !== ";")
        throw malformed('"separator" is a comma or a semicolon.');
      const event = eventView(await bonspiels.read(eventIdIn(request)));
      response
        .attachment(`${event.name.replaceAll(/[\\/]/g, "-")}.csv`)
        .send(resultsCsv(event, separator, siteOf(request, config)));
    })
    .get("/:id/calendar.ics", limit, async (request: EventRequest, response) => {
      const { team, lang } = parse(calendarQuery, request.query);
      const event = eventView(await bonspiels.read(eventIdIn(request)));
      if (!event.schedule) throw new Refused({ code: "notALeague" });
      response
        .type("text/calendar")
        .send(calendarOf(event, team, siteOf(request, config), await stringsFor(lang)));
    });
}
