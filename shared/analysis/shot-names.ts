/** What a curler would call a shot, from what it does to the stones. */
import type { Call } from "../curling/calls.ts";
import {
  clearsHogLine,
  distance,
  inGuardZone,
  STONE_RADIUS,
  touchesHouse,
} from "../curling/sheet.ts";
import { sameStone, type Outcome, type Stone, type StoneId } from "../curling/stones.ts";
import type { Ice } from "../ice/conditions.ts";
import { iceOf } from "../match/settings.ts";
import type { Moment } from "../record/timeline.ts";

export type ShotName =
  | "throwThrough"
  | "centreGuard"
  | "cornerGuard"
  | "guard"
  | "draw"
  | "comeAround"
  | "freeze"
  | "raise"
  | "tap"
  | "tick"
  | "takeout"
  | "hitAndRoll"
  | "clear"
  | "peel"
  | "runBack"
  | "double"
  | "triple"
  | "blank";

const WIDTH = 2 * STONE_RADIUS;
/** In metres. */
const NEAR = { freeze: WIDTH + 0.2, nudge: 0.35, stay: 0.45, centre: 0.6 } as const;

/** Whether `stone` lies behind more than half of one of `others`. */
export const isBuried = (stone: Stone, others: readonly Stone[]): boolean =>
  others.some(
    (other) => stone.y - other.y > 2 * WIDTH && Math.abs(stone.x - other.x) < STONE_RADIUS,
  );

export function nameShot(
  ice: Ice,
  before: readonly Stone[],
  thrown: StoneId,
  call: Call,
  outcome: Outcome,
  lastStone: boolean,
): ShotName {
  const now = (stone: StoneId): Stone | undefined =>
    outcome.stones.find((each) => sameStone(each, stone) && clearsHogLine(each));
  const shooter = now(thrown);
  const first = before.find((stone) =>
    outcome.contacts[0]?.stones.some((each) => sameStone(each, stone)),
  );
  const removed = before.filter((stone) => stone.team !== thrown.team && !now(stone));

  if (lastStone && !outcome.stones.some(touchesHouse)) return "blank";
  if (removed.length > 1) return removed.length > 2 ? "triple" : "double";
  if (first && removed.length === 1) {
    if (removed[0] !== first)
      return first.team !== thrown.team && touchesHouse(first) ? "double" : "runBack";
    if (!shooter) return inGuardZone(first) ? "peel" : "clear";
    return distance(shooter, first) < NEAR.stay ? "takeout" : "hitAndRoll";
  }

  const pushedTo = first && now(first);
  if (first && (!pushedTo || distance(pushedTo, first) > NEAR.nudge)) {
    if (!pushedTo) return inGuardZone(first) ? "peel" : "clear";
    if (first.team === thrown.team) return "raise";
    return inGuardZone(first) ? "tick" : "tap";
  }
  if (!shooter) return call.speed > ice.speeds["7"] ? "throwThrough" : "guard";
  return nameResting(
    shooter,
    outcome.stones.filter((stone) => stone !== shooter),
  );
}

function nameResting(shooter: Stone, others: readonly Stone[]): ShotName {
  const behind = others.filter((stone) => stone.y > shooter.y);
  if (inGuardZone(shooter)) {
    const covers = behind.some(
      (stone) => touchesHouse(stone) && Math.abs(stone.x - shooter.x) < 2 * WIDTH,
    );
    return covers ? "guard" : Math.abs(shooter.x) < NEAR.centre ? "centreGuard" : "cornerGuard";
  }
  if (behind.some((stone) => distance(stone, shooter) < NEAR.freeze)) return "freeze";
  return isBuried(shooter, others) ? "comeAround" : "draw";
}

export function nameMoment({ before, sliding, outcome }: Moment, lastStone: boolean): ShotName {
  const shot = sliding.lastShot!;
  return nameShot(iceOf(before), before.stones, shot, shot.call, outcome, lastStone);
}
