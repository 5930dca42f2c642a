import type { OutStone, Stone, StoneId } from "./stones.ts";

/** `step` counts steps of 1/120 s from release. At a contact it has a fraction. */
export type PathPoint = readonly [step: number, x: number, y: number, angle: number];

/** Moving evenly from point to point keeps within 5 mm of where the stone was at that time. */
export interface Path extends StoneId {
  readonly points: readonly PathPoint[];
}

export interface Contact {
  readonly step: number;
  readonly stones: readonly [StoneId, StoneId];
  /** At which they closed, along the line of centres, in m/s. */
  readonly speed: number;
}

/** What a throw did on the ice, before any rule is applied to the stones at rest. */
export interface Outcome {
  /** Every stone that came to rest on the sheet, or never moved. */
  readonly stones: readonly Stone[];
  /** The stones that left by a side line or the back line. */
  readonly out: readonly OutStone[];
  /** The first contact of each pair that touched. */
  readonly contacts: readonly Contact[];
  /** One for each stone that moved, the thrown stone first. */
  readonly paths: readonly Path[];
  /** In seconds, or 0 if the thrown stone never reached the far hog line. */
  readonly hogToHog: number;
}
