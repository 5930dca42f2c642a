import type * as schemas from "./schemas.ts";

export type Team = 1 | 2;
export const TEAMS: readonly [Team, Team] = [1, 2];
export const otherTeam = (team: Team): Team => (team === 1 ? 2 : 1);

export type StoneId = schemas.Data<typeof schemas.stoneId>;
export type Stone = schemas.Data<typeof schemas.stone>;

/** By a line, or as the thrown stone of a shot that was taken back. */
export type OutReason = "side" | "back" | "hog" | "violation";

/** A stone at the place where it went out of play. */
export interface OutStone extends Stone {
  readonly reason: OutReason;
}

export const sameStone = (a: StoneId, b: StoneId): boolean => a.team === b.team && a.n === b.n;

export const idOf = ({ team, n }: StoneId): StoneId => ({ team, n });

/** Just the stone, out of anything that has more to it. */
export const stoneOf = ({ team, n, x, y, angle }: Stone): Stone => ({ team, n, x, y, angle });
