import { TURN } from "../../../../shared/math.ts";
import type { Context } from "../../scene/art.ts";
import type { Vector } from "../space.ts";
import { type Look, SKINS } from "./looks.ts";

export type Mood = "calm" | "keen" | "glad" | "calling" | "spent" | "sad";
/** Gives a place on or near a head of radius 1, as the camera has it. */
export type On = (across: number, forward: number, high: number) => Vector;

const INK = "#241a1e";
const MOUTH = "#6e1f2a";
/** For each mood, how far a brow's inner end is above its outer end. */
const BROWS = { calm: 0.02, keen: -0.09, glad: 0.05, calling: -0.05, spent: 0.1, sad: 0.12 };

export function paintFace(context: Context, look: Look, on: On, mood: Mood): void {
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
    const tall = look.eyes === "narrow" || mood === "keen" ? 0.75 : 1;
    spot(0.36 * side, -0.02, 0.15, 0.15 * tall, "#fff");
    spot(0.35 * side, -0.02, 0.1, 0.13 * tall, INK);
  }
  if (!shut && look.eyes !== "round")
    stroke(INK, 0.06, (side) =>
      line(0.21 * side, (look.eyes === "lashes" ? 0.58 : 0.52) * side, 0.06, 0.03, -0.12),
    );
  if (shut)
    stroke(INK, 0.085, (side) =>
      line(0.23 * side, 0.5 * side, -0.05, 0, mood === "glad" ? -0.2 : 0.1),
    );
  stroke(look.skin === SKINS.at(-1) || look.skin === SKINS.at(-2) ? INK : look.hair, 0.09, (side) =>
    line(0.53 * side, 0.2 * side, 0.24, BROWS[mood], -0.06),
  );
  spot(0, -0.22, 0.12, 0.09, look.skin[1]);

  if (mood === "calling" || mood === "spent") spot(0, -0.5, 0.15, 0.12, MOUTH);
  else if (mood === "glad" || (mood === "calm" && look.smile === "broad")) {
    context.beginPath();
    line(-0.33, 0.33, -0.41, 0, 0.52);
    context.fillStyle = MOUTH;
    context.fill();
    stroke("#fff", 0.07, (side) => side > 0 && line(-0.21, 0.21, -0.455, 0, 0.05));
    spot(0, -0.61, 0.12, 0.05, "#f08a8a");
  } else {
    const smile = { calm: 0.2, keen: 0.03, sad: -0.14 }[mood];
    const lips = look.beard === "beard" || look.skin === SKINS.at(-1) ? "#e8ab9c" : "#54161c";
    const wry = look.smile === "wry" ? 0.09 : 0;
    stroke(
      lips,
      0.075,
      (side) => side > 0 && line(-0.22, 0.26, -0.56 + smile / 2, wry, smile - wry),
    );
  }
  if (look.beard !== "none")
    stroke(look.hair, 0.15, (side) => line(0.04 * side, 0.32 * side, -0.35, -0.08, -0.03));
  if (!look.glasses) return;
  stroke(INK, 0.06, (side) => line(0, 0.11 * side, 0.03, 0, 0));
  for (const side of [1, -1]) spot(0.37 * side, -0.01, 0.27, 0.24);
}
