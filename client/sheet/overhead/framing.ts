/** Where the camera should stand. Lengths are metres on the sheet, or CSS pixels on screen. */
import {
  BACK_LINE_Y,
  BOARDS_Y,
  distanceToTee,
  FAR_HACK_Y,
  HACK,
  HALF_WIDTH,
  HOG_Y,
  type Point,
  RINGS,
  STONE_RADIUS,
} from "../../../shared/curling/sheet.ts";
import { lerp, smooth } from "../../../shared/math.ts";
import { around, overlap, type Rect } from "../scene/rects.ts";

/** How far the view can be panned. */
export const SHEET_ENDS = {
  far: BOARDS_Y + 0.5,
  near: HACK.y - (BOARDS_Y + 0.5 - FAR_HACK_Y),
} as const;

export interface Framing {
  /** The y at the top of the view. */
  readonly top: number;
  /** Pixels per metre. */
  readonly scale: number;
}

/** What the view has to take in. */
export interface Scope {
  /** The y that the view reaches down to, if that is short of the house. */
  readonly reach: number;
  /** The stones that must not be hidden by anything that lies over the ice. */
  readonly stones: readonly Point[];
}

const HOUSE_ALONE: Scope = { reach: 0, stones: [] };

const BACK_OF_HOUSE: Point = { x: 0, y: RINGS.twelve - STONE_RADIUS };
const MARGIN = { side: 0.05, back: 0.42, front: 0.36 } as const;
/**
 * Behind a followed stone is a share of the view (`depth`), and near the house a length. `soft` is
 * the run over which the camera slows.
 */
const FOLLOW = { depth: 0.3, behind: 0.8, soft: 1.4 } as const;
/** The closest zoom, as a multiple of the usual scale. Any closer, and the stones would blur. */
const CLOSEST = 1.45;
/** The room kept clear around a stone, in pixels. */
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

/** The lesser of two values, but with a bend `soft` wide in place of the corner. */
function easedMin(a: number, b: number, soft: number): number {
  const near = Math.max(0, soft - Math.abs(a - b));
  return Math.min(a, b) - (near * near) / (4 * soft);
}

/**
 * Leaves the hack with a stone that has come as far as `y`, and draws back as it gathers speed. The
 * top of the view gets home before the stone reaches anything, and the foot then closes in behind it.
 */
export function followFraming(rect: Rect, home: Framing, y: number): Framing {
  const length = rect.height / home.scale;
  const whole = lerp(length, length + FOLLOW.soft + FOLLOW.behind, smooth(HACK.y, HACK.y + 6, y));
  const riding = lerp(FOLLOW.depth * whole, FOLLOW.behind, smooth(-19, HOG_Y - 2, y));
  const behind = easedMin(riding, y - SHEET_ENDS.near, FOLLOW.behind);
  const top = easedMin(y - behind + whole, home.top, FOLLOW.soft);
  const bottom = easedMin(y - behind, home.top - length, FOLLOW.soft);
  return { top, scale: rect.height / (top - bottom) };
}

/**
 * The framing that the arena hands over to: the house stays in view, and the foot closes in behind the
 * stone.
 */
export function arrivalFraming(rect: Rect, home: Framing, y: number): Framing {
  const bottom = easedMin(y - FOLLOW.behind, home.top - rect.height / home.scale, FOLLOW.soft);
  return { top: home.top, scale: rect.height / (home.top - bottom) };
}

/** Closer in, on the stones that are being measured. */
export function measureFraming(rect: Rect, home: Framing, stones: readonly Point[]): Framing {
  const reach = Math.max(...stones.map(distanceToTee)) + 3 * STONE_RADIUS;
  const fit = Math.min(rect.width, rect.height) / (2 * reach);
  const scale = Math.min(fit, CLOSEST * homeFraming(rect).scale);
  return scale > home.scale ? { top: rect.height / 2 / scale, scale } : home;
}
