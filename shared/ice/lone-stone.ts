/** One stone on open ice, by the tick's own update but without Rapier. Like the forecast, it only advises. */
import type { Call } from "../curling/calls.ts";
import { distance, HACK, type Point } from "../curling/sheet.ts";
import { STEP } from "../curling/step.ts";
import { handOf } from "../curling/turns.ts";
import { lerp } from "../math.ts";
import { CLASSIC_ICE, type Ice, RELEASE_SPIN, SPIN_DAMPING_SHARE } from "./conditions.ts";
import { COLUMN, rowAt, WIDTH } from "./curve.ts";
import { type Brushing, damped, dampingAt, turnInStep } from "./motion.ts";

export interface Moving extends Point {
  readonly vx: number;
  readonly vy: number;
}

interface LoneStone extends Moving {
  readonly angle: number;
  /** In rad/s, counterclockwise. */
  readonly spin: number;
}

export const speedOf = ({ vx, vy }: Moving): number => Math.sqrt(vx * vx + vy * vy);

export function released({ broom, speed, curl }: Call): LoneStone {
  const reach = distance(HACK, broom);
  const [vx, vy] = [(speed * (broom.x - HACK.x)) / reach, (speed * (broom.y - HACK.y)) / reach];
  return { ...HACK, vx, vy, angle: 0, spin: handOf(curl) * RELEASE_SPIN };
}

/** The stone one step later, swept with `brushing`. */
export function stepped(ice: Ice, stone: LoneStone, brushing: Brushing): LoneStone {
  const [speed, hand] = [speedOf(stone), Math.sign(stone.spin)];
  if (speed < ice.stopSpeed) return { ...stone, vx: 0, vy: 0 };
  const turn = turnInStep(ice, speed, hand, brushing, stone);
  const [cos, sin] = [Math.cos(turn), Math.sin(turn)];
  const [vx, vy] = [stone.vx * cos - stone.vy * sin, stone.vx * sin + stone.vy * cos];
  const damping = dampingAt(ice, speed, brushing, stone);
  return {
    x: stone.x + vx * STEP,
    y: stone.y + vy * STEP,
    vx: damped(vx, damping),
    vy: damped(vy, damping),
    angle: stone.angle + stone.spin * STEP,
    spin: damped(stone.spin, damping * SPIN_DAMPING_SHARE),
  };
}

/**
 * Where a stone would stop if it ran straight and met nothing, to about 10 cm. A run's length is inversely
 * proportional to friction, so the classic curve serves every ice.
 */
export function stopAhead(ice: Ice, stone: Moving): Point {
  const speed = speedOf(stone);
  if (speed === 0) return stone;
  const curve = CLASSIC_ICE.curveOf(1);
  const [row, last] = [rowAt(curve, speed), curve.restRow];
  const at = (column: number, from = row): number => {
    const index = Math.floor(from) * WIDTH + column;
    return lerp(curve.rows[index]!, curve.rows[index + WIDTH]!, from % 1);
  };
  const [along, across] = [at(COLUMN.x, last) - at(COLUMN.x), at(COLUMN.y, last) - at(COLUMN.y)];
  const ahead = along * at(COLUMN.cos) + across * at(COLUMN.sin);
  const time = (ahead * CLASSIC_ICE.friction(1)) / ice.friction(1) / speed;
  return { x: stone.x + time * stone.vx, y: stone.y + time * stone.vy };
}
