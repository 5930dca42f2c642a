/** A full turn, in radians. */
export const TURN = 2 * Math.PI;
/** Steps of this size, taken round and round from 0 to 1, spread out evenly. */
export const GOLDEN = (Math.sqrt(5) - 1) / 2;

export const clamp = (value: number, low: number, high: number): number =>
  Math.min(high, Math.max(low, value));

export const lerp = (from: number, to: number, share: number): number => from + (to - from) * share;

/** How far `value` has come on the way `from` → `to`, held to 0…1. */
export const progress = (from: number, to: number, value: number): number =>
  clamp((value - from) / (to - from), 0, 1);

/** Like `progress`, but setting off and arriving gently. */
export function smooth(from: number, to: number, value: number): number {
  const share = progress(from, to, value);
  return share * share * (3 - 2 * share);
}

/** Adding zero turns −0 into 0, so that a value is the same after a trip through JSON. */
export const round = (value: number, digits: number): number =>
  Math.round(value * 10 ** digits) / 10 ** digits + 0;

export const sum = (values: readonly number[]): number => values.reduce((a, b) => a + b, 0);
export const mean = (values: readonly number[]): number => sum(values) / values.length;
