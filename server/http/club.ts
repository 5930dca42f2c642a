import { Router } from "express";
import { z } from "zod";
import { isName } from "../../shared/curling/names.ts";
import { malformed, Refused } from "../../shared/problems.ts";
import type { Lobby } from "../../shared/protocol/api.ts";
import { parse } from "../../shared/protocol/messages.ts";
import { pair } from "../ladder/pairing.ts";
import type { RoomSummary } from "../room/summary.ts";
import type { Services } from "../services.ts";
import { jsonBody } from "./body.ts";
import { perAddress } from "./rate-limit.ts";

/** However many pages are watching the lobby, it is read no oftener, in ms. */
const LOBBY_AGE = 500;
const MOST_LISTED = 100;

async function readLobby({ listings }: Services): Promise<Lobby> {
  const summaries = (await listings.inLobby()).map(
    ({ metadata }) => metadata as RoomSummary | undefined,
  );
  return {
    rooms: summaries.flatMap((room) => room?.waiting ?? []).slice(0, MOST_LISTED),
    playing: summaries.flatMap((room) => room?.playing ?? []).slice(0, MOST_LISTED),
  };
}

const pairing = z
  .object(
    { moving: z.boolean('The field "moving" must be true or false.').optional() },
    "Send an object, or nothing.",
  )
  .default({});

export function clubRoutes(services: Services): Router {
  const { config, store, sessions } = services;
  let lobby: { readonly at: number; readonly answer: Promise<Lobby> } | undefined;
  const limit = perAddress(config, "ladderReads");

  return Router()
    .get("/lobby", async (_request, response) => {
      if (!lobby || performance.now() - lobby.at > LOBBY_AGE)
        lobby = { at: performance.now(), answer: readLobby(services) };
      response.json(await lobby.answer);
    })
    .post("/pairing", perAddress(config, "pairings"), jsonBody, async (request, response) => {
      const who = await sessions.of(request);
      if (!who) throw new Refused({ code: "notSignedIn" });
      response.json({ code: await pair(services, who.id, parse(pairing, request.body).moving) });
    })
    .get("/ladder", limit, async (request, response) => {
      const { page = "1" } = request.query;
      if (typeof page !== "string" || !/^[1-9]\d{0,7}$/.test(page))
        throw malformed('"page" counts from 1.');
      response.json(await store.ladder.page(Number(page)));
    })
    .get("/player", limit, async (request, response) => {
      const name = request.query.name ?? (await sessions.of(request))?.name;
      if (name === undefined) throw new Refused({ code: "notSignedIn" });
      const profile =
        typeof name === "string" && isName(name) && (await store.ladder.profile(name));
      if (!profile) throw new Refused({ code: "noSuchPlayer" });
      response.json(profile);
    });
}
