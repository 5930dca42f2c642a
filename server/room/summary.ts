import type { Highlight } from "../../shared/analysis/feats.ts";
import { TEAMS, type Team } from "../../shared/curling/stones.ts";
import { formatOf } from "../../shared/match/presets.ts";
import type { Settings } from "../../shared/match/settings.ts";
import type { PlayingRoom, WaitingRoom } from "../../shared/protocol/api.ts";
import type { LiveSheet } from "../../shared/protocol/events.ts";
import { playsFor, type Seat } from "../../shared/protocol/room.ts";
import type { CurlingState, PlayerState } from "../../shared/protocol/state.ts";

/** A room's row in the monitor. Matchmaking finds the room by its `code`. */
export interface RoomSummary {
  code: string;
  end: string;
  score: string;
  players: string;
  /** Its row in the lobby, if it asked for one. */
  waiting?: WaitingRoom;
  playing?: PlayingRoom;
  /** For its event's pages. */
  sheet?: LiveSheet;
}

const MAX_NAMES = 8;

/** A room that is `unattended` is not offered to anyone. */
export function summarise(
  state: CurlingState,
  highlight?: Highlight,
  unattended = false,
): RoomSummary {
  const here = [...state.players.values()].filter((player) => player.connected);
  const names = here.slice(0, MAX_NAMES).map(({ name, seat }) => `${name} (${seat})`);
  if (here.length > MAX_NAMES) names.push(`${here.length - MAX_NAMES} more`);
  return {
    code: state.code,
    end: state.phase === "over" ? "over" : `${state.end} of ${state.settings.ends}`,
    score: state.teams.map((team) => team.total).join("–"),
    players: names.join(", "),
    ...(state.settings.listed && state.phase !== "over" && listingOf(state, here, unattended)),
    ...(state.event && { sheet: sheetOf(state, highlight) }),
  };
}

function sheetOf(state: CurlingState, highlight: Highlight | undefined): LiveSheet {
  const { game, missing, forfeitIn } = state.event!;
  return {
    game,
    end: state.end,
    points: [state.teams[0]!.total, state.teams[1]!.total],
    missing: [...missing] as Team[],
    forfeitIn: forfeitIn === undefined ? undefined : Math.ceil(forfeitIn / 60),
    highlight,
  };
}

/** Whether a team has anyone but player `except`. Until the first stone, those who are away do not count. */
export const isTaken = (state: CurlingState, team: Team, except?: number): boolean =>
  state.locked ||
  [String(team), "both"].includes(state.settings.computer?.team ?? "") ||
  [...state.players.values()].some(
    ({ id, seat, connected }) =>
      id !== except && (connected || state.lastShot) && playsFor(seat as Seat, team),
  );

function listingOf(
  state: CurlingState,
  here: readonly PlayerState[],
  unattended: boolean,
): Partial<RoomSummary> {
  const { code, end } = state;
  const { pace, rated, ...format } = state.settings.toJSON() as Settings;
  const settings = { ...formatOf(format), pace, rated };
  const openTeam = TEAMS.find((team) => !isTaken(state, team));
  const host = here.find(({ seat }) => seat !== "watch");

  if (openTeam && host && !state.seatsLocked && !unattended)
    return { waiting: { code, host: host.name, openTeam, settings } };
  if (here.length === 0 || (openTeam && !state.lastShot)) return {};
  const teams = state.teams.map(({ name, total }) => ({ name, total }));
  return { playing: { code, end, teams, settings } };
}
