/** Which part of the sheet is in view. Lengths are metres on the sheet, or CSS pixels on screen. */
import type { Point } from "../../../shared/curling/sheet.ts";
import { clamp, lerp } from "../../../shared/math.ts";
import type { Rect } from "../scene/rects.ts";
import { type Framing, SHEET_ENDS } from "./framing.ts";

/** Time constants, in ms. */
const EASE = { glide: 130, fling: 280 } as const;

export class Camera implements Framing {
  rect: Rect = { x: 0, y: 0, width: 1, height: 1 };
  top = 0;
  scale = 1;
  /** True from a pan until `release`. */
  private held = false;
  /** In metres per ms. */
  private drift = 0;

  get bottom(): number {
    return this.top - this.rect.height / this.scale;
  }

  get left(): number {
    return -this.rect.width / 2 / this.scale;
  }

  toScreen({ x, y }: Point): Point {
    const { rect, scale } = this;
    return { x: rect.x + (x - this.left) * scale, y: rect.y + (this.top - y) * scale };
  }

  toSheet({ x, y }: Point): Point {
    const { rect, scale } = this;
    return { x: this.left + (x - rect.x) / scale, y: this.top - (y - rect.y) / scale };
  }

  /** Moves the sheet down the screen by `pixels`. */
  panBy(pixels: number): void {
    this.drift = 0;
    this.holdAt(this.top + pixels / this.scale);
  }

  centreOn(y: number): void {
    this.drift = 0;
    this.holdAt(y + (this.top - this.bottom) / 2);
  }

  fling(pixelsPerMs: number): void {
    this.drift = pixelsPerMs / this.scale;
  }

  /** Hands the view back to the game. */
  release(): void {
    this.held = false;
    this.drift = 0;
  }

  jumpTo({ top, scale }: Framing): void {
    this.release();
    this.top = top;
    this.scale = scale;
  }

  /** Eases toward `goal` for `ms`, unless the player holds the view. Returns whether it moves on. */
  update(goal: Framing, ms: number, ease = true): boolean {
    if (this.held) {
      this.holdAt(this.top + this.drift * ms);
      this.drift *= Math.exp(-ms / EASE.fling);
      return Math.abs(this.drift * this.scale) > 0.01;
    }
    const share = ease ? 1 - Math.exp(-ms / EASE.glide) : 1;
    this.top = lerp(this.top, goal.top, share);
    this.scale = lerp(this.scale, goal.scale, share);
    const pixelsToGo =
      Math.abs(goal.top - this.top) * this.scale +
      Math.abs(goal.scale / this.scale - 1) * this.rect.height;
    if (pixelsToGo < 0.3) this.jumpTo(goal);
    return pixelsToGo >= 0.3;
  }

  private holdAt(top: number): void {
    this.held = true;
    this.top = clamp(top, SHEET_ENDS.near + (this.top - this.bottom), SHEET_ENDS.far);
  }
}
