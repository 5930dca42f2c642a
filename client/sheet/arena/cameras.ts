/** Where the camera stands. Each place follows from the stone and the box alone, so it is the same for everyone. */
import { HACK, HOG_Y, type Point, RINGS } from "../../../shared/curling/sheet.ts";
import { smooth } from "../../../shared/math.ts";
import { LANE_ON_ICE } from "../controls/lane.ts";
import type { Rect } from "../scene/rects.ts";
import { type Aspect, blend, Lens, STRAIGHT_DOWN } from "./lens.ts";

/** How the overhead view has the ice at this moment. */
export interface FromAbove {
  readonly rect: Rect;
  readonly scale: number;
  toScreen(point: Point): Point;
}

/** The stone's y as the camera begins to rise, and once it is overhead. No stone in play can be reached sooner. */
export const RISE = { from: HOG_Y - 5.6, to: HOG_Y - 0.5 } as const;
/** The stone's y as the camera sets off from the hack, and once it has settled behind the stone. */
const SETTING_OFF = { from: HACK.y + 5.6, to: HACK.y + 13 } as const;
/** In metres. A curler in the hack is to the left of the stone, so the camera stands to its right. */
const OVER_THE_SHOULDER = 0.32;
const OVERHEAD_HEIGHT = 13;

interface Composition {
  /** The metres that must fit across the box and up it, at the target. */
  readonly wide: number;
  readonly high: number;
  /** Down the box, as shares of its height. */
  readonly target: number;
  readonly horizon: number;
  readonly distance: number;
}

const SHOTS = {
  hack: { wide: 2.3, high: 3.1, target: LANE_ON_ICE.start, horizon: 0.18, distance: 4.9 },
  follow: { wide: 2.9, high: 3.5, target: 0.8, horizon: 0.2, distance: 8 },
  nearing: { wide: 3.1, high: 3.8, target: 0.82, horizon: 0.08, distance: 9 },
  arrival: { wide: 3.4, high: 4, target: 0.92, horizon: 0.24, distance: 8 },
  house: { wide: 4.4, high: 4.4, target: 0.72, horizon: -0.12, distance: 11 },
  postcard: { wide: 4.25, high: 4, target: 0.93, horizon: -0.42, distance: 9 },
  people: { wide: 3.7, high: 3.7, target: 0.84, horizon: 0.36, distance: 8 },
} as const satisfies Record<string, Composition>;

export function shotOf(name: keyof typeof SHOTS, box: Rect, target: Point): Aspect {
  const { wide, high, distance, horizon, target: down } = SHOTS[name];
  const scale = Math.min(box.width / wide, box.height / high);
  return {
    target,
    at: { x: box.x + box.width / 2, y: box.y + down * box.height },
    scale,
    distance,
    pitch: Math.atan(((down - horizon) * box.height) / (scale * distance)),
  };
}

/** The stone starts in the middle of the box, where a thumb finds it. */
export function atTheHack(box: Rect): Aspect {
  const aspect = shotOf("hack", box, { x: OVER_THE_SHOULDER, y: HACK.y });
  return { ...aspect, at: { ...aspect.at, x: aspect.at.x + OVER_THE_SHOULDER * aspect.scale } };
}

export const overhead = (above: FromAbove, target: Point): Aspect => ({
  target,
  at: above.toScreen(target),
  scale: above.scale,
  distance: OVERHEAD_HEIGHT,
  pitch: STRAIGHT_DOWN,
});

/** From 0 while the camera is behind the stone, to 1 once it is overhead. */
export const risen = ({ y }: Point): number => smooth(RISE.from, RISE.to, y);

/** The greater of two values, with a bend `soft` wide in place of the corner. */
export function easedMax(a: number, b: number, soft: number): number {
  const near = Math.max(0, soft - Math.abs(a - b));
  return Math.max(a, b) + (near * near) / (4 * soft);
}

export function following(stone: Point, box: Rect, above: FromAbove): Aspect {
  const away = smooth(SETTING_OFF.from, SETTING_OFF.to, stone.y);
  // The camera waits while the stone leaves the hack, and then makes up the ground.
  const behind = (SETTING_OFF.from - HACK.y + 1) * (1 - away);
  const target = { x: stone.x, y: easedMax(HACK.y, stone.y - behind, 1) };
  const riding = blend(
    shotOf("follow", box, target),
    shotOf("nearing", box, target),
    smooth(SETTING_OFF.to, RISE.from, stone.y),
  );
  const low = blend(atTheHack(box), riding, away);
  const up = risen(stone);
  const rising = blend(
    { ...low, target: { x: low.target.x, y: target.y } },
    overhead(above, stone),
    up,
  );
  if (up === 0 || up === 1) return rising;
  // The camera draws back just enough to keep the house in the picture.
  const back = new Lens(rising).see(0, RINGS.twelve).y;
  return {
    ...rising,
    scale: rising.scale * Math.min(1, (rising.at.y - box.y) / (rising.at.y - back)),
  };
}
