import { Router } from "express";
import { DEFAULT_NAME } from "../../shared/curling/names.ts";
import type { Lobby } from "../../shared/protocol/api.ts";
import { membersOnly } from "../http/members.ts";
import { forStrangers, teamsForStrangers } from "../process/name-filter.ts";
import type { Services } from "../services.ts";
import type { RoomSummary } from "./summary.ts";

/** The least time between reads of the lobby, in ms, however many pages are watching it. */
const LOBBY_AGE = 500;
const MOST_LISTED = 100;

async function readLobby({ listings }: Services): Promise<Lobby> {
  const summaries = (await listings.inLobby()).map(
    ({ metadata }) => metadata as RoomSummary | undefined,
  );
  return {
    rooms: summaries
      .flatMap((room) => room?.waiting ?? [])
      .slice(0, MOST_LISTED)
      .map((room) => ({ ...room, host: forStrangers(room.host, DEFAULT_NAME.player(1)) })),
    playing: summaries
      .flatMap((room) => room?.playing ?? [])
      .slice(0, MOST_LISTED)
      .map((room) => ({ ...room, teams: teamsForStrangers(room.teams) })),
  };
}

export function lobbyRoutes(services: Services): Router {
  let lobby: { readonly at: number; readonly answer: Promise<Lobby> } | undefined;
  return Router().get("/lobby", membersOnly(services.club), async (_request, response) => {
    if (!lobby || performance.now() - lobby.at > LOBBY_AGE)
      lobby = { at: performance.now(), answer: readLobby(services) };
    response.json(await lobby.answer);
  });
}
