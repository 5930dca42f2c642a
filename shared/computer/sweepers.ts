/** The computer's sweepers. They see the stone and what is known of the ice, and go by the call. */
import type { Call, Miss } from "../curling/calls.ts";
import { DEFAULT_NAME } from "../curling/names.ts";
import { BACK_LINE_Y, HACK, HALF_WIDTH } from "../curling/sheet.ts";
import { handOf } from "../curling/turns.ts";
import { CLASSIC_ICE, type Ice } from "../ice/conditions.ts";
import { type Moving, released, stopAhead } from "../ice/lone-stone.ts";
import { FULL_EFFORT } from "../ice/motion.ts";
import { callMeant, LEFT_TO_SWEEPERS, type Sweeper } from "../ice/sweeping.ts";
import type { Lineup } from "../match/lineups.ts";
import type { Shot } from "../match/match.ts";
import { clamp, lerp } from "../math.ts";

/** In metres: sweeping a stone that was thrown light up to its place holds it this much straighter. */
const HELD_STRAIGHT = 0.08;
/** Of a hit at normal weight on classic ice, at the tee line, in metres. It falls steeply with speed. */
const HIT = { speed: 2.99, curl: 0.37 } as const;

const isDraw = (ice: Ice, call: Call): boolean => stopAhead(ice, released(call)) < BACK_LINE_Y;

/** A draw is thrown a little light, since sweepers can only ever add to it. */
export function callForSweepers(ice: Ice, call: Call, { skip }: Lineup): Call {
  if (skip.errorLeft === 1 || !isDraw(ice, call)) return call;
  const x = clamp(call.broom.x - handOf(call.curl) * HELD_STRAIGHT, -HALF_WIDTH, HALF_WIDTH);
  return { ...call, broom: { ...call.broom, x }, speed: call.speed - LEFT_TO_SWEEPERS };
}

/** The even effort that would bring a draw to `goal`. */
function forWeight(goal: number, stop: number, stone: Moving): number {
  return (goal - stop) / (Math.max(0.05, goal - stone.y) * FULL_EFFORT.friction);
}

/** The effort that would hold a narrow hit to its line. */
function forLine(ice: Ice, call: Call, miss: Miss, from: number): number {
  const hand = handOf(call.curl);
  const curl =
    (HIT.curl * (HIT.speed / call.speed) ** 4 * ice.curl(1, hand)) / CLASSIC_ICE.curl(1, hand);
  const narrow = hand * miss.line * HACK.y;
  // Curl early in the run has longer to tell, so a late start leaves less to take off.
  return narrow / (curl * FULL_EFFORT.curl * (from / HACK.y) ** 1.5);
}

/** `quirk`, from −1 to 1, is how they happen to misjudge this stone. */
export function sweepersOf(
  ice: Ice,
  shot: Shot,
  { sweepers }: Lineup,
  quirk: number,
): (stone: Moving) => Sweeper[] {
  const { team, call, miss = { speed: 0, line: 0 } } = shot;
  // The call is all there is to go by after a restart.
  const meant = callMeant(ice, call);
  const goal = stopAhead(ice, released(meant));

  return (stone) =>
    sweepers.flatMap(({ stamina, misjudges, from }, index) => {
      if (stone.y < from) return [];
      const stop = lerp(stone.y, stopAhead(ice, stone), 1 + quirk * misjudges);
      const needed = isDraw(ice, meant)
        ? forWeight(goal, stop, stone)
        : forLine(ice, call, miss, from);
      // In twentieths, so that there is seldom a change to store.
      const effort = Math.round((20 * clamp(needed, 0, 1)) / sweepers.length) / 20;
      return { id: 0 - index, team, name: DEFAULT_NAME.computer, stamina, effort };
    });
}
