/** How stones run on the ice. Speeds are in m/s. */
import type { Aimed, Call } from "../curling/calls.ts";
import { GRAVITY, type Point } from "../curling/sheet.ts";
import { STEP } from "../curling/step.ts";
import { lerp } from "../math.ts";
import { BUTTON_BROOM, SPEED_TABLE, type Weight } from "../weights.ts";
import { tabulate, type Curve } from "./curve.ts";

/** Five turns in 14 seconds, in rad/s. */
export const RELEASE_SPIN = (5 * 2 * Math.PI) / 14;
export const RESTITUTION = 0.9;

/**
 * Angular damping as a share of linear damping. A thin ring of radius r sliding under a disc of
 * radius R gives (r / R)², and a stone's running band has a radius of about 6.5 cm.
 */
export const SPIN_DAMPING_SHARE = 0.2;

/** All that differs from one sheet of ice to another. */
export interface Ice {
  /** The friction coefficient µ. */
  friction(speed: number): number;
  /** How fast a spinning stone's heading turns, in rad/s. The rate of spin plays no part. */
  curl(speed: number): number;
  /** A stone slower than this would stop within one step, so it has stopped. */
  readonly stopSpeed: number;
  /** The release speed of each weight. */
  readonly speeds: Readonly<Record<Weight, number>>;
  /** The broom from which a clockwise 7 finds the button. */
  readonly buttonBroom: Point;
  readonly curve: Curve;
}

export function makeIce(conditions: Omit<Ice, "stopSpeed" | "curve">): Ice {
  let curve: Curve | undefined;
  return {
    ...conditions,
    stopSpeed: conditions.friction(0) * GRAVITY * STEP,
    // Most pages never forecast.
    get curve() {
      return (curve ??= tabulate(this));
    },
  };
}

const TABLE = { spacing: 0.005, topSpeed: 5 } as const;

/** The friction coefficient µ every 5 mm/s, from the Digital Curling simulator's FCV1 fit. */
const FRICTION_TABLE: readonly number[] = Array.from(
  { length: TABLE.topSpeed / TABLE.spacing + 1 },
  (_, row) => 0.00200985 / (row * TABLE.spacing + 0.06385782) + 0.00626286,
);

export const CLASSIC_ICE = makeIce({
  friction(speed) {
    const place = Math.min(speed, TABLE.topSpeed) / TABLE.spacing;
    const row = Math.min(Math.floor(place), FRICTION_TABLE.length - 2);
    return lerp(FRICTION_TABLE[row]!, FRICTION_TABLE[row + 1]!, place - row);
  },
  curl: (speed) => 0.014 / (speed + 0.3) ** 2.2,
  speeds: SPEED_TABLE,
  buttonBroom: BUTTON_BROOM,
});

/** The call that a shot comes to on this ice. */
export const callOn = (ice: Ice, shot: Aimed | Call): Call => ({
  broom: shot.broom,
  speed: "weight" in shot ? ice.speeds[shot.weight] : shot.speed,
  curl: shot.curl,
});
