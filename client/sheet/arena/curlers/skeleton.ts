/** All of a curler's joints, worked out from a stance, and what they hide. */
import { distance, type Point } from "../../../../shared/curling/sheet.ts";
import { clamp, lerp } from "../../../../shared/math.ts";
import type { Lens } from "../lens.ts";
import { cross, jointOf, mix, plus, toward, unit, UP, type Vector } from "../space.ts";
import type { Stance } from "./poses.ts";

/** Radii, in metres. A limb has one at each of its three joints. */
export const GIRTH = {
  head: 0.168,
  trunk: 0.125,
  leg: [0.115, 0.088, 0.064],
  arm: [0.075, 0.062, 0.05],
} as const;
const LENGTH = { leg: 0.405, arm: 0.27, neck: 0.27, foot: 0.14 } as const;

export interface Bone {
  readonly root: Vector;
  readonly joint: Vector;
  readonly tip: Vector;
}

export interface Skeleton
  extends
    Pick<Stance, "hips" | "chest" | "brush" | "grip" | "gaze">,
    Readonly<Record<"leftArm" | "rightArm", Bone>>,
    Readonly<Record<"leftLeg" | "rightLeg", Bone & { readonly toe: Vector }>> {
  readonly head: Vector;
  /** Directions: to the right hand, and out of the chest. */
  readonly right: Vector;
  readonly front: Vector;
}

export function skeletonOf(stance: Stance, build: number): Skeleton {
  const { hips, chest, ahead, brush, grip, gaze } = stance;
  const [right, spine] = [cross(ahead, UP), toward(hips, chest)];
  function leg(side: number, tip: Vector): Skeleton["leftLeg"] {
    const root = plus(hips, right, 0.085 * side * build);
    const joint = jointOf(root, tip, LENGTH.leg, plus(ahead, right, 0.45 * side));
    const toe = plus(plus(tip, ahead, LENGTH.foot), right, 0.04 * side);
    return { root, joint: { ...joint, z: Math.max(0.1, joint.z) }, tip, toe };
  }
  function arm(side: number, tip: Vector): Bone {
    const root = plus(chest, right, 0.17 * side * build);
    const outAndBack = plus(plus(plus(right, right, side - 1), ahead, -0.6), UP, -0.4);
    return { root, joint: jointOf(root, tip, LENGTH.arm, outAndBack), tip };
  }
  return {
    hips,
    chest,
    brush,
    grip,
    gaze,
    right,
    front: cross(spine, right),
    head: plus(chest, unit(mix(spine, UP, 0.45)), LENGTH.neck),
    leftLeg: leg(-1, stance.leftFoot),
    rightLeg: leg(1, stance.rightFoot),
    leftArm: arm(-1, stance.leftHand),
    rightArm: arm(1, stance.rightHand),
  };
}

function distanceToLine(point: Point, from: Point, to: Point): number {
  const [dx, dy] = [to.x - from.x, to.y - from.y];
  const along = ((point.x - from.x) * dx + (point.y - from.y) * dy) / (dx * dx + dy * dy || 1);
  const share = clamp(along, 0, 1);
  return distance(point, { x: lerp(from.x, to.x, share), y: lerp(from.y, to.y, share) });
}

/**
 * How far the middle of the nearest stone is from being behind this curler's head, trunk or legs, in
 * metres as they look at the curler. It is negative if one is behind them.
 */
export function clearanceOf(lens: Lens, bones: Skeleton, stones: readonly Point[]): number {
  const see = ({ x, y, z }: Vector): ReturnType<Lens["see"]> => lens.see(x, y, z);
  const [head, chest, hips] = [see(bones.head), see(bones.chest), see(bones.hips)];
  const parts: [Point, Point, number][] = [
    [head, head, GIRTH.head],
    [chest, hips, GIRTH.trunk + 0.08],
    ...[bones.leftLeg, bones.rightLeg].flatMap(({ joint, tip }): typeof parts => [
      [hips, see(joint), GIRTH.leg[0]],
      [see(joint), see(tip), GIRTH.leg[1]],
    ]),
  ];
  let least = Infinity;
  for (const stone of stones) {
    const seen = lens.see(stone.x, stone.y, 0.06);
    if (seen.scale > Math.max(hips.scale, head.scale)) continue;
    for (const [from, to, radius] of parts)
      least = Math.min(least, distanceToLine(seen, from, to) / hips.scale - radius);
  }
  return least;
}
