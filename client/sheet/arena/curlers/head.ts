/** A head is a ball, painted from any side. Hair, hats and a beard are caps on it. */
import { TURN } from "../../../../shared/math.ts";
import { type Context, disc } from "../../scene/art.ts";
import { cross, plus, unit, vector, type Vector } from "../space.ts";
import { type Mood, type On, paintFace } from "./face.ts";
import { type Look, WOOLS } from "./looks.ts";

/** As the camera has them: the ways that the nose and the crown point. */
interface Facing {
  readonly ahead: Vector;
  readonly up: Vector;
}

/** The part of a ball that is within `angle` of `axis`, as far as it is in view. */
function cap(context: Context, axis: Vector, angle: number, radius: number, fill: string): void {
  const [cos, sin] = [Math.cos(angle), Math.sin(angle)];
  const aside = Math.hypot(axis.x, axis.y) || 1e-6;
  const turn = Math.atan2(axis.y, axis.x);
  const edge = (-cos * axis.z) / (sin * aside);
  if (edge >= 1 && cos > 0) return;
  const [x, y] = [radius * cos * axis.x, radius * cos * axis.y];
  const rim = [radius * sin * Math.abs(axis.z), radius * sin, turn] as const;
  context.beginPath();
  if (Math.abs(edge) >= 1) {
    if (cos < 0) context.arc(0, 0, radius, 0, TURN);
    if (edge < 0) context.ellipse(x, y, ...rim, 0, TURN, true);
  } else {
    // Round the outline on the axis's side, and back along the near half of the rim.
    const [outline, seen] = [Math.acos(cos / aside), Math.acos(edge)];
    context.arc(0, 0, radius, turn - outline, turn + outline);
    if (axis.z > 0) context.ellipse(x, y, ...rim, Math.PI - seen, Math.PI + seen);
    else context.ellipse(x, y, ...rim, seen, -seen, true);
  }
  context.fillStyle = fill;
  context.fill();
}

/** Paints a head about the origin, with a radius of 1. `fine` adds what cannot be seen from afar. */
export function paintHead(
  context: Context,
  look: Look,
  { ahead, up }: Facing,
  mood: Mood,
  fine: boolean,
): void {
  const right = cross(up, ahead);
  const on = (across: number, forward: number, high: number): Vector =>
    plus(plus(plus(vector(0, 0, 0), right, across), ahead, forward), up, high);
  const cover = (axis: Vector, angle: number, radius: number, fill: string): void =>
    cap(context, unit(axis), angle, radius, fill);
  const lumps = lumpsOf(look, fine).map(([across, forward, high, radius, fill]) => ({
    ...on(across, forward, high),
    radius,
    fill,
  }));
  const paintLumps = (near: boolean): void => {
    for (const { x, y, z, radius, fill } of lumps)
      if (z > 0.25 === near) disc(context, x, y, radius, fill);
  };

  paintLumps(false);
  disc(context, 0, 0, 1, look.skin[1]);
  disc(context, -0.07, -0.07, 0.9, look.skin[0]);
  if (look.beard === "beard") cover(on(0, 0.5, -0.87), 0.92, 1.05, look.hair);
  if (fine && ahead.z > -0.35) {
    context.save();
    context.beginPath();
    context.arc(0, 0, 1, 0, TURN);
    context.clip();
    paintFace(context, look, on, mood);
    context.restore();
  }
  if (look.cut === "bald") cover(on(0, -1, -0.1), 1.05, 1.02, look.hair);
  else {
    const full = ["bob", "long", "curly"].includes(look.cut);
    cover(on(0, full ? -0.8 : -0.66, full ? 0.6 : 0.75), full ? 1.68 : 1.55, 1.07, look.hair);
    cover(on(0.42 * look.parting, 0.42, 0.8), 0.6, 1.07, look.hair);
  }

  const crown = on(0, -0.3, 0.95);
  if (look.hat === "band") paintBand(context, on, look.wool);
  else if (look.hat !== "none") {
    cover(crown, 1.36, 1.12, look.wool);
    cover(crown, 1.36, 1.12, "#0a14282e");
    cover(crown, look.hat === "toque" ? 1.08 : 1.24, 1.13, look.wool);
  }
  if (look.hat === "cap") paintPlate(context, on, [0.8, 0.62, -0.02], [0.72, 0.68], look.wool);
  if (look.hat === "tam") paintPlate(context, on, [-0.15, 0.82, -0.2], [1.12, 1.08], look.wool);
  paintLumps(true);
  if (look.hat === "toque" || look.hat === "tam") {
    const { x, y } = on(0, -0.38, look.hat === "toque" ? 1.27 : 1.15);
    const white = look.hat === "toque" && look.wool !== WOOLS[0];
    disc(context, x, y, look.hat === "toque" ? 0.31 : 0.24, white ? "#fff" : "#e2434b");
  }
}

