import { distanceToTee, touchesHouse, type Point } from "../sheet.ts";
import type { Team } from "../stones.ts";

/** Distances to the tee that differ by no more than this are equal, in metres. */
const MEASURE_TOLERANCE = 0.001;
/** Keeps a difference of exactly the tolerance from being decided by rounding. */
const ROUNDING = 1e-9;

export interface EndScore {
  readonly team1: number;
  readonly team2: number;
}

interface Placed extends Point {
  readonly team: Team;
}

/** The stones that would score if the end stopped now, nearest first. All are of one team. */
export function counters<S extends Placed>(stones: readonly S[]): S[] {
  const inHouse = stones
    .filter(touchesHouse)
    .toSorted((a, b) => distanceToTee(a) - distanceToTee(b));
  const rival = inHouse.find((stone) => stone.team !== inHouse[0]?.team);
  if (!rival) return inHouse;
  return inHouse.filter(
    (stone) => distanceToTee(rival) - distanceToTee(stone) > MEASURE_TOLERANCE + ROUNDING,
  );
}

export function scoreEnd(stones: readonly Placed[]): EndScore {
  const counting = counters(stones);
  const count = (team: Team): number => counting.filter((stone) => stone.team === team).length;
  return { team1: count(1), team2: count(2) };
}

export const pointsOf = (score: EndScore, team: Team): number => score[`team${team}`];

export const totals = (scoreboard: readonly EndScore[]): EndScore => ({
  team1: scoreboard.reduce((sum, end) => sum + end.team1, 0),
  team2: scoreboard.reduce((sum, end) => sum + end.team2, 0),
});

/** The team with more points, if either has. */
export function leader({ team1, team2 }: EndScore): Team | undefined {
  if (team1 === team2) return undefined;
  return team1 > team2 ? 1 : 2;
}
