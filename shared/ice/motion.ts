/** The law of motion. Rapier's tick, the lone stone and the forecast's curve all step by it. */
import { GRAVITY } from "../curling/sheet.ts";
import { STEP } from "../curling/step.ts";

/** How a sheet of ice acts on a stone. Speeds are in m/s. */
export interface Surface {
  /** The friction coefficient µ. */
  friction(speed: number): number;
  /** How fast a stone's heading turns, in rad/s. Its `hand` is 1 counterclockwise and −1 clockwise. */
  curl(speed: number, hand: number): number;
  /** A stone slower than this would stop within one step, so it has stopped. */
  readonly stopSpeed: number;
}

/** The shares of friction and of the rate of curl that full effort takes off. Less friction alone would add curl. */
export const FULL_EFFORT = { friction: 0.07, curl: 0.35 } as const;

/** The angle by which one step turns a stone's heading, in radians counterclockwise. */
export const turnInStep = (ice: Surface, speed: number, hand: number, effort = 0): number =>
  hand * ice.curl(speed, hand) * (1 - FULL_EFFORT.curl * effort) * STEP;

/** In 1/s. Damping slows a body in proportion to its speed, so µg / v makes it a deceleration of µg. */
export const dampingAt = (ice: Surface, speed: number, effort = 0): number =>
  (ice.friction(speed) * (1 - FULL_EFFORT.friction * effort) * GRAVITY) / speed;

/** A speed or a spin after one step of `damping`, as Rapier works it out. */
export const damped = (value: number, damping: number): number => value / (1 + STEP * damping);