type Lump = readonly [across: number, forward: number, high: number, radius: number, fill: string];

/** What stands out from the ball: ears, and hair that hangs or curls. */
function lumpsOf({ cut, hair, skin, hat }: Look, fine: boolean): Lump[] {
  const pair = (
    across: number,
    forward: number,
    high: number,
    radius: number,
    fill = hair,
  ): Lump[] => [across, -across].map((side) => [side, forward, high, radius, fill]);
  if (cut === "bob") return [...pair(0.72, -0.3, -0.42, 0.48), [0, -0.6, -0.35, 0.62, hair]];
  if (cut === "long")
    return [
      ...pair(0.8, -0.35, -0.35, 0.4),
      ...pair(0.85, -0.45, -0.85, 0.38),
      ...pair(0.82, -0.45, -1.25, 0.33),
      [0, -0.7, -0.7, 0.66, hair],
    ];
  const ears = fine ? pair(0.98, -0.02, -0.14, 0.2, skin[1]) : [];
  if (cut === "ponytail")
    return [
      ...ears,
      [0.1, -1.15, 0.15, 0.36, hair],
      [0.25, -1.35, -0.3, 0.34, hair],
      [0.35, -1.35, -0.72, 0.25, hair],
    ];
  if (cut === "braids")
    return [
      ...ears,
      ...[0, 1, 2].flatMap((at) =>
        pair(0.85, -0.3 + 0.18 * at, -0.58 - 0.37 * at, 0.26 - 0.02 * at),
      ),
    ];
  if (cut === "curly" && hat !== "none" && hat !== "band")
    return [...ears, ...pair(0.92, -0.15, 0.1, 0.27), ...pair(0.55, -0.78, -0.25, 0.34)];
  if (cut === "curly")
    return [
      ...ears,
      ...pair(0.85, -0.2, 0.35, 0.38),
      ...pair(0.42, -0.1, 0.8, 0.38),
      ...pair(0.5, -0.8, 0.1, 0.42),
    ];
  return ears;
}

/** A flat, level round: a cap's peak, or the top of a tam. */
function paintPlate(
  context: Context,
  on: On,
  [forward, high, tilt]: readonly [number, number, number],
  [wide, long]: readonly [number, number],
  fill: string,
): void {
  const middle = on(0, forward, high);
  if (middle.z < -0.45) return;
  const [across, along] = [on(wide, 0, 0), on(0, long, tilt)];
  context.beginPath();
  for (let step = 0; step < 12; step++) {
    const { x, y } = plus(
      plus(middle, across, Math.cos((step * TURN) / 12)),
      along,
      Math.sin((step * TURN) / 12),
    );
    context.lineTo(x, y);
  }
  context.closePath();
  context.fillStyle = context.strokeStyle = fill;
  context.lineWidth = 0.24;
  context.fill();
  context.stroke();
}

function paintBand(context: Context, on: On, wool: string): void {
  context.beginPath();
  let inView = false;
  for (let step = 0; step <= 20; step++) {
    const [across, forward] = [Math.sin((step * TURN) / 20), Math.cos((step * TURN) / 20)];
    const { x, y, z } = on(0.93 * across, 0.9 * forward - 0.1, 0.42 + 0.17 * forward);
    if (z > -0.12) context[inView ? "lineTo" : "moveTo"](x, y);
    inView = z > -0.12;
  }
  context.strokeStyle = wool;
  context.lineWidth = 0.27;
  context.stroke();
}
