import type { Seat } from "../../shared/protocol.ts";
import { STONES_PER_TEAM } from "../../shared/rules/match.ts";
import type { FinishedEnd, Phase, Shot } from "../../shared/rules/match.ts";
import type { EndScore } from "../../shared/rules/scoring.ts";
import type { Settings } from "../../shared/settings.ts";
import type { Stone, Team } from "../../shared/stones.ts";

export interface Player {
  /** The same for every tab of one device. */
  readonly id: number;
  readonly name: string;
  readonly seat: Seat;
  readonly connected: boolean;
}

export interface TeamLine {
  readonly name: string;
  readonly total: number;
  readonly stonesRemaining: number;
}

/** A plain copy of the synced state after one patch. */
export interface Snapshot {
  readonly matchId: string;
  readonly code: string;
  readonly settings: Settings;
  readonly phase: Phase;
  readonly shot: number;
  readonly end: number;
  readonly hammer: Team;
  readonly turnTeam: Team;
  readonly winner: Team | 0;
  readonly teams: readonly TeamLine[];
  readonly scoreboard: readonly EndScore[];
  readonly stones: readonly Stone[];
  readonly players: Readonly<Record<string, Player>>;
  readonly clock: number;
  readonly lastShot?: Shot;
  readonly lastEnd?: FinishedEnd;
  /** This device's key in `players`. */
  readonly sessionId: string;
}

export const teamOf = (state: Snapshot, team: Team): TeamLine => state.teams[team - 1]!;
export const nameOf = (state: Snapshot, team: Team): string => teamOf(state, team).name;
export const me = (state: Snapshot): Player | undefined => state.players[state.sessionId];
export const mySeat = (state: Snapshot): Seat => me(state)?.seat ?? "watch";

export const matchBegun = (state: Snapshot): boolean => state.lastShot !== undefined;
export const endBegun = (state: Snapshot): boolean =>
  state.teams.some((team) => team.stonesRemaining < STONES_PER_TEAM);
