import { Router } from "express";
import { z } from "zod";
import { isName } from "../../shared/curling/names.ts";
import { malformed, Refused } from "../../shared/problems.ts";
import { parse } from "../../shared/protocol/messages.ts";
import type { Sessions } from "../accounts/sessions.ts";
import { jsonBody } from "../http/body.ts";
import { membersOnly } from "../http/members.ts";
import { perAddress } from "../http/rate-limit.ts";
import type { Services } from "../services.ts";
import type { Ladder } from "./ladder.ts";
import { pair } from "./pairing.ts";
import { LadderStore } from "./store.ts";

const pairing = z
  .object(
    { moving: z.boolean('The field "moving" must be true or false.').optional() },
    "Send an object, or nothing.",
  )
  .default({});

export function ladderRoutes(services: Services, ladder: Ladder, sessions: Sessions): Router {
  const { config } = services;
  const standings = new LadderStore(services.store.database);
  const limit = perAddress(config, "ladderReads");

  return Router()
    .post(
      "/pairing",
      membersOnly(services.club),
      perAddress(config, "pairings"),
      jsonBody,
      async (request, response) => {
        const who = await sessions.of(request);
        if (!who) throw new Refused({ code: "notSignedIn" });
        response.json({
          code: await pair(services, ladder, who.id, parse(pairing, request.body).moving),
        });
      },
    )
    .get("/ladder", membersOnly(services.club), limit, async (request, response) => {
      const { page = "1" } = request.query;
      if (typeof page !== "string" || !/^[1-9]\d{0,7}$/.test(page))
        throw malformed('"page" counts from 1.');
      response.json(await standings.page(Number(page)));
    })
    .get("/player", limit, async (request, response) => {
      const name = request.query.name ?? (await sessions.of(request))?.name;
      if (name === undefined) throw new Refused({ code: "notSignedIn" });
      const profile = typeof name === "string" && isName(name) && (await standings.profile(name));
      if (!profile) throw new Refused({ code: "noSuchPlayer" });
      response.json(profile);
    });
}
