/** How stones run on the ice. Speeds are in m/s. */
import type { Aimed, Call } from "../curling/calls.ts";
import type { conditions, Data } from "../curling/schemas.ts";
import { CONDITION_RANGE, GRAVITY, type Point } from "../curling/sheet.ts";
import { STEP } from "../curling/step.ts";
import { clamp, lerp } from "../math.ts";
import { BUTTON_BROOM, SPEED_TABLE, type Weight } from "../weights.ts";
import { type Curve, tabulate } from "./curve.ts";
import type { Surface } from "./motion.ts";

/** Five turns in 14 seconds, in rad/s. */
export const RELEASE_SPIN = (5 * 2 * Math.PI) / 14;
export const RESTITUTION = 0.9;
/** The coefficient of friction between two stones, on all but classic ice. */
const STONE_FRICTION = 0.1;
/** In rad/s. A stone that a contact leaves turning more slowly than this runs straight. */
const LEAST_TURN = 0.2;

/** The way that a stone with this `spin` curls: 1 counterclockwise, −1 clockwise, or 0. */
export const handWith = (spin: number): number =>
  Math.abs(spin) < LEAST_TURN ? 0 : Math.sign(spin);

/**
 * Angular damping as a share of linear damping. A thin ring of radius r sliding under a disc of
 * radius R gives (r / R)², and a stone's running band has a radius of about 6.5 cm.
 */
export const SPIN_DAMPING_SHARE = 0.2;

/** All that differs from one sheet of ice to another. */
export interface Ice extends Surface {
  /** The release speed of each weight. */
  readonly speeds: Readonly<Record<Weight, number>>;
  /** The broom from which a clockwise 7 finds the button. */
  readonly buttonBroom: Point;
  /** The coefficient of friction between stones. */
  readonly grip: number;
  curveOf(hand: number): Curve;
}

export function makeIce(given: Omit<Ice, "stopSpeed" | "curveOf">): Ice {
  const curves: Curve[] = [];
  const ice: Ice = {
    ...given,
    stopSpeed: given.friction(0) * GRAVITY * STEP,
    // A curve is made on first use, since a room seldom forecasts.
    curveOf(hand) {
      const even = given.curl(1, 1) === given.curl(1, -1);
      return (curves[Number(!even && hand < 0)] ??= tabulate(ice, hand));
    },
  };
  return ice;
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
  grip: 0,
});

/** How a sheet differs from the classic one: multiples of its friction, and of each turn's curl. */
export type Conditions = Data<typeof conditions>;
export const CLASSIC_CONDITIONS: Conditions = { friction: 1, cw: 1, ccw: 1 };

export const withinRange = (name: keyof typeof CONDITION_RANGE, value: number): number =>
  clamp(value, CONDITION_RANGE[name].least, CONDITION_RANGE[name].most);

export const iceWith = (
  { friction, cw, ccw }: Conditions,
  { speeds, buttonBroom }: Pick<Ice, "speeds" | "buttonBroom"> = CLASSIC_ICE,
): Ice =>
  makeIce({
    friction: (speed) => friction * CLASSIC_ICE.friction(speed),
    curl: (speed, hand) => (hand < 0 ? cw : ccw) * CLASSIC_ICE.curl(speed, hand),
    speeds,
    buttonBroom,
    grip: STONE_FRICTION,
  });

/** The call that a shot comes to on this ice. */
export const callOn = (ice: Ice, shot: Aimed | Call): Call => ({
  broom: shot.broom,
  speed: "weight" in shot ? ice.speeds[shot.weight] : shot.speed,
  curl: shot.curl,
});
