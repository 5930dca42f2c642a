/** A shot in words: what was called, how it came out, and what it cost. */
import type { Aimed, Call } from "../../../shared/curling/calls.ts";
import { byTheRings, forAHit } from "../../../shared/curling/giving-ice.ts";
import {
  distance,
  distanceToTee,
  HACK,
  RINGS,
  STONE_RADIUS,
} from "../../../shared/curling/sheet.ts";
import { sameStone, type Stone, TEAMS } from "../../../shared/curling/stones.ts";
import { type Curl, turnByHand } from "../../../shared/curling/turns.ts";
import { callOn, type Ice } from "../../../shared/ice/conditions.ts";
import { weightCalled } from "../../../shared/ice/swept-calls.ts";
import type { Violation } from "../../../shared/match/judging.ts";
import type { Shot } from "../../../shared/match/match.ts";
import { rulesOf } from "../../../shared/match/rule-sets.ts";
import type { MatchView } from "../../../shared/protocol/match-view.ts";
import { kindOf } from "../../../shared/weights.ts";
import { leftHanded } from "../../device/hand.ts";
import { text } from "../../strings/text.ts";
import { endBegun, nameOf } from "../match-state.ts";

/** The least error in speed for "a touch", plain, and "very". */
const WEIGHT_MISSES = [0.003, 0.01, 0.022];

const DRAW = { fastest: 2.6, metresPerSpeed: 35 } as const;

export function describeCall(ice: Ice, shot: Call | Aimed, fewWeights = false): string {
  const { speed, curl } = callOn(ice, shot);
  const weight = weightCalled(ice, speed);
  const howHard = weight
    ? fewWeights
      ? text.controls.kinds[kindOf(weight)]
      : text.status.weight(weight)
    : text.status.speed(speed);
  return `${howHard} ${text.status.turn[curl]}${fewWeights ? "" : ` ${nameTurn(curl)}`}`;
}

export const nameTurn = (curl: Curl): string =>
  text.turns.names[turnByHand(curl, leftHanded.value)];

/** Where the broom is, in a skip's words. */
export const describeIce = ({ broom, weight, curl }: Aimed, stones: readonly Stone[]): string =>
  text.turns.ice(kindOf(weight) === "hit" ? forAHit(broom, curl, stones) : byTheRings(broom));

/** A stone is wide if it passes the broom on the side away from which it curls. */
export function describeMiss(
  { call, miss }: Pick<Shot, "call" | "miss">,
  fewWeights = false,
): string[] {
  if (!miss) return [];
  const degree = WEIGHT_MISSES.filter((least) => Math.abs(miss.speed) >= least).length;
  const toRight = Math.round(100 * miss.line * distance(HACK, call.broom));
  const wide = call.curl === "cw" ? -toRight : toRight;
  // Beyond "very" the words run out, so a draw's error is given as a length.
  const far = !fewWeights && degree === WEIGHT_MISSES.length && call.speed < DRAW.fastest;
  const length = far ? Math.abs(miss.speed) * DRAW.metresPerSpeed : undefined;
  return [text.status.miss(Math.sign(miss.speed) * degree, wide, length)];
}

/** What the clock did, if the latest move was made because time ran out. */
export function describeTimeOut(state: MatchView): string[] {
  const { clockChose, lastShot } = state;
  if (clockChose)
    return [text.clock.chose(nameOf(state, clockChose.team), clockChose.choice === "restore")];
  return lastShot?.timedOut ? [text.clock.threw(nameOf(state, lastShot.team))] : [];
}

export function ruleOf(state: MatchView, { rule }: Violation): "tick" | "early" | "guard" {
  if (rule === "tick") return rule;
  return rulesOf(state).protection?.of === "everyStone" ? "early" : "guard";
}

export function describeFate(state: MatchView, shot: Shot | undefined): string[] {
  if (!shot) return [];
  const { violation, out } = shot;
  if (violation) {
    const rule = ruleOf(state, violation);
    const undecided =
      state.phase === "deciding" && endBegun(state) && sameStone(shot, state.lastShot!);
    const remedy = violation.restored
      ? [text.status.restored]
      : undecided
        ? []
        : [text.status.left];
    return [text.status.violation[rule](nameOf(state, shot.team)), ...remedy];
  }
  if (out.length === 1 && !sameStone(out[0]!, shot) && out[0]!.reason !== "hog") {
    return [text.status.knockedOut(nameOf(state, out[0]!.team), out[0]!.reason)];
  }
  if (out.length === 1) return [text.status.out(nameOf(state, out[0]!.team), out[0]!.reason)];
  return TEAMS.flatMap((team) => {
    const reasons = out.filter((stone) => stone.team === team).map((stone) => stone.reason);
    const hit = reasons.filter((reason) => reason !== "hog").length;
    if (team !== shot.team && hit > 1) return [text.status.cleared(nameOf(state, team), hit)];
    return reasons.length > 0 ? [text.status.lost(nameOf(state, team), reasons)] : [];
  });
}

/** Where a stone lies, for someone who cannot see it. */
export function describePlace(state: MatchView, stone: Stone): string {
  const reach = distanceToTee(stone) - STONE_RADIUS;
  const ring = (["button", "four", "eight", "twelve"] as const).find(
    (name) => reach <= RINGS[name],
  );
  const area = ring ?? (stone.y < 0 ? "guard" : "behind");
  return text.where.stone(nameOf(state, stone.team), text.where.areas[area], stone.x, stone.y);
}

export function describeStones(state: MatchView, stones: readonly Stone[]): string {
  const nearestFirst = stones.toSorted((a, b) => distanceToTee(a) - distanceToTee(b));
  return nearestFirst.map((stone) => describePlace(state, stone)).join(". ") || text.where.none;
}
