import { TEAMS } from "../../shared/curling/stones.ts";
import { formatOf } from "../../shared/match/presets.ts";
import type { PlayingRoom, WaitingRoom } from "../../shared/protocol/api.ts";
import type { LiveSheet } from "../../shared/protocol/events.ts";
import type { RoomView } from "../../shared/protocol/room-view.ts";
import type { Seats } from "./seats/seats.ts";

/** A room's row in the monitor. Matchmaking finds the room by its `code`. */
export interface RoomSummary {
  code: string;
  end: string;
  score: string;
  players: string;
  /** The room's row in the lobby, if it asked to be listed. */
  waiting?: WaitingRoom;
  playing?: PlayingRoom;
  /** The live game, as its event's pages show it. */
  sheet?: LiveSheet;
}

const MAX_NAMES = 8;

/** A room that is `unattended` is not offered to anyone. */
export function summarise(view: RoomView, seats: Seats, unattended = false): RoomSummary {
  const here = seats.listed.filter((player) => player.connected);
  const names = here.slice(0, MAX_NAMES).map(({ name, seat }) => `${name} (${seat})`);
  if (here.length > MAX_NAMES) names.push(`${here.length - MAX_NAMES} more`);
  const summary = {
    code: view.code,
    end: view.phase === "over" ? "over" : `${view.end} of ${view.settings.ends}`,
    score: view.teams.map((team) => team.total).join("–"),
    players: names.join(", "),
  };
  if (!view.settings.listed || view.phase === "over") return summary;

  const {
    code,
    end,
    settings: { pace, rated },
  } = view;
  const settings = { ...formatOf(view.settings), pace, rated };
  const openTeam = view.locked ? undefined : TEAMS.find((team) => !seats.isTaken(view, team));
  const host = here.find(({ seat }) => seat !== "watch");
  if (openTeam && host && !view.seatsLocked && !unattended)
    return { ...summary, waiting: { code, host: host.name, openTeam, settings } };
  if (here.length === 0 || (openTeam && !view.lastShot)) return summary;
  const teams = view.teams.map(({ name, total }) => ({ name, total }));
  return { ...summary, playing: { code, end, teams, settings } };
}
