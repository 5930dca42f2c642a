import { STEP, STEPS_PER_SECOND } from "../curling/step.ts";
import { SPIN_DAMPING_SHARE } from "./conditions.ts";
import { COLUMN, rowAt, WIDTH, type Curve } from "./curve.ts";

/** A stone on one free slide, whose place at any time is read off the curve. Times are in seconds. */
export class Glider {
  /** As of the latest `seek`. */
  x = 0;
  y = 0;
  vx = 0;
  vy = 0;
  /** 1 counterclockwise, −1 clockwise, 0 without spin. */
  hand = 0;
  /** In rad/s, counterclockwise, as of the latest `launch`. */
  spin = 0;
  stopsAt = 0;
  leavesAt = Infinity;

  /** The row of the curve that the stone would be on at time 0. */
  private firstRow = 0;
  private launchSpeed = 0;
  /** Where the curve's origin lies on the sheet, and how it is turned. */
  private originX = 0;
  private originY = 0;
  private cos = 1;
  private sin = 0;

  constructor(public curve: Curve) {}

  rest(curve: Curve, x: number, y: number, hand = 0): void {
    this.curve = curve;
    this.x = x;
    this.y = y;
    this.hand = hand;
    this.vx = this.vy = this.spin = this.stopsAt = 0;
    this.leavesAt = Infinity;
  }

  /** Starts the stone sliding from its current place, at `time`. */
  launch(time: number, vx: number, vy: number): void {
    const { x, y } = this;
    const speed = Math.sqrt(vx * vx + vy * vy) || Number.MIN_VALUE;
    const row = rowAt(this.curve, speed);
    this.launchSpeed = speed;
    this.firstRow = row - time * STEPS_PER_SECOND;
    this.stopsAt = time + (this.curve.restRow - row) * STEP;

    // Find where the curve, as it stands, has the stone. Then turn and shift it to fit.
    this.originX = this.originY = this.sin = 0;
    this.cos = 1;
    this.seek(time);
    const scale = speed * Math.sqrt(this.vx * this.vx + this.vy * this.vy) || 1;
    const cos = (this.cos = (vx * this.vx + vy * this.vy) / scale);
    const sin = (this.sin = (vy * this.vx - vx * this.vy) / scale);
    this.originX = x - (this.x * cos - this.y * sin);
    this.originY = y - (this.x * sin + this.y * cos);
    this.x = x;
    this.y = y;
    this.vx = vx;
    this.vy = vy;
  }

  /**
   * The spin at the latest `seek`. Its damping is a share of the speed's damping, so it falls as the speed
   * raised to that share.
   */
  get spinLeft(): number {
    if (this.hand === 0) return 0;
    const speed = Math.sqrt(this.vx * this.vx + this.vy * this.vy);
    return this.spin * (speed / this.launchSpeed) ** SPIN_DAMPING_SHARE;
  }

  seek(time: number): void {
    if (this.stopsAt === 0) return;
    const { rows, restRow } = this.curve;
    const row = Math.min(this.firstRow + time * STEPS_PER_SECOND, restRow);
    const whole = Math.floor(row);
    const share = row - whole;
    const at = whole * WIDTH;
    const { cos, sin, hand } = this;
    const speed = mix(rows, at + COLUMN.speed, share);

    const along = mix(rows, at + (hand === 0 ? COLUMN.run : COLUMN.x), share);
    const across = hand === 0 ? 0 : hand * mix(rows, at + COLUMN.y, share);
    const forward = hand === 0 ? speed : speed * mix(rows, at + COLUMN.cos, share);
    const sideways = hand === 0 ? 0 : hand * speed * mix(rows, at + COLUMN.sin, share);
    this.x = this.originX + along * cos - across * sin;
    this.y = this.originY + along * sin + across * cos;
    this.vx = forward * cos - sideways * sin;
    this.vy = forward * sin + sideways * cos;
  }
}

function mix(rows: Float64Array, index: number, share: number): number {
  const value = rows[index]!;
  return value + (rows[index + WIDTH]! - value) * share;
}
