import { sameStone, stoneAmong, type Stone } from "../../../shared/curling/stones.ts";
import { lerp, smooth } from "../../../shared/math.ts";
import type { Picture } from "../input.ts";

/** In ms: the stones lie where they stopped for a moment, and then slide home. */
const TIMING = { hold: 700, slide: 1100 } as const;

/** Shows stones going back after a violation, on a device that saw them stop. */
export class GoingBack {
  private seenAway = false;
  private since = -Infinity;

  /** The stones on their way back, or nothing if none are. */
  stonesAt({ violation, stones, sliding }: Picture, now: number): readonly Stone[] | undefined {
    if (violation?.restored && this.seenAway) this.since = now;
    this.seenAway = sliding !== undefined || violation?.restored === false;

    const share = smooth(TIMING.hold, TIMING.hold + TIMING.slide, now - this.since);
    if (!violation?.restored || share === 1) return undefined;
    const thrown = violation.after.filter(
      (stone) => !stones.some((each) => sameStone(each, stone)),
    );
    const returning = stones.map((stone) => {
      const from = stoneAmong(violation.after, stone) ?? stone;
      return { ...stone, x: lerp(from.x, stone.x, share), y: lerp(from.y, stone.y, share) };
    });
    return share === 0 ? [...returning, ...thrown] : returning;
  }
}
