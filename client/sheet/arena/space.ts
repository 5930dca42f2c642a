/** Places and directions in the air. x and y are the sheet's, and z is the height above it, in metres. */
import type { Point } from "../../../shared/curling/sheet.ts";
import { lerp } from "../../../shared/math.ts";

export interface Vector extends Point {
  readonly z: number;
}

export const vector = (x: number, y: number, z: number): Vector => ({ x, y, z });
export const UP = vector(0, 0, 1);

/** Adds `b`, multiplied by `times`, to `a`. */
export const plus = (a: Vector, b: Vector, times = 1): Vector =>
  vector(a.x + b.x * times, a.y + b.y * times, a.z + b.z * times);

export const mix = (a: Vector, b: Vector, share: number): Vector =>
  vector(lerp(a.x, b.x, share), lerp(a.y, b.y, share), lerp(a.z, b.z, share));

export const dot = (a: Vector, b: Vector): number => a.x * b.x + a.y * b.y + a.z * b.z;

export const cross = (a: Vector, b: Vector): Vector =>
  vector(a.y * b.z - a.z * b.y, a.z * b.x - a.x * b.z, a.x * b.y - a.y * b.x);

export function unit(a: Vector): Vector {
  const length = Math.sqrt(dot(a, a)) || 1;
  return vector(a.x / length, a.y / length, a.z / length);
}

/** The direction from one place to another. */
export const toward = (from: Vector, to: Vector): Vector => unit(plus(to, from, -1));

/** The knee or elbow between two bones of one `length`. It bends the way of `hint`. */
export function jointOf(from: Vector, to: Vector, length: number, hint: Vector): Vector {
  const [span, along] = [plus(to, from, -1), toward(from, to)];
  const bend = Math.sqrt(Math.max(0, length ** 2 - dot(span, span) / 4));
  return plus(mix(from, to, 0.5), unit(plus(hint, along, -dot(hint, along))), bend);
}
