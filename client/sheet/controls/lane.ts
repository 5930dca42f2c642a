/** What the lane and the arena have to agree on, when the stroke is made on the ice itself. */
import { signal } from "@preact/signals";

/**
 * As shares of the arena's height: from its top down to the stone, and from there up to the mark. On a
 * phone that is about as far as in the lane under the ice, so a thumb's wobble costs the same.
 */
export const LANE_ON_ICE = { start: 0.8, toMark: 0.31 } as const;

/** Times are by `performance.now()`. With no `since`, the stone waits in the hack. */
export interface Push {
  readonly since?: number;
  readonly letGo?: number;
}

/** The stroke in the lane on the ice, for as long as that lane is open. */
export const push = signal<Push | undefined>(undefined);
