import { lerp } from "../math.ts";
import type * as schemas from "./schemas.ts";

export type Team = 1 | 2;
export const TEAMS: readonly [Team, Team] = [1, 2];
export const otherTeam = (team: Team): Team => (team === 1 ? 2 : 1);

export type StoneId = schemas.Data<typeof schemas.stoneId>;
export type Stone = schemas.Data<typeof schemas.stone>;

/** Why a stone is out: because of a line, or as the thrown stone of a shot that was taken back. */
export type OutReason = "side" | "back" | "hog" | "violation";

/** A stone at the place where it went out of play. */
export interface OutStone extends Stone {
  readonly reason: OutReason;
}

/** What a throw did on the ice, before any rule is applied to the stones at rest. */
export type Outcome = schemas.Data<typeof schemas.outcome>;
export type Contact = Outcome["contacts"][number];
export type Path = Outcome["paths"][number];
export type PathPoint = Path["points"][number];

export const sameStone = (a: StoneId, b: StoneId): boolean => a.team === b.team && a.n === b.n;

/** The stone `id` among `stones`, if it is there. */
export const stoneAmong = <S extends StoneId>(stones: readonly S[], id: StoneId): S | undefined =>
  stones.find((stone) => sameStone(stone, id));

export const idOf = ({ team, n }: StoneId): StoneId => ({ team, n });

/** A copy with only the fields of a `Stone`. */
export const stoneOf = ({ team, n, x, y, angle }: Stone): Stone => ({ team, n, x, y, angle });

/** A stone `share` of the way from one place and angle to another. */
export const between = (from: Stone, to: Stone, share: number): Stone => ({
  team: from.team,
  n: from.n,
  x: lerp(from.x, to.x, share),
  y: lerp(from.y, to.y, share),
  angle: lerp(from.angle, to.angle, share),
});
