/** How stones run on the ice. Speeds are in m/s. */
import { STEP } from "../curling/step.ts";
import { lerp } from "../math.ts";

export const GRAVITY = 9.80665;
export const RESTITUTION = 0.9;
/** Five turns in 14 seconds, in rad/s. */
export const RELEASE_SPIN = (5 * 2 * Math.PI) / 14;

/**
 * Angular damping as a share of linear damping. A thin ring of radius r sliding under a disc of
 * radius R gives (r / R)², and a stone's running band has a radius of about 6.5 cm.
 */
export const SPIN_DAMPING_SHARE = 0.2;

const TABLE = { spacing: 0.005, topSpeed: 5 } as const;

/** The friction coefficient µ every 5 mm/s, from the Digital Curling simulator's FCV1 fit. */
export const FRICTION_TABLE: readonly number[] = Array.from(
  { length: TABLE.topSpeed / TABLE.spacing + 1 },
  (_, row) => 0.00200985 / (row * TABLE.spacing + 0.06385782) + 0.00626286,
);

export interface Ice {
  /** The friction coefficient µ. */
  friction(speed: number): number;
  /** How fast a spinning stone's heading turns, in rad/s. The rate of spin plays no part. */
  curl(speed: number): number;
}

export const ICE: Ice = {
  friction(speed) {
    const place = Math.min(speed, TABLE.topSpeed) / TABLE.spacing;
    const row = Math.min(Math.floor(place), FRICTION_TABLE.length - 2);
    return lerp(FRICTION_TABLE[row]!, FRICTION_TABLE[row + 1]!, place - row);
  },
  curl: (speed) => 0.014 / (speed + 0.3) ** 2.2,
};

/** A stone slower than this would stop within one step, so it has stopped. */
export const STOP_SPEED = ICE.friction(0) * GRAVITY * STEP;
