/** The routes of the host's page. They take `MONITOR_PASSWORD` as a Bearer token, which no browser adds by itself. */
import { unescape } from "node:querystring";
import { type Request, type RequestHandler, Router } from "express";
import { sum } from "../../shared/math.ts";
import { malformed, Refused } from "../../shared/problems.ts";
import type { Act, Found, HostStatus } from "../../shared/protocol/club.ts";
import { parse } from "../../shared/protocol/messages.ts";
import type { Moderated } from "../feature.ts";
import { answering } from "../http/answering.ts";
import { bearerOf } from "../http/bearer.ts";
import { jsonBody } from "../http/body.ts";
import { admitMember } from "../http/members.ts";
import { limitGuesses } from "../http/monitor.ts";
import { log } from "../process/log.ts";
import { randomHex, sameSecret } from "../process/secrets.ts";
import { attendedRooms } from "../room/moderation.ts";
import type { Services } from "../services.ts";
import type { Backups } from "./backups.ts";
import type { Reports } from "./reports.ts";
import { keyOfCode, requests } from "./requests.ts";
import type { Things } from "./things.ts";
import { warningsFor } from "./warnings.ts";

const MOST_ROOMS_LISTED = 20;

export function hostRoutes(
  services: Services,
  things: Things,
  reports: Reports,
  backups: Backups | undefined,
): Router {
  const { config, club } = services;

  const hostOnly: RequestHandler = (request, _response, next) => {
    if (!config.monitorPassword) throw new Refused({ code: "noHost" });
    if (!sameSecret(unescape(bearerOf(request) ?? ""), config.monitorPassword))
      throw new Refused({ code: "notHost" });
    next();
  };

  async function status(request: Request): Promise<HostStatus> {
    const warnings = await warningsFor(request, services, backups);
    // The page is most needed when the database is down, so it does without what is stored.
    const stored = !warnings.includes("databaseDown");
    const rooms = await attendedRooms();
    const listed = await Promise.all(
      rooms
        .slice(0, stored ? MOST_ROOMS_LISTED : 0)
        .map(({ roomId }) => things.find("room", roomId)),
    );
    admitMember(request.res!, club);
    return {
      club: { ...club.view, code: club.settings.code },
      playing: {
        rooms: rooms.length,
        people: sum(rooms.map(({ clients }) => clients)),
        listed: listed.flatMap((room) => room ?? []),
      },
      backups: (await backups?.status()) ?? null,
      warnings,
      reports: stored ? await reports.list() : [],
    };
  }

  async function changeClub(request: Request): Promise<HostStatus> {
    const change = parse(requests.club, request.body);
    const newCode =
      change.code !== undefined && keyOfCode(change.code) !== keyOfCode(club.settings.code);
    await club.change({ ...change, ...(newCode && { pass: randomHex(16) }) });
    return status(request);
  }

  async function backUp(request: Request): Promise<HostStatus> {
    if (!backups) throw malformed("Only an SQLite file is backed up by the server.");
    await backups.take();
    return status(request);
  }

  /** A route that answers with what `work` returns, or else with the thing as it is afterwards. */
  const acting = (
    act: Act,
    work: (thing: Found, its: Moderated, body: unknown) => Promise<object | void>,
  ): RequestHandler =>
    answering(async ({ params, body }) => {
      const { kind, id } = parse(requests.thing, params);
      const [thing, its] = await things.about(kind, id, act);
      const answer = await work(thing, its, body);
      log.info({ act, kind, id: thing.id }, "The host has acted");
      return answer ?? things.get(kind, thing.id);
    });

  const rename = acting("rename", ({ id }, its, body) => {
    const { name, part } = parse(requests.rename, body);
    return its.rename(id, name, part);
  });
  const ban = acting("ban", async (thing, its, body) => {
    const { banned } = parse(requests.ban, body);
    await club.setBanned(thing.kind, thing.id, banned);
    if (!banned) return;
    await its.shut?.(thing.id);
    await reports.dismiss(thing);
  });
  const remove = acting("remove", async ({ kind, id }, its) => {
    await its.remove(id);
    await club.setBanned(kind, id, false);
    return {};
  });

  return Router()
    .use(limitGuesses(config), hostOnly, jsonBody)
    .get("/", answering(status))
    .get(
      "/find",
      answering(async ({ query }) => ({
        found: await things.search(parse(requests.find, query).text),
      })),
    )
    .post("/club", answering(changeClub))
    .post("/backup", answering(backUp))
    .post("/:kind/:id/rename", rename)
    .post(
      "/:kind/:id/recover",
      acting("recover", ({ id }, its) => its.recover!(id)),
    )
    .post("/:kind/:id/ban", ban)
    .post("/:kind/:id/remove", remove)
    .post(
      "/:kind/:id/dismiss",
      answering(async ({ params }) => (await reports.dismiss(parse(requests.thing, params)), {})),
    );
}
