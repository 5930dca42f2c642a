/** Finds the release speeds that meet the weights' targets, with the simulation that rooms run. */
import { type Call, SPEED_RANGE } from "../../shared/curling/calls.ts";
import { HACK, HALF_WIDTH, type Point } from "../../shared/curling/sheet.ts";
import { type Conditions, type Ice, iceWith } from "../../shared/ice/conditions.ts";
import { released } from "../../shared/ice/lone-stone.ts";
import { round } from "../../shared/math.ts";
import { simulate } from "../../shared/physics/slide.ts";
import { StoneWorld } from "../../shared/physics/stone-world.ts";
import { type Weight, WEIGHT_TARGETS } from "../../shared/weights.ts";

const TEE: Point = { x: 0, y: 0 };
const STONE = { team: 1, n: 1 } as const;

/** Where a stone would stop if the sheet had no lines, as hack and board weight need. */
export function stopOnOpenIce(ice: Ice, call: Call): Point {
  const world = new StoneWorld(ice, [{ ...STONE, ...HACK, angle: 0 }]);
  const stone = world.stones[0]!;
  world.launch(stone, released(call));
  while (world.moving) world.step();
  world.free();
  return { x: stone.x, y: stone.y };
}

export function calibrateSpeed(ice: Ice, weight: Weight): number {
  const target = WEIGHT_TARGETS[weight];
  const tooHeavy = (speed: number): boolean => {
    const call: Call = { broom: TEE, speed, curl: "cw" };
    if ("stopY" in target) return stopOnOpenIce(ice, call).y > target.stopY;
    const { hogToHog } = simulate(ice, [], STONE, call);
    return hogToHog > 0 && hogToHog < target.hogToHog;
  };
  return round(bisect(SPEED_RANGE.min, SPEED_RANGE.max, tooHeavy), 4);
}

/** The broom on the tee line from which a clockwise stone of this speed ends on the centre line. */
export function calibrateBroom(ice: Ice, speed: number): Point {
  const endsRight = (x: number): boolean =>
    stopOnOpenIce(ice, { broom: { x, y: 0 }, speed, curl: "cw" }).x > 0;
  return { x: round(bisect(-HALF_WIDTH, 0, endsRight), 2), y: 0 };
}

/** The ice on which a draw to the tee has the target's hog-to-hog time and curl. */
export function calibrateConditions(target: { hogToHog: number; curl: number }): Conditions {
  let [friction, curl] = [1, 1];
  // Time goes as one over the root of friction, and curl nearly as its rate, so a few rounds settle both.
  for (let tries = 0; tries < 6; tries++) {
    const ice = iceWith({ friction, cw: curl, ccw: curl });
    const call: Call = { broom: TEE, speed: calibrateSpeed(ice, "7"), curl: "cw" };
    const { hogToHog, stones } = simulate(ice, [], STONE, call);
    friction = round(friction * (hogToHog / target.hogToHog) ** 2, 4);
    curl = round((curl * target.curl) / stones[0]!.x, 4);
  }
  return { friction, cw: curl, ccw: curl };
}

function bisect(low: number, high: number, tooHigh: (value: number) => boolean): number {
  const middle = (low + high) / 2;
  if (high - low < 2e-5) return middle;
  return tooHigh(middle) ? bisect(low, middle, tooHigh) : bisect(middle, high, tooHigh);
}
