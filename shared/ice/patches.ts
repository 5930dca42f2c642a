/**
 * What makes unknown ice differ from place to place: one run or fall, and wear where stones have been.
 * Both lie between the hog lines, where no stone rests, so they act on the thrown stone alone.
 */
import type { conditions, Data } from "../curling/schemas.ts";
import { type Point, WORN_LANES } from "../curling/sheet.ts";
import type { Path } from "../curling/stones.ts";
import { lerp, progress } from "../math.ts";
import type { Patches } from "./motion.ts";

export type Flaw = NonNullable<Data<typeof conditions>["flaw"]>;
/** How many stones have come down each lane, from the left. */
export type Wear = readonly number[];

/** The range of y in which the patches lie. They fade in and out along it. */
export const PATCHY = { from: -26, to: -8 } as const;
/** In metres: from the middle of a flaw to its edge, and across a lane. */
const WIDTH = { flaw: 0.7, lane: 0.3 } as const;
/** A lane loses up to the share `most` of its friction, and 63% of that loss comes within `stones` stones. */
const POLISH = { most: 0.015, stones: 12 } as const;

/** 1 at 0, and 0 from ±1 on. */
const hump = (at: number): number => (Math.abs(at) < 1 ? (1 - at * at) ** 2 : 0);
const along = (y: number): number => hump(2 * progress(PATCHY.from, PATCHY.to, y) - 1);
const laneAt = (x: number): number => x / WIDTH.lane + (WORN_LANES - 1) / 2;

export function patchesOf(flaw: Flaw, wear: Wear = []): Patches {
  const polished = wear.map((stones) => POLISH.most * (1 - Math.exp(-stones / POLISH.stones)));
  return {
    pull({ x, y }: Point) {
      const off = (x - flaw.x) / WIDTH.flaw;
      // A run is a trough, which draws stones in from both sides. Its steepest slope is `pull`.
      const slope = flaw.kind === "fall" ? hump(off) : -3.5 * off * hump(off);
      return flaw.pull * slope * along(y);
    },
    polish({ x, y }: Point) {
      const lane = laneAt(x);
      const left = Math.floor(lane);
      return lerp(polished[left] ?? 0, polished[left + 1] ?? 0, lane - left) * along(y);
    },
  };
}

/** The wear once a stone has come down `path`. */
export function wornBy(wear: Wear | undefined, path: Path | undefined): Wear {
  const middle = (PATCHY.from + PATCHY.to) / 2;
  const points = path?.points ?? [];
  const next = points.findIndex(([, , y]) => y >= middle);
  const [from, to] = [points[next - 1], points[next]];
  const lane = from && Math.round(laneAt(lerp(from[1], to![1], progress(from[2], to![2], middle))));
  return Array.from({ length: WORN_LANES }, (_, at) => (wear?.[at] ?? 0) + Number(at === lane));
}
