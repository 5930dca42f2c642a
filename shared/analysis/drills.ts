/** Short exercises, each judged by what the throw did. The player is always Team 1. */
import type { Aimed, Miss } from "../curling/calls.ts";
import {
  clearsHogLine,
  distance,
  distanceToTee,
  inGuardZone,
  RINGS,
  STONE_RADIUS,
  touchesHouse,
  type Point,
} from "../curling/sheet.ts";
import type { Stone } from "../curling/stones.ts";
import { counters, type Placed } from "../match/scoring.ts";
import type { Effect } from "./effect.ts";
import { isBuried } from "./shot-names.ts";

/** What went wrong. */
export type Fault =
  | "hogged"
  | "light"
  | "heavy"
  | "left"
  | "right"
  | "wrecked"
  | "missed"
  | "wrongStone"
  | "stillInPlay"
  | "onlyOne"
  | "rolledOut"
  | "shooterStayed"
  | "exposed"
  | "notCounting"
  | "unswept";

type Check = (effect: Effect) => Fault | false | undefined;

export interface Drill {
  readonly stones: readonly Placed[];
  /** The first that finds a fault is the one to tell, and each can count on those before it. */
  readonly checks: readonly Check[];
  /** One way to make it, which is the hint. */
  readonly answer: Aimed;
  readonly byHand?: boolean;
  /** It has sweeping, and every stone comes out of the hand so. */
  readonly sweptAfter?: Miss;
}

/** In metres: the widest gap, and the furthest push, that still make a freeze. */
const FREEZE = { gap: 0.12, push: 0.15 } as const;

const ours = (x: number, y: number): Placed => ({ team: 1, x, y });
const theirs = (x: number, y: number): Placed => ({ team: 2, x, y });
const aim = (weight: Aimed["weight"], curl: Aimed["curl"], x: number): Aimed => ({
  weight,
  curl,
  broom: { x, y: 0 },
});

const sideOf = (stone: Point, goal: Point): Fault => (stone.x < goal.x ? "left" : "right");
const weightOf = (stone: Point, goal: Point): Fault => (stone.y < goal.y ? "light" : "heavy");
/** By whichever is the greater error. */
const missOf = (stone: Point, goal: Point): Fault =>
  (Math.abs(stone.x - goal.x) > Math.abs(stone.y - goal.y) ? sideOf : weightOf)(stone, goal);
const TEE = { x: 0, y: 0 };
const yellow = ({ after }: Effect): Stone[] => after.filter((stone) => stone.team === 2);
const other = ({ after, shooter }: Effect): Stone | undefined =>
  after.find((stone) => stone !== shooter);

const reaches: Check = ({ shooter, struck }) =>
  shooter && struck.length === 0 && !clearsHogLine(shooter) && "hogged";
const stops: Check = ({ lost }) => lost && (lost.reason === "back" ? "heavy" : sideOf(lost, TEE));
const touchesNothing: Check = ({ struck }) => struck.length > 0 && "wrecked";
const inHouse: Check = ({ shooter }) => !touchesHouse(shooter!) && missOf(shooter!, TEE);
const hits: Check = ({ struck, shooter, after }) =>
  struck.length === 0 && (after.every(({ y }) => shooter && shooter.y <= y) ? "light" : "missed");
const hitsFirst =
  (team: Placed["team"]): Check =>
  ({ struck }) =>
    struck[0]!.team !== team && "wrongStone";
const removes: Check = (effect) => yellow(effect).length > 0 && "stillInPlay";
const staysInHouse: Check = ({ shooter }) => !(shooter && touchesHouse(shooter)) && "rolledOut";
const hides: Check = ({ shooter, after }) => !isBuried(shooter!, after) && "exposed";

const guards: Check = (effect) => {
  const [shooter, counter] = [effect.shooter!, other(effect)!];
  if (!inGuardZone(shooter) || shooter.y > -RINGS.twelve) return "heavy";
  return !isBuried(counter, [shooter]) && sideOf(shooter, counter);
};

