import { STONE_RADIUS } from "../curling/sheet.ts";
import type { Moving } from "../ice/lone-stone.ts";
import { MIN_CLOSING_SPEED } from "../ice/motion.ts";

/** Stones meet 4 µm early, so that Rapier's 32-bit rounding cannot leave them overlapping. */
const TOUCHING = 2 * STONE_RADIUS + 4e-6;

/** The speed at which two stones near each other along their line of centres. */
export function closingSpeed(a: Moving, b: Moving): number {
  const dx = b.x - a.x;
  const dy = b.y - a.y;
  return ((a.vx - b.vx) * dx + (a.vy - b.vy) * dy) / Math.sqrt(dx * dx + dy * dy);
}

/** Seconds until two stones that keep their velocities touch, or Infinity if they never do. */
export function contactTime(a: Moving, b: Moving): number {
  const closing = closingSpeed(a, b);
  if (!(closing > MIN_CLOSING_SPEED)) return Infinity;

  // The smaller root of |offset + velocity · t| = TOUCHING, in the form that does not cancel.
  const apartSquared = (b.x - a.x) ** 2 + (b.y - a.y) ** 2;
  const gap = apartSquared - TOUCHING ** 2;
  if (gap <= 0) return 0;
  const approach = closing * Math.sqrt(apartSquared);
  const discriminant = approach ** 2 - ((a.vx - b.vx) ** 2 + (a.vy - b.vy) ** 2) * gap;
  return discriminant < 0 ? Infinity : gap / (approach + Math.sqrt(discriminant));
}
