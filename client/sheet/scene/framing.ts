/** Where the camera should stand. Lengths are metres on the sheet, or CSS pixels on screen. */
import {
  BACK_LINE_Y,
  HALF_WIDTH,
  HOG_Y,
  RINGS,
  STONE_RADIUS,
  type Point,
} from "../../../shared/curling/sheet.ts";
import { around, overlap, type Rect } from "./rects.ts";

export interface Framing {
  /** The y at the top of the view. */
  readonly top: number;
  /** Pixels per metre. */
  readonly scale: number;
}

/** What the view has to take in. */
export interface Scope {
  /** The y that it reaches down to, if that is short of the house. */
  readonly reach: number;
  /** These are kept from under whatever lies over the ice. */
  readonly stones: readonly Point[];
}

const HOUSE_ALONE: Scope = { reach: 0, stones: [] };

const BACK_OF_HOUSE: Point = { x: 0, y: RINGS.twelve - STONE_RADIUS };
const MARGIN = { side: 0.05, back: 0.42, front: 0.36 } as const;
/** How far down the view a followed stone rides, so that what lies ahead of it is seen. */
const FOLLOW_DEPTH = 0.68;
/** Around a stone, in pixels. */
const CLEARANCE = 3;
/** The steps by which the sheet gives way: down in pixels, and smaller as a share, to a least. */
const GIVE = { drop: 4, shrink: 0.98, least: 0.4 } as const;

/** The place that a stone takes on the screen, with a little room around it. */
export function stoneBox(rect: Rect, { top, scale }: Framing, { x, y }: Point): Rect {
  const side = 2 * (STONE_RADIUS * scale + CLEARANCE);
  const middle = { x: rect.x + rect.width / 2 + x * scale, y: rect.y + (top - y) * scale };
  return around(middle, { width: side, height: side });
}

/**
 * The house with its lines and all of the `scope`, as large as they fit. If that would put a stone
 * under one of the `covers`, the sheet moves down or shrinks by as little as frees it.
 */
export function homeFraming(
  rect: Rect,
  { reach, stones }: Scope = HOUSE_ALONE,
  covers: readonly Rect[] = [],
): Framing {
  const top = BACK_LINE_Y + MARGIN.back;
  const length = top - Math.min(reach, -RINGS.twelve) + MARGIN.front;
  const largest = Math.min(rect.width / (2 * (HALF_WIDTH + MARGIN.side)), rect.height / length);
  // A hint takes only the rim of a house in close-up, but much of one that is seen with its guards.
  const kept = reach < -RINGS.twelve ? [...stones, BACK_OF_HOUSE] : stones;
  const hides = (framing: Framing): boolean =>
    kept.some((stone) => covers.some((cover) => overlap(cover, stoneBox(rect, framing, stone))));

  for (let scale = largest; scale > largest * GIVE.least; scale *= GIVE.shrink) {
    const spare = Math.max(0, rect.height - length * scale);
    for (let drop = 0; drop <= spare; drop += GIVE.drop) {
      const framing = { top: top + drop / scale, scale };
      if (!hides(framing)) return framing;
    }
  }
  return { top, scale: largest };
}

/** Waits at the hog line for a stone at `y`, and goes with it as far as the house. */
export function followFraming(rect: Rect, home: Framing, y: number): Framing {
  const lead = (FOLLOW_DEPTH * rect.height) / home.scale;
  return { ...home, top: Math.min(home.top, Math.max(y, HOG_Y) + lead) };
}
