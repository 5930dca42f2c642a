/** The route that the Colyseus SDK calls for a seat, answered here so that it can be guarded. */
import { createAuthContext, matchMaker, type ServerError } from "@colyseus/core";
import { json, type RequestHandler, Router } from "express";
import { z } from "zod";
import { Refused } from "../../shared/problems.ts";
import { joinOptions, parse } from "../../shared/protocol/messages.ts";
import { ROOM_NAME } from "../../shared/protocol/room.ts";
import { fromMatchmaking } from "../colyseus/errors.ts";
import { checkMember } from "../http/members.ts";
import { perAddress } from "../http/rate-limit.ts";
import { MAX_BODY_BYTES } from "../process/limits.ts";
import type { RoomOptions } from "./load.ts";

/** `create` is left out: it would make a second room with the same code. */
const METHODS = ["joinOrCreate", "join", "joinById", "reconnect"];

const ADVICE = `Use joinOrCreate("${ROOM_NAME}") with a room code.`;

const TOKEN_RULE = "To reconnect, send a reconnectionToken.";
const reconnection = z.object({ reconnectionToken: z.string(TOKEN_RULE) }, TOKEN_RULE);

/** What is known of a request once it has been checked. */
interface JoinRequest {
  method: string;
  /** The type of room, or for some methods its id. */
  name: string;
  options: object;
  opensNewRoom: boolean;
}

const reserve: RequestHandler = async (_request, response) => {
  const { method, name, options } = response.locals.checked as JoinRequest;
  const context = createAuthContext({ headers: {} });
  try {
    response.json(await matchMaker.controller.invokeMethod(method, name, options, context));
  } catch (error) {
    const failure = fromMatchmaking(error as ServerError);
    response.status(failure.code).json(failure);
  }
};

export function matchmakeRoutes({ services, features }: RoomOptions): Router {
  const { config, store, load, shares, club } = services;

  async function checked(
    method: string,
    name: string,
    body: unknown,
    address: string,
    known: object,
  ): Promise<JoinRequest> {
    const byId = method === "joinById" || method === "reconnect";
    if (!METHODS.includes(method) || (!byId && name !== ROOM_NAME))
      throw new Refused({ code: "noSuchMethod", detail: ADVICE });
    if (matchMaker.state === matchMaker.MatchMakerState.SHUTTING_DOWN)
      throw new Refused({ code: "restarting" });

    // Parsing drops unknown fields, so a client cannot name its own account.
    const options = {
      ...parse(joinOptions, byId ? { ...(body as object), code: name } : body),
      ...known,
      address,
    };
    const { code } = options;
    club.refuseIfBanned("room", code);
    const asAsked = { method, name: byId ? code : name, options, opensNewRoom: false };
    if (method === "reconnect") return { ...asAsked, options: parse(reconnection, body) };
    // Unlike the others, `joinOrCreate` goes on to load the room here if its process has died.
    const anyhow = { ...asAsked, method: "joinOrCreate", name: ROOM_NAME };
    if (await matchMaker.driver.has(code)) return anyhow;

    // Whether a room is in memory is no concern of its players, so any way of joining loads it.
    const stored = await store.matches.has(code);
    if (!stored && method !== "joinOrCreate") return asAsked;
    const shed =
      load.full && !stored && (load.overwhelmed || !shares.at(address).thread.outweighed);
    if (matchMaker.stats.local.roomCount >= config.maxRooms || shed)
      throw new Refused({ code: "serverFull" });
    return { ...anyhow, opensNewRoom: !stored };
  }

  const check: RequestHandler = async (request, response, next) => {
    const { method, name } = request.params as { method: string; name: string };
    const { locals } = response;
    locals.checked = await checked(
      method,
      name,
      request.body,
      shares.addressOf(request),
      locals.known,
    );
    if (locals.checked.opensNewRoom) checkMember(request, club);
    next();
  };

  return Router().post(
    "/:method/:name",
    perAddress(config, "joins"),
    json({ limit: MAX_BODY_BYTES }),
    ...features.flatMap(({ beforeJoin }) => beforeJoin ?? []),
    check,
    perAddress(config, "newRooms", {
      skip: (_, { locals }) => !(locals.checked as JoinRequest).opensNewRoom,
    }),
    reserve,
  );
}
