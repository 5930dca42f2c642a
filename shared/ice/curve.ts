/**
 * The one slide of which every free slide is a piece. Friction and curl depend on speed alone, so a
 * stone of any speed follows the tail of this curve, turned to its heading and perhaps mirrored.
 *
 * It is built by the tick's own update, step for step. The continuous equations would put a stone
 * centimetres from where Rapier does.
 */
import { STEP } from "../curling/step.ts";
import { GRAVITY, ICE, STOP_SPEED } from "./conditions.ts";

/** Above the fastest release with the worst miss, in m/s. */
const TOP_SPEED = 4.7;

/** The columns of a row. The stone curls counterclockwise, from a heading along +x. */
export const COLUMN = { speed: 0, run: 1, x: 2, y: 3, cos: 4, sin: 5 } as const;
export const WIDTH = 6;

function tabulate(): Float64Array {
  const rows: number[] = [];
  let [speed, run, x, y, heading] = [TOP_SPEED, 0, 0, 0, 0];
  while (speed >= STOP_SPEED) {
    // A step turns the heading before it moves the stone, so each row has the heading after that.
    heading += ICE.curl(speed) * STEP;
    rows.push(speed, run, x, y, Math.cos(heading), Math.sin(heading));
    run += speed * STEP;
    x += speed * STEP * Math.cos(heading);
    y += speed * STEP * Math.sin(heading);
    speed /= 1 + (STEP * ICE.friction(speed) * GRAVITY) / speed;
  }
  const atRest = [0, run, x, y, Math.cos(heading), Math.sin(heading)];
  return Float64Array.from([...rows, ...atRest, ...atRest]);
}

/** One row for each step. The last is repeated, so that every row can be mixed with the next. */
export const CURVE = tabulate();
/** The row at which the stone is at rest. */
export const REST_ROW = CURVE.length / WIDTH - 2;

/** The row, with a fraction, at which the stone has this speed. */
export function rowAt(speed: number): number {
  let low = 0;
  let high = REST_ROW;
  while (high - low > 1) {
    const middle = (low + high) >> 1;
    if (CURVE[middle * WIDTH]! >= speed) low = middle;
    else high = middle;
  }
  const faster = CURVE[low * WIDTH]!;
  return low + (faster - speed) / (faster - CURVE[high * WIDTH]!);
}
