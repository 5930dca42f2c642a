/**
 * When a gliding stone next meets another, or a line. Each search goes forward by the longest time
 * in which the gap cannot possibly have closed, so it misses nothing and needs only a few looks.
 */
import { BACK_LINE_Y, HALF_WIDTH, STONE_RADIUS } from "../curling/sheet.ts";
import type { Glider } from "./glider.ts";
import { MIN_CLOSING_SPEED } from "./motion.ts";

/** A gap that counts as closed, in metres. */
const TOUCH = 2e-5;
/** Allows for the curve's coarse steps, in metres. */
const MARGIN = 1e-3;
/** Keeps a search moving beside a stone that is touching but not closing, in seconds. */
const SHORTEST_LOOK = 1e-3;

/** How many looks `timeShortOf` takes. Each covers most of the way that is left. */
const LOOKS_AHEAD = 4;

const SIDE = HALF_WIDTH - STONE_RADIUS;
const BACK = BACK_LINE_Y + STONE_RADIUS;

/** The first root of gap − closing · t − pull · t² / 2. */
function safeTime(gap: number, closing: number, pull: number): number {
  if (gap <= TOUCH && closing <= MIN_CLOSING_SPEED) return SHORTEST_LOOK;
  const root = Math.sqrt(closing * closing + 2 * pull * gap);
  return closing > 0 ? (2 * gap) / (closing + root) : (root - closing) / pull;
}

/** Toward something that stands still, friction can only slow the approach. */
function safeTimeToStill(glider: Glider, gap: number, closing: number): number {
  if (glider.hand !== 0) return safeTime(gap, Math.max(0, closing), glider.curve.pull.curl);
  return closing > MIN_CLOSING_SPEED ? gap / closing : Infinity;
}

/** Whether the glider, as of `time`, is sure to miss a stone that rests at this offset from it. */
function willMiss(glider: Glider, dx: number, dy: number, time: number): boolean {
  const { vx, vy } = glider;
  const speed = Math.sqrt(vx * vx + vy * vy);
  const metresToPass = (vx * dx + vy * dy) / speed + 2 * STONE_RADIUS;
  // Curl cannot bring a stone back to one that it has left behind.
  if (metresToPass < 0) return true;
  // On the way there it averages at least half its speed.
  const seconds = Math.min(glider.stopsAt - time, (2 * metresToPass) / speed);
  const mostCurl = glider.hand === 0 ? 0 : (glider.curve.pull.curl * seconds * seconds) / 2;
  return Math.abs(vx * dy - vy * dx) / speed > 2 * STONE_RADIUS + mostCurl + MARGIN;
}

/** The first time from `time` until `limit` at which the two touch, or else Infinity. */
export function meeting(a: Glider, b: Glider, time: number, limit: number): number {
  const end = Math.min(limit, Math.max(a.stopsAt, b.stopsAt), a.leavesAt, b.leavesAt);
  while (time < end) {
    a.seek(time);
    b.seek(time);
    const dx = b.x - a.x;
    const dy = b.y - a.y;
    const apart = Math.sqrt(dx * dx + dy * dy);
    const gap = apart - 2 * STONE_RADIUS;
    const closing = ((a.vx - b.vx) * dx + (a.vy - b.vy) * dy) / apart;
    if (gap <= TOUCH && closing > MIN_CLOSING_SPEED) return time;

    if (time >= b.stopsAt && willMiss(a, dx, dy, time)) return Infinity;

    if (time >= b.stopsAt) time += safeTimeToStill(a, gap, closing);
    else if (time >= a.stopsAt) time += safeTimeToStill(b, gap, closing);
    else time += safeTime(gap, closing, 2 * a.curve.pull.friction);
  }
  return Infinity;
}

/** When the stone crosses a side line or the back line, or Infinity if it stops first. */
export function leaving(glider: Glider, time: number): number {
  while (time < glider.stopsAt) {
    glider.seek(time);
    const { x, y, vx, vy } = glider;
    if (SIDE - Math.abs(x) <= TOUCH || BACK - y <= TOUCH) return time;
    time += Math.min(
      safeTimeToStill(glider, SIDE - x, vx),
      safeTimeToStill(glider, SIDE + x, -vx),
      safeTimeToStill(glider, BACK - y, vy),
    );
  }
  return Infinity;
}

/** A time, from `time` on, until which the glider is sure to stay short of `y`. */
export function timeShortOf(glider: Glider, y: number, time: number): number {
  for (let look = 0; look < LOOKS_AHEAD && time < glider.stopsAt; look++) {
    glider.seek(time);
    time += Math.max(0, y - glider.y) / Math.sqrt(glider.vx ** 2 + glider.vy ** 2);
  }
  return time;
}
