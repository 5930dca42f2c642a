/** Short exercises, each judged by what the throw did. The player is always Team 1. */
import type { Aimed, Miss } from "../../curling/calls.ts";
import type { IceName } from "../../ice/sheets.ts";
import type { Placed } from "../../match/scoring.ts";
import { FREEZING, type Goal } from "./goals.ts";
import { aim, red, yellow } from "./placing.ts";

export interface Drill extends Goal {
  readonly stones: readonly Placed[];
  /** One way to make it, which is the hint. */
  readonly answer: Aimed;
  /** The ice, which is classic if this is left out. */
  readonly ice?: IceName;
  readonly byHand?: boolean;
  /** If this is set, the drill has sweeping, and every stone leaves the hand with this miss. */
  readonly sweptAfter?: Miss;
}

export const DRILLS = {
  draw: {
    stones: [yellow(-0.3, -1), yellow(0.8, 0.5)],
    checks: ["touchesNothing", "stops", "counts"],
    answer: aim("7", "ccw", 1.35),
  },
  guard: {
    stones: [red(0.5, -0.3)],
    checks: ["stopsShort", "stops", "guards"],
    answer: aim("1", "cw", -0.77),
  },
  hitAndStay: {
    stones: [yellow(0.7, -0.4)],
    checks: ["hits", "removes", "staysInHouse"],
    answer: aim("board", "ccw", 1.45),
  },
  comeAround: {
    stones: [yellow(-0.45, -3.4)],
    checks: ["touchesNothing", "stops", "inHouse", "hides"],
    answer: aim("8", "ccw", 0.85),
  },
  freeze: {
    stones: [yellow(0.5, 0.7)],
    ...FREEZING,
    answer: aim("8", "cw", -0.81),
  },
  peel: {
    stones: [yellow(1, -3)],
    checks: ["hits", "removes", "rollsOut"],
    answer: aim("peel", "cw", 1.02),
  },
  raise: {
    stones: [red(0.1, -2.3)],
    checks: ["hits", "raises"],
    answer: aim("7", "ccw", 1.09),
  },
  hitAndRoll: {
    stones: [red(0, -3), yellow(0.62, -0.6)],
    checks: ["hits", "hitsYellowFirst", "removes", "staysInHouse", "hides"],
    answer: aim("hack", "cw", -0.35),
  },
  double: {
    stones: [yellow(-0.4, -0.7), yellow(0.3, 0.1)],
    checks: ["hits", "notOnlyOne", "removes"],
    answer: aim("peel", "ccw", 0.11),
  },
  runBack: {
    stones: [red(0, -2.4), yellow(0, -0.4)],
    checks: ["hits", "hitsRedFirst", "removes", "leavesCounter"],
    answer: aim("board", "cw", -0.67),
  },
  release: {
    stones: [],
    byHand: true,
    checks: ["stops", "inFourFoot"],
    answer: aim("7", "cw", -1.3),
  },
  sweep: {
    stones: [],
    sweptAfter: { speed: -0.04, line: 0 },
    checks: ["swept", "stops", "inFourFoot"],
    answer: aim("7", "cw", -1.05),
  },
  sweepCurl: {
    stones: [],
    sweptAfter: { speed: -0.04, line: -0.015 },
    checks: ["swept", "curled", "stops", "inFourFoot"],
    answer: aim("7", "cw", -1.1),
  },
  drag: {
    stones: [red(0, -3.2), red(0, -2.9095), yellow(0.42, 0.3)],
    ice: "club",
    checks: ["hits", "hitsRedFirst", "removes"],
    answer: aim("peel", "cw", -0.31),
  },
} satisfies Record<string, Drill>;

export type DrillName = keyof typeof DRILLS;
export const DRILL_NAMES = Object.keys(DRILLS) as DrillName[];
