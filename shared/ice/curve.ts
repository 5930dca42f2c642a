/**
 * The one slide of which every free slide is a piece. Friction and curl depend on speed alone, so a
 * stone of any speed follows the tail of this curve, turned to its heading and perhaps mirrored.
 *
 * It is built by the tick's own update, step for step. The continuous equations would put a stone
 * centimetres from where Rapier does.
 */
import { GRAVITY } from "../curling/sheet.ts";
import { STEP } from "../curling/step.ts";
import { damped, dampingAt, type Surface, turnInStep } from "./motion.ts";

/** A speed above that of the fastest release with the worst miss, in m/s. */
const TOP_SPEED = 4.7;

/** The columns of a row. The stone curls counterclockwise, from a heading along +x. */
export const COLUMN = { speed: 0, run: 1, x: 2, y: 3, cos: 4, sin: 5 } as const;
export const WIDTH = 6;

export interface Curve {
  /** One row for each step. The last is repeated, so that every row can be interpolated with the next. */
  readonly rows: Float64Array;
  /** The row at which the stone is at rest. */
  readonly restRow: number;
  /** The most that curl pulls a stone sideways, and that friction slows it, in m/s², rounded up. */
  readonly pull: { readonly curl: number; readonly friction: number };
}

export function tabulate(ice: Surface, hand: number): Curve {
  const rows: number[] = [];
  let curl = 0;
  let [speed, run, x, y, heading] = [TOP_SPEED, 0, 0, 0, 0];
  while (speed >= ice.stopSpeed) {
    // A step turns the heading before it moves the stone, so each row has the heading after that.
    heading += Math.abs(turnInStep(ice, speed, hand));
    curl = Math.max(curl, speed * ice.curl(speed, hand));
    rows.push(speed, run, x, y, Math.cos(heading), Math.sin(heading));
    run += speed * STEP;
    x += speed * STEP * Math.cos(heading);
    y += speed * STEP * Math.sin(heading);
    speed = damped(speed, dampingAt(ice, speed));
  }
  const atRest = [0, run, x, y, Math.cos(heading), Math.sin(heading)];
  return {
    rows: Float64Array.from([...rows, ...atRest, ...atRest]),
    restRow: rows.length / WIDTH,
    pull: {
      curl: Math.ceil(2000 * curl) / 2000,
      friction: Math.ceil(100 * ice.friction(0) * GRAVITY) / 100,
    },
  };
}

/** The row, with a fraction, at which the stone has this speed. */
export function rowAt({ rows, restRow }: Curve, speed: number): number {
  let low = 0;
  let high = restRow;
  while (high - low > 1) {
    const middle = (low + high) >> 1;
    if (rows[middle * WIDTH]! >= speed) low = middle;
    else high = middle;
  }
  const faster = rows[low * WIDTH]!;
  return low + (faster - speed) / (faster - rows[high * WIDTH]!);
}
