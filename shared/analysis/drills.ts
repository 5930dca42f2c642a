/** Short exercises, each judged from where the stones stop. The player is always Team 1. */
import type { Aimed } from "../curling/calls.ts";
import {
  distance,
  distanceToTee,
  inGuardZone,
  RINGS,
  STONE_RADIUS,
  touchesHouse,
} from "../curling/sheet.ts";
import type { Stone } from "../curling/stones.ts";
import { counters, type Placed } from "../match/scoring.ts";
import { isBuried } from "./shot-names.ts";

/** The stones in play afterwards. */
interface Result {
  readonly stones: readonly Stone[];
  readonly shooter: Stone | undefined;
  readonly theirs: readonly Stone[];
  /** The player's that count. */
  readonly counting: readonly Stone[];
}

export interface Drill {
  readonly stones: readonly Placed[];
  readonly made: (result: Result) => boolean;
  /** One way to make it, which is the hint. */
  readonly answer: Aimed;
}

const ours = (x: number, y: number): Placed => ({ team: 1, x, y });
const theirs = (x: number, y: number): Placed => ({ team: 2, x, y });
const aim = (weight: Aimed["weight"], curl: Aimed["curl"], x: number): Aimed => ({
  weight,
  curl,
  broom: { x, y: 0 },
});
const inFourFoot = (stone: Stone): boolean => distanceToTee(stone) - STONE_RADIUS <= RINGS.four;
const shoots =
  (test: (shooter: Stone, result: Result) => boolean) =>
  (result: Result): boolean =>
    result.shooter !== undefined && test(result.shooter, result);

export const DRILLS = {
  draw: {
    stones: [theirs(-0.3, -1), theirs(0.8, 0.5)],
    made: shoots(
      (shooter, after) =>
        after.counting.includes(shooter) && after.theirs.some(({ y }) => y === -1),
    ),
    answer: aim("7", "ccw", 1.35),
  },
  guard: {
    stones: [ours(0.5, -0.3)],
    made: shoots(
      (shooter, after) =>
        inGuardZone(shooter) && after.counting.some((stone) => isBuried(stone, [shooter])),
    ),
    answer: aim("1", "cw", -0.77),
  },
  hitAndStay: {
    stones: [theirs(0.7, -0.4)],
    made: shoots((shooter, after) => after.theirs.length === 0 && touchesHouse(shooter)),
    answer: aim("board", "ccw", 1.45),
  },
  comeAround: {
    stones: [theirs(-0.45, -3.4)],
    made: shoots(
      (shooter, after) =>
        touchesHouse(shooter) && isBuried(shooter, after.theirs.filter(inGuardZone)),
    ),
    answer: aim("8", "ccw", 0.85),
  },
  freeze: {
    stones: [theirs(0.5, 0.7)],
    made: shoots(
      (shooter, after) =>
        after.counting.includes(shooter) &&
        after.theirs.some((stone) => distance(stone, shooter) < 2 * STONE_RADIUS + 0.12),
    ),
    answer: aim("8", "cw", -0.81),
  },
  peel: {
    stones: [theirs(1, -3)],
    made: (after) => after.stones.length === 0,
    answer: aim("peel", "cw", 1.02),
  },
  raise: {
    stones: [ours(0.1, -2.3)],
    made: (after) => after.counting.some((stone) => stone !== after.shooter && inFourFoot(stone)),
    answer: aim("7", "ccw", 1.09),
  },
  hitAndRoll: {
    stones: [ours(0, -3), theirs(0.62, -0.6)],
    made: shoots(
      (shooter, after) =>
        after.theirs.length === 0 && touchesHouse(shooter) && isBuried(shooter, after.stones),
    ),
    answer: aim("hack", "cw", -0.35),
  },
  double: {
    stones: [theirs(-0.4, -0.7), theirs(0.3, 0.1)],
    made: (after) => after.theirs.length === 0,
    answer: aim("peel", "ccw", 0.11),
  },
  runBack: {
    stones: [ours(0, -2.4), theirs(0, -0.4)],
    made: (after) => after.theirs.length === 0 && after.counting.length > 0,
    answer: aim("board", "cw", -0.67),
  },
} satisfies Record<string, Drill>;

export type DrillName = keyof typeof DRILLS;
export const DRILL_NAMES = Object.keys(DRILLS) as DrillName[];

/** `stones` are those in play after the throw of stone number `n`. */
export const madeDrill = (drill: Drill, stones: readonly Stone[], n: number): boolean =>
  drill.made({
    stones,
    shooter: stones.find((stone) => stone.team === 1 && stone.n === n),
    theirs: stones.filter((stone) => stone.team === 2),
    counting: counters(stones).filter((stone) => stone.team === 1),
  });
