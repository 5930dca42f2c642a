/** What a drill or a puzzle asks of one throw, as data, and how a throw is judged by it. The player is Team 1. */
import {
  clearsHogLine,
  distance,
  distanceToTee,
  inGuardZone,
  RINGS,
  STONE_RADIUS,
  touchesHouse,
} from "../../curling/sheet.ts";
import { sameStone, type Stone } from "../../curling/stones.ts";
import { counters, countFor } from "../../match/scoring.ts";
import type { Effect } from "../effect.ts";
import { FROZEN, isBuried, nameShot } from "../shot-names.ts";

/** What was seen to go wrong. What to change is for `verdict.ts` to say. */
export type Fault =
  | "hogged"
  | "through"
  | "side"
  | "short"
  | "outside"
  | "offRing"
  | "raisedOff"
  | "notShot"
  | "noGuard"
  | "uncovered"
  | "pushed"
  | "notFrozen"
  | "noBetter"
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
  | "heldStraight"
  | "notInCorner"
  | "notOnCentre"
  | "foul"
  | "tooFew"
  | "tooMany";

/** The furthest push that still makes a freeze, in metres. */
const MOST_PUSH = 0.15;

const yellow = ({ after }: Effect): Stone[] => after.filter((stone) => stone.team === 2);
const nearest = (stones: readonly Stone[]): Stone | undefined =>
  stones.toSorted((a, b) => distanceToTee(a) - distanceToTee(b))[0];
/** The stone nearest the tee, apart from the thrown one. */
const other = ({ after, shooter }: Effect): Stone | undefined =>
  nearest(after.filter((stone) => stone !== shooter));
const inFourFoot = (stone: Stone | undefined): boolean =>
  stone !== undefined && distanceToTee(stone) - STONE_RADIUS <= RINGS.four;
/** If the thrown stone met another before the one that lay shot, that is the fault to tell. */
const unlessWrecked = ({ struck: [first], before }: Effect, fault: Fault): Fault =>
  first && !sameStone(first, nearest(before)!) ? "wrecked" : fault;

const CHECKS = {
  reaches: ({ shooter, struck }) =>
    shooter && struck.length === 0 && !clearsHogLine(shooter) && "hogged",
  swept: ({ swept }) => !swept && "unswept",
  curled: ({ sweptForCurl }) => !sweptForCurl && "heldStraight",
  inCorner: (effect) => nameShot(effect, false) !== "cornerGuard" && "notInCorner",
  onCentre: (effect) => nameShot(effect, false) !== "centreGuard" && "notOnCentre",
  stops: ({ lost, struck }) =>
    lost && (struck.length > 0 ? "wrecked" : lost.reason === "back" ? "through" : "side"),
  touchesNothing: ({ struck }) => struck.length > 0 && "wrecked",
  stopsShort: ({ struck }) => struck.length > 0 && "noGuard",
  inHouse: ({ shooter }) => !touchesHouse(shooter!) && "outside",
  inFourFoot: ({ shooter }) => !inFourFoot(shooter) && "offRing",
  counts: ({ after, shooter }) => !counters(after).includes(shooter!) && "notShot",
  hides: ({ shooter, after }) => !isBuried(shooter!, after) && "exposed",
  hits: ({ struck, shooter, after }) =>
    struck.length === 0 &&
    (after.every((stone) => shooter && (stone === shooter || shooter.y < stone.y - STONE_RADIUS))
      ? "short"
      : "missed"),
  hitsRedFirst: ({ struck }) => struck[0]!.team !== 1 && "wrongStone",
  hitsYellowFirst: ({ struck }) => struck[0]!.team !== 2 && "wrongStone",
  notOnlyOne: (effect) => yellow(effect).length === 1 && "onlyOne",
  removes: (effect) => yellow(effect).length > 0 && "stillInPlay",
  staysInHouse: ({ shooter }) => !(shooter && touchesHouse(shooter)) && "rolledOut",
  rollsOut: ({ shooter }) => shooter && "shooterStayed",
  leavesCounter: ({ after }) => counters(after).length === 0 && "notCounting",
  pushesLittle: (effect) =>
    (effect.removed.length > 0 || effect.furthest > MOST_PUSH) && unlessWrecked(effect, "pushed"),
  guards(effect) {
    const [shooter, counter] = [effect.shooter!, other(effect)!];
    if (!inGuardZone(shooter) || shooter.y > -RINGS.twelve) return "noGuard";
    return !isBuried(counter, [shooter]) && "uncovered";
  },
  freezes(effect) {
    const [shooter, target] = [effect.shooter!, other(effect)!];
    const frozen =
      shooter.y < target.y &&
      Math.abs(shooter.x - target.x) < STONE_RADIUS &&
      distance(shooter, target) < FROZEN;
    return !frozen && unlessWrecked(effect, "notFrozen");
  },
  raises: (effect) => !inFourFoot(other(effect)) && "raisedOff",
} satisfies Record<string, (effect: Effect) => Fault | false | undefined>;

export interface Goal {
  /** Checks run in order and the first fault is reported, so each can assume that those before it passed. */
  readonly checks?: readonly (keyof typeof CHECKS)[];
  /** The least and the most that the player must then lie. The other team's counters are negative. */
  readonly least?: number;
  readonly most?: number;
}

/** The goal of freezing to the stone that lies shot. */
export const FREEZING: Goal = { checks: ["pushesLittle", "stops", "freezes"] };

/** The throw's fault, or undefined if the goal is met. */
export function faultIn(
  { checks, least = -Infinity, most = Infinity }: Goal,
  effect: Effect,
): Fault | undefined {
  for (const name of checks ? ["reaches" as const, ...checks] : []) {
    const fault = CHECKS[name](effect);
    if (fault) return fault;
  }
  const count = countFor(1, effect.after);
  return count < least ? "tooFew" : count > most ? "tooMany" : undefined;
}
