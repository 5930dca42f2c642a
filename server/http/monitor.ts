import { monitor } from "@colyseus/monitor";
import type { Request, RequestHandler } from "express";
import basicAuth from "express-basic-auth";
import { Refused } from "../../shared/problems.ts";
import { MONITOR_METHODS } from "../colyseus/internals.ts";
import type { Config } from "../process/config.ts";
import { policy } from "./headers.ts";
import { perAddress } from "./rate-limit.ts";

export const limitGuesses = (config: Config): RequestHandler =>
  perAddress(config, "monitorFailures", {
    skipSuccessfulRequests: true,
    requestWasSuccessful: (_request, response) => response.statusCode !== 401,
  });

/** Asks for the password. */
export const adminOnly = (config: Config, password: string): RequestHandler[] => [
  limitGuesses(config),
  basicAuth({ users: { admin: password }, challenge: true, realm: "Hogline monitor" }),
];

/**
 * The monitor acts on a GET, and a browser adds the password to one that any site asks for. Over
 * plain HTTP a browser does not say who asked, so there it has to show a referrer of ours.
 */
function askedByAnotherSite(request: Request, acts: boolean): boolean {
  const site = request.get("Sec-Fetch-Site");
  if (site) return site !== "same-origin" && (acts || site !== "none");
  const source = request.get("Origin") ?? request.get("Referer");
  if (source) return !URL.canParse(source) || new URL(source).host !== request.host;
  return acts && /Mozilla/.test(request.get("User-Agent") ?? "");
}

const guard: RequestHandler = (request, response, next) => {
  if (request.originalUrl === request.baseUrl) return response.redirect("monitor/");
  const acts = "method" in request.query;
  if ((acts || /api/i.test(request.path)) && askedByAnotherSite(request, acts))
    throw new Refused({
      code: "forbidden",
      detail: "The monitor takes no calls from other sites.",
    });
  if (acts && !MONITOR_METHODS.includes(request.query.method as string))
    throw new Refused({ code: "forbidden", detail: "The monitor may not call that method." });
  response.set("Cache-Control", "no-store");
  next();
};

export const monitorRoutes: RequestHandler[] = [
  guard,
  policy({
    scriptSrc: ["'self'"],
    styleSrc: ["'self'", "'unsafe-inline'"],
    imgSrc: ["'self'", "data:"],
    connectSrc: ["'self'"],
  }),
  monitor({
    columns: [
      "roomId",
      { metadata: "end" },
      { metadata: "score" },
      { metadata: "players" },
      "clients",
      "elapsedTime",
    ],
  }),
];
