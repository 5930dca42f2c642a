/** How often moving stones are sent. Sending is the costliest part of a throw after the physics. */

/** In ms. A gap ends with the next tick, so these give about 24 and 11 frames a second. */
const GAP = { dense: 38, sparse: 86 } as const;
/** The gap widens by this much for each ms of the throw, while the stone picks up speed. */
const WIDENING = 0.06;

/**
 * The time between frames, `clock` ms after release. Left alone, a stone runs so smoothly that straight
 * lines between few frames will do, given one more at each contact and each change of who is sweeping.
 */
export const frameGap = (clock: number): number =>
  Math.min(GAP.dense + WIDENING * clock, GAP.sparse);
