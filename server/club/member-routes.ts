/** What players ask of the club: who it is, to be let in, and that the host look at something. */
import { type RequestHandler, Router } from "express";
import { Refused } from "../../shared/problems.ts";
import { parse } from "../../shared/protocol/messages.ts";
import { jsonBody } from "../http/body.ts";
import { admitMember, checkMember } from "../http/members.ts";
import { perAddress } from "../http/rate-limit.ts";
import { sameSecret } from "../process/secrets.ts";
import type { Services } from "../services.ts";
import { Reports } from "./reports.ts";
import { bareCode, requests } from "./requests.ts";
import type { Things } from "./things.ts";

/** With a members' code, these need it, as does opening a new room. Whatever a link leads to does not. */
const FOR_MEMBERS = {
  lists: ["/lobby", "/ladder", "/events", "/tour/week"],
  makers: ["/account/claim", "/pairing", "/events", "/rinks", "/lessons"],
};

export function memberRoutes({ config, store, club, shares }: Services, things: Things): Router {
  const reports = new Reports(store.database, things);
  const gate: RequestHandler = (request, _response, next) => {
    checkMember(request, club);
    next();
  };
  return Router()
    .get(FOR_MEMBERS.lists, gate)
    .post(FOR_MEMBERS.makers, gate)
    .get("/club", (_request, response) => void response.json(club.view))
    .post(
      "/club/enter",
      perAddress(config, "memberCodes", { skipSuccessfulRequests: true }),
      jsonBody,
      (request, response) => {
        const { code } = parse(requests.enter, request.body);
        if (club.settings.code && !sameSecret(bareCode(code), bareCode(club.settings.code)))
          throw new Refused({ code: "wrongCode" });
        admitMember(response, club);
        response.json({});
      },
    )
    .post("/club/report", perAddress(config, "reports"), jsonBody, async (request, response) => {
      if (!club.view.hosted) throw new Refused({ code: "noHost" });
      const { kind, id, note } = parse(requests.report, request.body);
      await reports.add(await things.get(kind, id), note, shares.addressOf(request));
      response.json({});
    });
}
