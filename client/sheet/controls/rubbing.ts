import { clamp } from "../../../shared/math.ts";

/** Flat out, in pixels a second: about three short strokes each way. */
const FLAT_OUT = 520;
/** In ms. Effort follows the finger this closely, which carries it through the turn of each stroke. */
const MEMORY = 160;

/** Turns a rubbing finger into effort. Times are in ms. */
export class Rubbing {
  private pixels = 0;
  private at = 0;

  move(pixels: number, now: number): void {
    this.pixels = this.left(now) + pixels;
    this.at = now;
  }

  stop(): void {
    this.pixels = 0;
  }

  effort(now: number): number {
    return clamp((1000 * this.left(now)) / MEMORY / FLAT_OUT, 0, 1);
  }

  private left(now: number): number {
    return this.pixels * Math.exp(Math.min(0, this.at - now) / MEMORY);
  }
}
