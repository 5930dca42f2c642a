import type { CurlingState } from "../../shared/state.ts";

/** A room's row in the monitor. Matchmaking finds the room by its `code`. */
export interface RoomSummary {
  code: string;
  end: string;
  score: string;
  players: string;
}

const MAX_NAMES = 8;

export function summarise(state: CurlingState): RoomSummary {
  const here = [...state.players.values()].filter((player) => player.connected);
  const names = here.slice(0, MAX_NAMES).map(({ name, seat }) => `${name} (${seat})`);
  if (here.length > MAX_NAMES) names.push(`${here.length - MAX_NAMES} more`);
  return {
    code: state.code,
    end: state.phase === "over" ? "over" : `${state.end} of ${state.settings.ends}`,
    score: state.teams.map((team) => team.total).join("–"),
    players: names.join(", "),
  };
}
