/**
 * A camera that looks up the sheet, and down at any angle. It never turns or rolls, so lines across
 * the sheet stay level. Looking straight down, it draws the ice exactly as the overhead view does.
 */
import type { Point } from "../../../shared/curling/sheet.ts";
import { lerp } from "../../../shared/math.ts";
import { vector, type Vector } from "./space.ts";

export interface Aspect {
  /** The place on the ice that the camera looks at. */
  readonly target: Point;
  /** Where the target is on the screen, in CSS pixels. */
  readonly at: Point;
  /** Pixels per metre, at the target. */
  readonly scale: number;
  /** From the camera to the target, in metres. */
  readonly distance: number;
  /** In radians: 0 is level, and `STRAIGHT_DOWN` is overhead. */
  readonly pitch: number;
}

/** A place on the screen, with the pixels per metre there. The larger `scale` is the nearer. */
export interface Seen extends Point {
  readonly scale: number;
}

export const STRAIGHT_DOWN = Math.PI / 2;
/** In metres. Anything closer to the camera is drawn as if it were this far. */
const NEAREST = 0.3;

export class Lens {
  readonly sin: number;
  readonly cos: number;

  constructor(readonly aspect: Aspect) {
    this.sin = Math.sin(aspect.pitch);
    this.cos = Math.cos(aspect.pitch);
  }

  see(x: number, y: number, z = 0): Seen {
    const { target, at, distance } = this.aspect;
    const ahead = y - target.y;
    const depth = Math.max(NEAREST, distance + ahead * this.cos - z * this.sin);
    const scale = (this.aspect.scale * distance) / depth;
    return {
      x: at.x + (x - target.x) * scale,
      y: at.y - (ahead * this.sin + z * this.cos) * scale,
      scale,
    };
  }

  /** The y on the ice that is seen at a height on the screen. Above the horizon it is infinite. */
  iceAt(screenY: number): number {
    const { target, at, scale, distance } = this.aspect;
    const up = (at.y - screenY) / scale;
    const closing = distance * this.sin - up * this.cos;
    return closing > 0 ? target.y + (up * distance) / closing : Infinity;
  }

  /** A direction as the camera has it: x to the right, y down the screen, and z toward the viewer. */
  turn({ x, y, z }: Vector): Vector {
    return vector(x, -(y * this.sin + z * this.cos), z * this.sin - y * this.cos);
  }
}

const between = (a: Point, b: Point, share: number): Point => ({
  x: lerp(a.x, b.x, share),
  y: lerp(a.y, b.y, share),
});

export const blend = (from: Aspect, to: Aspect, share: number): Aspect => ({
  target: between(from.target, to.target, share),
  at: between(from.at, to.at, share),
  scale: lerp(from.scale, to.scale, share),
  distance: lerp(from.distance, to.distance, share),
  pitch: lerp(from.pitch, to.pitch, share),
});