const pushesLittle: Check = ({ removed, furthest }) =>
  (removed.length > 0 || furthest > FREEZE.push) && "heavy";

const freezes: Check = (effect) => {
  const [shooter, target] = [effect.shooter!, other(effect)!];
  const front = { x: target.x, y: target.y - 2 * STONE_RADIUS };
  const frozen =
    shooter.y < target.y &&
    Math.abs(shooter.x - target.x) < STONE_RADIUS &&
    distance(shooter, target) < 2 * STONE_RADIUS + FREEZE.gap;
  return !frozen && missOf(shooter, front);
};

const raises: Check = (effect) => {
  const raised = other(effect);
  if (!raised) return "heavy";
  return distanceToTee(raised) - STONE_RADIUS > RINGS.four && missOf(raised, TEE);
};

const inFourFoot: Check = ({ shooter }) =>
  distanceToTee(shooter!) - STONE_RADIUS > RINGS.four && missOf(shooter!, TEE);

export const DRILLS = {
  draw: {
    stones: [theirs(-0.3, -1), theirs(0.8, 0.5)],
    checks: [
      touchesNothing,
      stops,
      ({ after, shooter }) => !counters(after).includes(shooter!) && missOf(shooter!, TEE),
    ],
    answer: aim("7", "ccw", 1.35),
  },
  guard: {
    stones: [ours(0.5, -0.3)],
    checks: [({ struck }) => struck.length > 0 && "heavy", stops, guards],
    answer: aim("1", "cw", -0.77),
  },
  hitAndStay: {
    stones: [theirs(0.7, -0.4)],
    checks: [hits, removes, staysInHouse],
    answer: aim("board", "ccw", 1.45),
  },
  comeAround: {
    stones: [theirs(-0.45, -3.4)],
    checks: [touchesNothing, stops, inHouse, hides],
    answer: aim("8", "ccw", 0.85),
  },
  freeze: {
    stones: [theirs(0.5, 0.7)],
    checks: [pushesLittle, stops, freezes],
    answer: aim("8", "cw", -0.81),
  },
  peel: {
    stones: [theirs(1, -3)],
    checks: [hits, removes, ({ shooter }) => shooter && "shooterStayed"],
    answer: aim("peel", "cw", 1.02),
  },
  raise: {
    stones: [ours(0.1, -2.3)],
    checks: [hits, raises],
    answer: aim("7", "ccw", 1.09),
  },
  hitAndRoll: {
    stones: [ours(0, -3), theirs(0.62, -0.6)],
    checks: [hits, hitsFirst(2), removes, staysInHouse, hides],
    answer: aim("hack", "cw", -0.35),
  },
  double: {
    stones: [theirs(-0.4, -0.7), theirs(0.3, 0.1)],
    checks: [hits, (effect) => yellow(effect).length === 1 && "onlyOne", removes],
    answer: aim("peel", "ccw", 0.11),
  },
  runBack: {
    stones: [ours(0, -2.4), theirs(0, -0.4)],
    checks: [
      hits,
      hitsFirst(1),
      removes,
      ({ after }) => counters(after).length === 0 && "notCounting",
    ],
    answer: aim("board", "cw", -0.67),
  },
  release: { stones: [], byHand: true, checks: [stops, inFourFoot], answer: aim("7", "cw", -1.3) },
  sweep: {
    stones: [],
    sweptAfter: { speed: -0.04, line: 0 },
    checks: [({ swept }) => !swept && "unswept", stops, inFourFoot],
    answer: aim("7", "cw", -1.05),
  },
} satisfies Record<string, Drill>;

export type DrillName = keyof typeof DRILLS;
export const DRILL_NAMES = Object.keys(DRILLS) as DrillName[];

export type Verdict = Fault | "made";

export function verdictOn({ checks }: Drill, effect: Effect): Verdict {
  for (const check of [reaches, ...checks]) {
    const fault = check(effect);
    if (fault) return fault;
  }
  return "made";
}
