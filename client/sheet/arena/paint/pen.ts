import type { Point } from "../../../../shared/curling/sheet.ts";
import { TURN } from "../../../../shared/math.ts";
import type { Context } from "../../scene/art.ts";
import type { Rect } from "../../scene/rects.ts";
import type { Lens, Seen } from "../lens.ts";
import { glow } from "./sprites.ts";

/** How much a device can afford: 2 is all, 1 leaves out pebble, reflections and dissolves, and 0 all shading too. */
export type Detail = 0 | 1 | 2;
export type Fill = string | CanvasGradient | CanvasPattern;

/** Draws things on the ice as a lens sees them. The context counts in CSS pixels. */
export class Pen {
  /** The nearest and the furthest y that are in view. */
  readonly near: number;
  readonly far: number;
  private readonly base: DOMMatrix;

  constructor(
    readonly context: Context,
    readonly lens: Lens,
    readonly box: Rect,
    readonly detail: Detail = 2,
  ) {
    this.near = lens.iceAt(box.y + box.height) - 0.6;
    this.far = lens.iceAt(box.y);
    this.base = context.getTransform();
    context.lineCap = context.lineJoin = "round";
  }

  /** Until `reset`, draws about `at` in units of `wide` by `high` pixels. */
  within({ x, y }: Point, wide: number, high = wide): void {
    this.context.transform(wide, 0, 0, high, x, y);
  }

  reset(): void {
    const { a, d, e, f } = this.base;
    this.context.setTransform(a, 0, 0, d, e, f);
  }

  polygon(fill: Fill, ...corners: Point[]): void {
    const { context } = this;
    context.beginPath();
    for (const { x, y } of corners) context.lineTo(x, y);
    context.fillStyle = fill;
    context.fill();
  }

  /** A line through `points`, whose thickness at the first point is `metres`. */
  line(colour: Fill, metres: number, ...points: Seen[]): void {
    const { context } = this;
    context.beginPath();
    for (const { x, y } of points) context.lineTo(x, y);
    context.strokeStyle = colour;
    context.lineWidth = metres * points[0]!.scale;
    context.stroke();
  }

  /** A level rectangle, `z` above the ice. */
  slab(fill: Fill, left: number, right: number, from: number, to: number, z = 0): void {
    const { lens } = this;
    const near = Math.max(from, this.near);
    if (near >= to || near > this.far) return;
    this.polygon(
      fill,
      lens.see(left, near, z),
      lens.see(right, near, z),
      lens.see(right, to, z),
      lens.see(left, to, z),
    );
  }

  /** An upright rectangle that runs along the sheet. */
  wall(fill: Fill, x: number, from: number, to: number, top: number, foot = 0): void {
    const { lens } = this;
    const near = Math.max(from, this.near);
    if (near >= to) return;
    this.polygon(
      fill,
      lens.see(x, near, foot),
      lens.see(x, near, top),
      lens.see(x, to, top),
      lens.see(x, to, foot),
    );
  }

  /** A circle on the ice. */
  round(fill: Fill, { x, y }: Point, radius: number): void {
    if (y + radius < this.near || y - radius > this.far) return;
    const { context, lens } = this;
    const [front, back] = [lens.see(x, y - radius), lens.see(x, y + radius)];
    const wide = radius * Math.sqrt(front.scale * back.scale);
    const [lean, high] = [(front.x - back.x) / 2, (front.y - back.y) / 2];
    context.transform(wide, 0, lean, high, back.x + lean, back.y + high);
    context.beginPath();
    context.arc(0, 0, 1, 0, TURN);
    this.reset();
    context.fillStyle = fill;
    context.fill();
  }

  /** How much flatter than wide a small level circle looks at this place. */
  flatness({ scale }: Seen): number {
    return Math.min(1, (this.lens.sin * scale) / this.lens.aspect.scale);
  }

  /** A soft patch of light or shade. `colour` is red, green and blue, and the sizes are radii in pixels. */
  glow(colour: string, at: Point, wide: number, high: number, opacity: number): void {
    const { context } = this;
    if (this.detail === 0) return;
    const before = context.globalAlpha;
    context.globalAlpha = before * opacity;
    context.drawImage(glow(colour), at.x - wide, at.y - high, 2 * wide, 2 * high);
    context.globalAlpha = before;
  }

  shadow(at: Seen, radius: number, opacity: number): void {
    const wide = radius * at.scale;
    this.glow("18, 36, 76", at, wide, wide * this.flatness(at), opacity);
  }
}
