/**
 * The sheet, in metres. The origin is the tee of the house in play, +y points away from the
 * thrower, and +x to the thrower's right.
 */

export interface Point {
  readonly x: number;
  readonly y: number;
}

const FEET_TO_METERS = 0.3048;
export const feet = (length: number): number => length * FEET_TO_METERS;

export const HACK: Point = { x: 0, y: feet(-126) };
export const NEAR_HOG_Y = feet(-93);
/** The house-side edge of the far hog line, which is the edge that counts. */
export const HOG_Y = feet(-21);
export const BACK_LINE_Y = feet(6);
export const FAR_HACK_Y = feet(12);
/** The tee of the house at the thrower's end. */
export const NEAR_TEE_Y = HACK.y + FAR_HACK_Y;
export const BOARDS_Y = feet(18);
/** From the centre line to either side line. */
export const HALF_WIDTH = feet(15 + 7 / 12) / 2;

export const RINGS = { twelve: feet(6), eight: feet(4), four: feet(2), button: feet(0.5) } as const;

export const STONE_RADIUS = 0.145;
/** In kilograms. */
export const STONE_MASS = 19.96;
export const GRAVITY = 9.80665;

/** How far unknown ice can be from classic, as multiples of its friction and of each turn's curl. */
export const CONDITION_RANGE = {
  friction: { least: 0.9, most: 1.1 },
  cw: { least: 0.5, most: 2 },
  ccw: { least: 0.5, most: 2 },
} as const;

/** The most that a run or a fall draws a stone sideways, in m/s², and the lanes in which wear is counted. */
export const STEEPEST_PULL = 0.003;
export const WORN_LANES = 9;

/** Where a broom may stand. */
export const BROOM_AREA = {
  left: -HALF_WIDTH,
  right: HALF_WIDTH,
  near: HACK.y + 1,
  far: BOARDS_Y,
} as const;

export const distance = (a: Point, b: Point): number =>
  Math.sqrt((a.x - b.x) ** 2 + (a.y - b.y) ** 2);
export const distanceToTee = ({ x, y }: Point): number => Math.sqrt(x * x + y * y);

export const touchesHouse = (stone: Point): boolean =>
  distanceToTee(stone) - STONE_RADIUS <= RINGS.twelve;

export const clearsHogLine = (stone: Point): boolean => stone.y - STONE_RADIUS > HOG_Y;

/** Whether a stone is in the guard zone. The stone must be in play, so the hog line is not checked. */
export const inGuardZone = (stone: Point): boolean =>
  stone.y + STONE_RADIUS < 0 && !touchesHouse(stone);

export const touchesCentreLine = ({ x }: Point): boolean => Math.abs(x) <= STONE_RADIUS;

/** The line by which a stone here has left the sheet, if it has. */
export function lineCrossed({ x, y }: Point): "side" | "back" | undefined {
  if (Math.abs(x) + STONE_RADIUS >= HALF_WIDTH) return "side";
  if (y - STONE_RADIUS > BACK_LINE_Y) return "back";
  return undefined;
}
