import { distanceToTee, RINGS, STONE_RADIUS, touchesHouse, type Point } from "../curling/sheet.ts";
import type { Team } from "../curling/stones.ts";
import { sum } from "../math.ts";

/** Distances to the tee that differ by no more than this are equal, in metres. */
const MEASURE_TOLERANCE = 0.001;
/** Keeps a difference of exactly the tolerance from being decided by rounding. */
const ROUNDING = 1e-9;

/** A smaller difference than this cannot be seen on a phone, in metres. */
const BY_EYE = 0.06;

export interface EndScore {
  readonly team1: number;
  readonly team2: number;
}

export interface Placed extends Point {
  readonly team: Team;
}

/** Whether distance `one` is measurably nearer to the tee than `other`. */
export const isNearer = (one: number, other: number): boolean =>
  other - one > MEASURE_TOLERANCE + ROUNDING;

const nearestFirst = <S extends Point>(stones: readonly S[]): S[] =>
  stones.toSorted((a, b) => distanceToTee(a) - distanceToTee(b));

/** The stones that would score if the end stopped now, nearest first. All are of one team. */
export function counters<S extends Placed>(stones: readonly S[]): S[] {
  const inHouse = nearestFirst(stones.filter(touchesHouse));
  const rival = inHouse.find((stone) => stone.team !== inHouse[0]?.team);
  if (!rival) return inHouse;
  return inHouse.filter((stone) => isNearer(distanceToTee(stone), distanceToTee(rival)));
}

/** The stones that decide the count and are too close to judge by eye, nearest first. */
export function worthMeasuring<S extends Placed>(stones: readonly S[]): S[] {
  const edge = RINGS.twelve + STONE_RADIUS;
  const order = nearestFirst(stones).filter((stone) => distanceToTee(stone) < edge + BY_EYE);
  const rival = order.find((stone) => stone.team !== order[0]?.team);
  const mark = Math.min(edge, rival ? distanceToTee(rival) : edge);
  const close = order.filter(
    (stone) => stone.team !== rival?.team && Math.abs(distanceToTee(stone) - mark) < BY_EYE,
  );
  return close.length > 0 && rival && distanceToTee(rival) < mark + BY_EYE
    ? nearestFirst([...close, rival])
    : close;
}

/** What `team` would score if the end stopped now. The other team's counters are negative. */
export function countFor(team: Team, stones: readonly Placed[]): number {
  const counting = counters(stones);
  return counting[0]?.team === team ? counting.length : 0 - counting.length;
}

export function scoreEnd(stones: readonly Placed[]): EndScore {
  const counting = counters(stones);
  const count = (team: Team): number => counting.filter((stone) => stone.team === team).length;
  return { team1: count(1), team2: count(2) };
}

export const pointsOf = (score: EndScore, team: Team): number => score[`team${team}`];

export const totals = (scoreboard: readonly EndScore[]): EndScore => ({
  team1: sum(scoreboard.map((end) => end.team1)),
  team2: sum(scoreboard.map((end) => end.team2)),
});

/** The team with more points, if either has. */
export function leader({ team1, team2 }: EndScore): Team | undefined {
  if (team1 === team2) return undefined;
  return team1 > team2 ? 1 : 2;
}
