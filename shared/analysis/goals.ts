/** What a drill or a puzzle asks of one throw, as data, and how a throw is judged by it. The player is Team 1. */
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
import { counters, countFor } from "../match/scoring.ts";
import type { Effect } from "./effect.ts";
import { FROZEN, isBuried } from "./shot-names.ts";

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
  | "unswept"
  | "tooFew"
  | "tooMany";

/** The furthest push that still makes a freeze, in metres. */
const MOST_PUSH = 0.15;

const sideOf = (stone: Point, goal: Point): Fault => (stone.x < goal.x ? "left" : "right");
const weightOf = (stone: Point, goal: Point): Fault => (stone.y < goal.y ? "light" : "heavy");
/** By whichever is the greater error. */
const missOf = (stone: Point, goal: Point): Fault =>
  (Math.abs(stone.x - goal.x) > Math.abs(stone.y - goal.y) ? sideOf : weightOf)(stone, goal);
const TEE = { x: 0, y: 0 };
const yellow = ({ after }: Effect): Stone[] => after.filter((stone) => stone.team === 2);
/** Of the stones but the thrown one, the nearest to the tee. */
const other = ({ after, shooter }: Effect): Stone | undefined =>
  after
    .filter((stone) => stone !== shooter)
    .toSorted((a, b) => distanceToTee(a) - distanceToTee(b))[0];
const offFourFoot = (stone: Stone): Fault | false =>
  distanceToTee(stone) - STONE_RADIUS > RINGS.four && missOf(stone, TEE);

const CHECKS = {
  reaches: ({ shooter, struck }) =>
    shooter && struck.length === 0 && !clearsHogLine(shooter) && "hogged",
  swept: ({ swept }) => !swept && "unswept",
  stops: ({ lost }) => lost && (lost.reason === "back" ? "heavy" : sideOf(lost, TEE)),
  touchesNothing: ({ struck }) => struck.length > 0 && "wrecked",
  stopsShort: ({ struck }) => struck.length > 0 && "heavy",
  inHouse: ({ shooter }) => !touchesHouse(shooter!) && missOf(shooter!, TEE),
  inFourFoot: ({ shooter }) => offFourFoot(shooter!),
  counts: ({ after, shooter }) => !counters(after).includes(shooter!) && missOf(shooter!, TEE),
  hides: ({ shooter, after }) => !isBuried(shooter!, after) && "exposed",
  hits: ({ struck, shooter, after }) =>
    struck.length === 0 && (after.every(({ y }) => shooter && shooter.y <= y) ? "light" : "missed"),
  hitsRedFirst: ({ struck }) => struck[0]!.team !== 1 && "wrongStone",
  hitsYellowFirst: ({ struck }) => struck[0]!.team !== 2 && "wrongStone",
  notOnlyOne: (effect) => yellow(effect).length === 1 && "onlyOne",
  removes: (effect) => yellow(effect).length > 0 && "stillInPlay",
  staysInHouse: ({ shooter }) => !(shooter && touchesHouse(shooter)) && "rolledOut",
  rollsOut: ({ shooter }) => shooter && "shooterStayed",
  leavesCounter: ({ after }) => counters(after).length === 0 && "notCounting",
  pushesLittle: ({ removed, furthest }) => (removed.length > 0 || furthest > MOST_PUSH) && "heavy",
  guards(effect) {
    const [shooter, counter] = [effect.shooter!, other(effect)!];
    if (!inGuardZone(shooter) || shooter.y > -RINGS.twelve) return "heavy";
    return !isBuried(counter, [shooter]) && sideOf(shooter, counter);
  },
  freezes(effect) {
    const [shooter, target] = [effect.shooter!, other(effect)!];
    const front = { x: target.x, y: target.y - 2 * STONE_RADIUS };
    const frozen =
      shooter.y < target.y &&
      Math.abs(shooter.x - target.x) < STONE_RADIUS &&
      distance(shooter, target) < FROZEN;
    return !frozen && missOf(shooter, front);
  },
  raises(effect) {
    const raised = other(effect);
    return raised ? offFourFoot(raised) : "heavy";
  },
} satisfies Record<string, (effect: Effect) => Fault | false | undefined>;

export interface Goal {
  /** The first that finds a fault is the one to tell, and each can count on those before it. */
  readonly checks?: readonly (keyof typeof CHECKS)[];
  /** The least and the most that the player must then lie. The other team's counters are negative. */
  readonly least?: number;
  readonly most?: number;
}

/** To the stone that lies shot. */
export const FREEZING: Goal = { checks: ["pushesLittle", "stops", "freezes"] };

export type Verdict = Fault | "made";

export function verdictOn(
  { checks, least = -Infinity, most = Infinity }: Goal,
  effect: Effect,
): Verdict {
  for (const name of checks ? ["reaches" as const, ...checks] : []) {
    const fault = CHECKS[name](effect);
    if (fault) return fault;
  }
  const count = countFor(1, effect.after);
  return count < least ? "tooFew" : count > most ? "tooMany" : "made";
}
