/** The routes by which players read the club's details, enter its code and report things to the host. */
import { Router } from "express";
import { Refused } from "../../shared/problems.ts";
import { parse } from "../../shared/protocol/messages.ts";
import { jsonBody } from "../http/body.ts";
import { admitMember } from "../http/members.ts";
import { perAddress } from "../http/rate-limit.ts";
import { sameSecret } from "../process/secrets.ts";
import type { Services } from "../services.ts";
import type { Reports } from "./reports.ts";
import { keyOfCode, requests } from "./requests.ts";
import type { Things } from "./things.ts";

export function memberRoutes(
  { config, club, shares }: Services,
  things: Things,
  reports: Reports,
): Router {
  return Router()
    .get("/club", (_request, response) => void response.json(club.view))
    .post(
      "/club/enter",
      perAddress(config, "memberCodes", { skipSuccessfulRequests: true }),
      jsonBody,
      (request, response) => {
        const { code } = parse(requests.enter, request.body);
        if (club.settings.code && !sameSecret(keyOfCode(code), keyOfCode(club.settings.code)))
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
