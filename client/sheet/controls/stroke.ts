/**
 * A delivery by hand. From the press, a stone glides up a lane at a steady pace, and the thumb goes with
 * it. When it lifts gives the weight, and how straight it went gives the line. Neither depends on the size
 * of the screen, nor on how often it reports. A length could be crept up to, which leaves no skill in it.
 * Timing also works with one key, and by ear.
 */
import { type Miss, WORST_STROKE } from "../../../shared/curling/calls.ts";
import type { Point } from "../../../shared/curling/sheet.ts";
import { clamp, round, TURN } from "../../../shared/math.ts";

/** In ms from the press: when the stone is on the mark, and the earliest and latest that it can be let go. */
export const STROKE_MS = { mark: 1000, earliest: 550, latest: 1500 } as const;
/** Lifting 25 ms off the mark is 0.01 m/s, and leaning 2.5° is 0.002 rad. */
const GAIN = { speedPerMs: 0.0004, linePerSlope: 0.045 } as const;
/** The shortest push, as a share of the lane's height. A thumb that ends lower calls the stroke off. */
const LEAST_PUSH = 0.2;
/** A thumb that comes back down by more than this share of the lane's height also calls the stroke off. */
const MOST_RETREAT = 0.12;
/**
 * With a key, the line is where a swaying needle stood at the press. `reach` is in radians, and
 * `period` is one sway in ms.
 */
export const NEEDLE = { reach: 0.012, period: 1600 } as const;

/** Why a stroke does not count. */
export type CalledOff = "early" | "late" | "short" | "off";

function missOf(ms: number, line: number): Miss | CalledOff {
  if (ms < STROKE_MS.earliest) return "early";
  if (ms > STROKE_MS.latest) return "late";
  const speed = (ms - STROKE_MS.mark) * GAIN.speedPerMs;
  return {
    speed: round(clamp(speed, -WORST_STROKE.speed, WORST_STROKE.speed), 4),
    line: round(clamp(line, -WORST_STROKE.line, WORST_STROKE.line), 5),
  };
}

/** `trace` is in lane heights from the press, with y up. The stroke took `ms`. */
export function readThumb(trace: readonly Point[], ms: number): Miss | CalledOff {
  const push = trace.at(-1)!.y;
  if (push < LEAST_PUSH) return "short";
  if (trace.some(({ y }) => y - push > MOST_RETREAT)) return "off";
  // The slope of the straight stroke with as much area between it and the centre line.
  let area = 0;
  for (let index = 1; index < trace.length; index++) {
    const [from, to] = [trace[index - 1]!, trace[index]!];
    area += ((from.x + to.x) / 2) * (to.y - from.y);
  }
  return missOf(ms, (GAIN.linePerSlope * 2 * area) / push ** 2);
}

/** A key went down `swayed` ms after the needle set off from the middle, and was held for `ms`. */
export const readKey = (swayed: number, ms: number): Miss | CalledOff =>
  missOf(ms, NEEDLE.reach * Math.sin((TURN * swayed) / NEEDLE.period));
