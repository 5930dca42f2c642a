/** What a curler would call a shot, from what it does to the stones. */
import {
  clearsHogLine,
  distance,
  inGuardZone,
  RINGS,
  STONE_RADIUS,
  touchesHouse,
} from "../curling/sheet.ts";
import { stoneAmong, type Stone } from "../curling/stones.ts";
import { rulesOf } from "../match/rule-sets.ts";
import { iceOf } from "../match/settings.ts";
import type { Moment } from "../record/timeline.ts";
import { effectOf, type Effect } from "./effect.ts";

export type ShotName =
  | "throwThrough"
  | "hogged"
  | "wide"
  | "aside"
  | "centreGuard"
  | "cornerGuard"
  | "guard"
  | "draw"
  | "comeAround"
  | "freeze"
  | "rub"
  | "raise"
  | "tap"
  | "tick"
  | "takeout"
  | "hitAndRoll"
  | "clear"
  | "peel"
  | "runBack"
  | "inOff"
  | "jam"
  | "ownStone"
  | "double"
  | "triple"
  | "blank";

const WIDTH = 2 * STONE_RADIUS;
/** The distance between the centres of two frozen stones, in metres. */
export const FROZEN = WIDTH + 0.12;
/** In metres. A stone that moves less than `nudge` has only been touched. */
const NEAR = { freeze: WIDTH + 0.2, nudge: 0.35, stay: 0.45, centre: 0.6 } as const;

/** A stone that is outside the house and further on than this y guards nothing. */
const IN_FRONT = -1.7;

/** Whether `stone` lies behind more than half of one of `others`. */
export const isBuried = (stone: Stone, others: readonly Stone[]): boolean =>
  others.some(
    (other) => stone.y - other.y > 2 * WIDTH && Math.abs(stone.x - other.x) < STONE_RADIUS,
  );

export function nameShot(effect: Effect, lastStone: boolean): ShotName {
  const { after, shooter, lost, struck, removed } = effect;
  const [first] = struck;
  if (lastStone && !after.some(touchesHouse)) return "blank";
  if (first && removed.length > 0) return nameTakeout(effect, first);
  if (first && effect.furthest > NEAR.nudge) return namePush(effect, first);

  if (!shooter) return first ? "rub" : lost?.reason === "side" ? "wide" : "throwThrough";
  if (!first && !clearsHogLine(shooter)) return "hogged";
  const name = nameResting(
    shooter,
    after.filter((stone) => stone !== shooter),
  );
  return first && name === "draw" ? "rub" : name;
}

function nameTakeout({ team, shooter, struck, removed }: Effect, first: Stone): ShotName {
  const theirs = removed.filter((stone) => stone.team !== team);
  // Guards are cleared whoever's they are, but a counter of one's own is a loss.
  const wanted = removed.filter((stone) => stone.team !== team || inGuardZone(stone));
  if (wanted.length > 2) return "triple";
  if ((theirs.some(touchesHouse) ? theirs : wanted).length > 1) return "double";
  if (wanted.length === 0) return first.team === team ? "ownStone" : "jam";

  const target = theirs[0] ?? wanted[0]!;
  if (target !== first) return struck.includes(target) ? "inOff" : "runBack";
  if (inGuardZone(first) && !(shooter && distance(shooter, first) < NEAR.stay))
    return shooter && touchesHouse(shooter) ? "hitAndRoll" : "peel";
  if (!shooter) return "clear";
  return distance(shooter, first) < NEAR.stay ? "takeout" : "hitAndRoll";
}

/** Names a shot that moved stones and left them all in play. */
function namePush({ team, after, hard, chained }: Effect, first: Stone): ShotName {
  if (hard) return chained ? "jam" : "rub";
  if (first.team === team) return "raise";
  return inGuardZone(first) && !touchesHouse(stoneAmong(after, first)!) ? "tick" : "tap";
}

function nameResting(shooter: Stone, others: readonly Stone[]): ShotName {
  const behind = others.filter((stone) => stone.y > shooter.y);
  if (!touchesHouse(shooter)) {
    if (shooter.y > IN_FRONT || Math.abs(shooter.x) > RINGS.twelve) return "aside";
    const covers = behind.some(
      (stone) => touchesHouse(stone) && Math.abs(stone.x - shooter.x) < 2 * WIDTH,
    );
    return covers ? "guard" : Math.abs(shooter.x) < NEAR.centre ? "centreGuard" : "cornerGuard";
  }
  if (behind.some((stone) => distance(stone, shooter) < NEAR.freeze)) return "freeze";
  return isBuried(shooter, others) ? "comeAround" : "draw";
}

/** What a skip would ask for, to get this `effect`. Nobody calls a rub or a jam. */
export function nameCall(effect: Effect, lastStone: boolean): ShotName {
  const name = nameShot(effect, lastStone);
  const [first] = effect.struck;
  if (name === "hogged" || name === "wide") return "throwThrough";
  if (name === "aside") return "draw";
  // Nothing is thrown after the last stone, so it needs neither backing nor cover.
  if (lastStone && (name === "freeze" || name === "comeAround")) return "draw";
  if (name === "ownStone") return "clear";
  if (name !== "rub" && name !== "jam") return name;
  if (!effect.hard && effect.shooter && effect.furthest <= NEAR.nudge) return "draw";
  if (!inGuardZone(first!)) return first!.team === effect.team ? "raise" : "tap";
  return effect.chained ? "runBack" : "tick";
}

export function nameMoment({ before, sliding, outcome }: Moment): ShotName {
  const lastStone = sliding.thrown === 2 * rulesOf(before).stones;
  return nameShot(effectOf(iceOf(before), before.stones, sliding.lastShot!, outcome), lastStone);
}
