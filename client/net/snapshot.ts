import type { Finish, FinishedEnd, Phase, Shot } from "../../shared/match.ts";
import type { Seat } from "../../shared/protocol.ts";
import type { Choice } from "../../shared/record.ts";
import { rulesOf } from "../../shared/rules/rule-sets.ts";
import type { EndScore } from "../../shared/rules/scoring.ts";
import type { Settings } from "../../shared/settings.ts";
import type { Stone, Team } from "../../shared/stones.ts";
import type { Badge } from "../../shared/teams.ts";

export interface Player {
  /** The same for every tab of one device. */
  readonly id: number;
  readonly name: string;
  readonly seat: Seat;
  readonly connected: boolean;
}

export interface TeamLine extends Badge {
  readonly total: number;
  readonly stonesRemaining: number;
  readonly wantsRematch: boolean;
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
  readonly finish: Finish | "";
  readonly choices: readonly Choice[];
  readonly firstEnd: number;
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
export const thrownIn = (state: Snapshot): number =>
  state.teams.reduce((sum, team) => sum + rulesOf(state).stones - team.stonesRemaining, 0);
export const endBegun = (state: Snapshot): boolean => thrownIn(state) > 0;

/** Nobody does while the choice that opens an end is being made. */
export const holdsHammer = (state: Snapshot, team: Team): boolean =>
  state.hammer === team && (state.phase !== "deciding" || endBegun(state));
