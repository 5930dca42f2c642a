/** A head is a ball, painted from any side. Hair, hats and a beard are caps on it. */
import { type Context, disc } from "../../scene/art.ts";
import { cross, plus, unit, vector, type Vector } from "../space.ts";
import { type Look, WOOLS } from "./looks.ts";

export type Mood = "calm" | "keen" | "glad" | "calling" | "spent" | "sad";

/** As the camera has them: the ways that the nose and the crown point. */
export interface Facing {
  readonly ahead: Vector;
  readonly up: Vector;
}

const INK = "#241a1e";
const TURN = 2 * Math.PI;
/** Of each brow: how far its inner end is above its outer. */
const BROWS = { calm: 0.02, keen: -0.09, glad: 0.05, calling: -0.05, spent: 0.1, sad: 0.12 };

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

/** About the origin, with a radius of 1. `fine` adds what cannot be seen from afar. */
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
  if (fine && ahead.z > -0.35) paintFace(context, look, on, mood);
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
  if (look.hat === "cap") paintPlate(context, on, [0.85, 0.5, -0.1], [0.72, 0.68], look.wool);
  if (look.hat === "tam") paintPlate(context, on, [-0.15, 0.82, -0.2], [1.12, 1.08], look.wool);
  paintLumps(true);
  if (look.hat === "toque" || look.hat === "tam") {
    const { x, y } = on(0, -0.38, look.hat === "toque" ? 1.27 : 1.15);
    const white = look.hat === "toque" && look.wool !== WOOLS[0];
    disc(context, x, y, look.hat === "toque" ? 0.31 : 0.24, white ? "#fff" : "#e2434b");
  }
}

type On = (across: number, forward: number, high: number) => Vector;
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

function paintFace(context: Context, look: Look, on: On, mood: Mood): void {
  /** A place on the face, by how far across and how high it is. */
  const skin = (across: number, high: number): Vector =>
    on(across, Math.sqrt(1 - across ** 2 - high ** 2), high);
  /** A line between two places on the face, which bows by `sag`. */
  function line(from: number, to: number, high: number, rise: number, sag: number): void {
    const [start, end] = [skin(from, high), skin(to, high + rise)];
    const middle = skin((from + to) / 2, high + rise / 2 - sag);
    if (middle.z < 0.12) return;
    context.moveTo(start.x, start.y);
    context.quadraticCurveTo(middle.x, middle.y, end.x, end.y);
  }
  function stroke(colour: string, width: number, trace: (side: number) => void): void {
    context.beginPath();
    trace(1);
    trace(-1);
    context.strokeStyle = colour;
    context.lineWidth = width;
    context.stroke();
  }
  function spot(across: number, high: number, wide: number, tall: number, fill?: string): void {
    const { x, y, z } = skin(across, high);
    if (z < 0.12) return;
    context.beginPath();
    context.ellipse(x, y, wide * Math.sqrt(z), tall, 0, 0, TURN);
    if (!fill) return context.stroke();
    context.fillStyle = fill;
    context.fill();
  }

  const shut = mood === "glad" || mood === "spent";
  for (const side of [1, -1]) {
    if (look.beard !== "beard") spot(0.56 * side, -0.3, 0.17, 0.12, "#f0505030");
    if (shut) continue;
    spot(0.36 * side, -0.02, 0.15, 0.15, "#fff");
    spot(0.35 * side, -0.02, 0.1, 0.125, INK);
  }
  if (shut)
    stroke(INK, 0.085, (side) =>
      line(0.23 * side, 0.5 * side, -0.05, 0, mood === "glad" ? -0.2 : 0.1),
    );
  stroke(look.hair, 0.09, (side) => line(0.53 * side, 0.2 * side, 0.24, BROWS[mood], -0.06));
  spot(0, -0.22, 0.12, 0.09, look.skin[1]);

  if (mood === "calling" || mood === "spent") spot(0, -0.55, 0.17, 0.17, "#6e1f2a");
  else if (mood === "glad") {
    context.beginPath();
    line(-0.34, 0.34, -0.42, 0, 0.5);
    context.fillStyle = "#6e1f2a";
    context.fill();
    stroke("#fff", 0.09, (side) => line(0, 0.25 * side, -0.46, 0, 0));
  } else {
    const smile = { calm: 0.2, keen: 0.03, sad: -0.14 }[mood];
    const lips = look.beard === "beard" ? "#f3c9b8" : "#54161c";
    stroke(lips, 0.075, (side) => side > 0 && line(-0.24, 0.24, -0.55 + smile / 2, 0, smile));
  }
  if (look.beard !== "none")
    stroke(look.hair, 0.15, (side) => line(0.04 * side, 0.32 * side, -0.35, -0.08, -0.03));
  if (!look.glasses) return;
  stroke(INK, 0.06, (side) => line(0, 0.11 * side, 0.03, 0, 0));
  for (const side of [1, -1]) spot(0.37 * side, -0.01, 0.27, 0.24);
}
