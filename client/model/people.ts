import { playsFor } from "../../shared/protocol.ts";
import type { Team } from "../../shared/stones.ts";
import type { Snapshot } from "../net/snapshot.ts";
import { text } from "../strings.ts";

export function presenceOf(state: Snapshot, team: Team): "here" | "away" | "nobody" {
  const players = Object.values(state.players).filter(({ seat }) => playsFor(seat, team));
  if (players.length === 0) return "nobody";
  return players.some((player) => player.connected) ? "here" : "away";
}

/** Who is on a team, this device first. */
export function rosterOf(state: Snapshot, team: Team): string {
  const names: string[] = [];
  for (const [id, { name, seat, connected }] of Object.entries(state.players)) {
    if (!playsFor(seat, team)) continue;
    if (id === state.sessionId) names.unshift(text.seats.you);
    else names.push(connected ? name : text.seats.away(name));
  }
  return names.length > 0 ? text.seats.people(names) : text.seats.nobody;
}
