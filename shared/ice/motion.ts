/** The law of motion. Rapier's tick, the lone stone and the forecast's curve all step by it. */
import { GRAVITY, type Point } from "../curling/sheet.ts";
import { STEP } from "../curling/step.ts";

/** Closing more slowly than this is rounding noise between stones that move together, in m/s. */
export const MIN_CLOSING_SPEED = 1e-5;

/** Where a sheet is not the same all over. */
export interface Patches {
  /** How hard the ice pulls a stone to the thrower's right, in m/s². */
  pull(at: Point): number;
  /** The share of friction that is gone there. */
  polish(at: Point): number;
}

/** How a sheet of ice acts on a stone. Speeds are in m/s. */
export interface Surface {
  /** The friction coefficient µ. */
  friction(speed: number): number;
  /** How fast a stone's heading turns, in rad/s. Its `hand` is 1 counterclockwise and −1 clockwise. */
  curl(speed: number, hand: number): number;
  /** A stone slower than this would stop within one step, so it has stopped. */
  readonly stopSpeed: number;
  readonly patches?: Patches;
}

/** The total `effort` on one stone, from 0 to 1. `forCurl` is the part of it that adds curl. */
export interface Brushing {
  readonly effort: number;
  readonly forCurl: number;
}
export const UNSWEPT: Brushing = { effort: 0, forCurl: 0 };

/** What full effort does: the share of friction that it takes off, and by side, what it adds to the rate of curl. */
export const FULL_EFFORT = { friction: 0.07, straight: -0.35, curl: 0.11 } as const;

export const frictionLeft = ({ effort }: Brushing): number => 1 - FULL_EFFORT.friction * effort;
export const curlLeft = ({ effort, forCurl }: Brushing): number =>
  1 + FULL_EFFORT.straight * (effort - forCurl) + FULL_EFFORT.curl * forCurl;

/** The angle by which one step turns a stone's heading, in radians counterclockwise. */
export function turnInStep(
  ice: Surface,
  speed: number,
  hand: number,
  brushing = UNSWEPT,
  at?: Point,
): number {
  const pull = (at && ice.patches?.pull(at)) ?? 0;
  return (hand * ice.curl(speed, hand) * curlLeft(brushing) - pull / speed) * STEP;
}

/** In 1/s. Damping slows a body in proportion to its speed, so µg / v makes it a deceleration of µg. */
export function dampingAt(ice: Surface, speed: number, brushing = UNSWEPT, at?: Point): number {
  const polish = (at && ice.patches?.polish(at)) ?? 0;
  return (ice.friction(speed) * frictionLeft(brushing) * (1 - polish) * GRAVITY) / speed;
}

/** A speed or a spin after one step of `damping`, as Rapier works it out. */
export const damped = (value: number, damping: number): number => value / (1 + STEP * damping);
