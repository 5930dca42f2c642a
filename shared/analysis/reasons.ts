/** Why a skip would play a shot: what it does to the house, and what the end is then being played for. */
import { touchesHouse } from "../curling/sheet.ts";
import { countFor } from "../match/scoring.ts";
import { sum } from "../math.ts";
import type { Effect } from "./effect.ts";
import { isBuried, nameShot } from "./shot-names.ts";

export type Means =
  | "coverAtSide"
  | "closesMiddle"
  | "protects"
  | "buries"
  | "hasBacking"
  | "opensFront"
  | "splits"
  | "clearsHouse"
  | "takesShot"
  | "adds"
  | "cutsDown"
  | "buildsUp"
  | "leavesAlone";
type Purpose = "two" | "one" | "blank" | "steal" | "force" | "limit";

export interface Reason {
  readonly means: Means;
  readonly purpose: Purpose;
}

/** In metres: two counters that are so far apart are safe from a double. */
const SPLIT = 1.2;
/** A skip plays for a result that has this chance. */
const WITHIN_REACH = 0.3;

function meansOf(effect: Effect, last: boolean): Means {
  const { team, before, after, shooter, removed } = effect;
  const name = nameShot(effect, last);
  const [was, is] = [countFor(team, before), countFor(team, after)];
  const own = after.filter((stone) => stone.team === team && touchesHouse(stone));
  if (!shooter && effect.struck.length === 0) return "leavesAlone";
  if (!last) {
    if (name === "cornerGuard") return "coverAtSide";
    if (name === "centreGuard") return "closesMiddle";
    if (name === "guard" && is > 0) return "protects";
    if (name === "freeze") return "hasBacking";
    if (shooter && touchesHouse(shooter) && isBuried(shooter, after)) return "buries";
    if (removed.length > 0 && !removed.some(touchesHouse)) return "opensFront";
    if (own.length === 2 && is === 2 && Math.abs(own[0]!.x - own[1]!.x) > SPLIT) return "splits";
  }
  if (removed.length > 0 && !after.some(touchesHouse)) return "clearsHouse";
  if (is <= was) return "buildsUp";
  return is <= 0 ? "cutsDown" : was <= 0 ? "takesShot" : "adds";
}

/** `results` are the chances of the end's results for the thrower, from −3 or worse to 3 or more. */
function purposeOf(results: readonly number[], hammer: boolean): Purpose {
  const chance = (from: number, to: number): number => sum(results.slice(from + 3, to + 4));
  const wishes: [Purpose, number][] = hammer
    ? [
        ["two", chance(2, 3)],
        ["blank", chance(0, 0)],
        ["one", chance(1, 3)],
      ]
    : [
        ["steal", chance(1, 3)],
        ["force", chance(-1, 3)],
      ];
  return wishes.find(([, likely]) => likely >= WITHIN_REACH)?.[0] ?? "limit";
}

export const reasonFor = (effect: Effect, left: number, results: readonly number[]): Reason => ({
  means: meansOf(effect, left === 1),
  purpose: purposeOf(results, left % 2 === 1),
});
