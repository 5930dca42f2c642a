import { clamp, lerp } from "../../../shared/math.ts";

/** The rubbing speed for full effort, in pixels a second: about three short strokes each way. */
const FLAT_OUT = 520;
/** The time over which effort is smoothed, in ms, so that it lasts through the turn of each stroke. */
const MEMORY = 160;

/**
 * A rub is at the far side once its middle passes the share `from` of the way across, and until it is
 * back over the centre. The middle is averaged over `pixels` of travel.
 */
const SIDE = { from: 0.6, until: 0.5, pixels: 160 } as const;

/** Turns a rubbing finger into effort and a side. Times are in ms. */
export class Rubbing {
  private pixels = 0;
  private at = 0;
  private across = 0.5;
  /** Whether the rub is at the far side. */
  isAcross = false;

  /** `across` runs from 0 to 1. */
  move(pixels: number, now: number, across: number): void {
    this.across = lerp(across, this.across, Math.exp(-pixels / SIDE.pixels));
    this.isAcross = this.across > SIDE[this.isAcross ? "until" : "from"];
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
