import { distance, HOG_Y, type Point, STONE_RADIUS } from "../../../shared/curling/sheet.ts";
import { type Path, type Stone, stoneAmong, type StoneId } from "../../../shared/curling/stones.ts";
import { clamp } from "../../../shared/math.ts";
import type { EndShot } from "../../../shared/record/timeline.ts";
import type { Picture } from "../input.ts";
import type { Graphics, Layers } from "../scene/layers.ts";
import { COLOUR, TEAM_COLOUR } from "../scene/theme.ts";
import type { Camera } from "./camera.ts";

interface Trail extends StoneId {
  readonly points: Point[];
}

/** Widths are in pixels. */
const STYLE = {
  old: { width: 1.4, alpha: 0.5 },
  latest: { width: 2, alpha: 0.85 },
  preview: { width: 5, alpha: 0.4 },
  inspected: { width: 3, alpha: 1 },
} as const;

/**
 * The share of a trail's opacity left after each further throw, and its floor, so that it can still be
 * tapped.
 */
const FADE = { each: 0.66, least: 0.12 } as const;

/** The spacing of points in a trail being laid, in metres. It is wider on the approach, which hardly bends. */
const spacingAt = ({ y }: Point): number => (y < HOG_Y ? 0.5 : 0.07);

const known = new WeakMap<Path, Trail>();

function trailOf(path: Path): Trail {
  const { team, n, points } = path;
  if (!known.has(path)) known.set(path, { team, n, points: points.map(([, x, y]) => ({ x, y })) });
  return known.get(path)!;
}

/** The paths of this end's shots. */
export class Trails {
  private readonly graphics: Graphics;
  /** What this device has seen of the latest throw. It stands in until the record arrives. */
  private seen = { end: 0, shot: -1, sliding: false, trails: [] as Trail[] };

  constructor(layers: Layers) {
    this.graphics = layers.sheetGraphics("trails");
  }

  draw(picture: Picture, stones: readonly Stone[], camera: Camera): void {
    if (picture.sliding) this.watch(picture, stones);
    else this.seen.sliding = false;

    this.graphics.clear();
    const latest = picture.shot - (picture.sliding ? 0 : 1);
    for (const shot of picture.shots) {
      const stress = picture.inspected
        ? shot === picture.inspected && "inspected"
        : shot.shot === latest && "latest";
      // Of older shots only the thrown stone's path is drawn, or the house would be a tangle.
      const paths = stress ? shot.paths : shot.paths.slice(0, 1);
      const left = Math.max(FADE.least, FADE.each ** Math.max(0, latest - shot.shot - 1));
      const style = stress ? STYLE[stress] : { ...STYLE.old, alpha: STYLE.old.alpha * left };
      for (const path of paths) this.stroke(trailOf(path), style, camera);
    }

    if (picture.preview)
      this.drawPreview(picture.preview, camera, picture.inspected && COLOUR.guardZone);

    const { end, shot, trails } = this.seen;
    const recorded = picture.shots.some((each) => each.shot === shot && !each.moving);
    if (recorded) this.seen.trails = [];
    if (recorded || picture.inspected || shot !== latest || end !== picture.end) return;
    for (const trail of trails) {
      const head = picture.sliding && stoneAmong(stones, trail);
      this.stroke(
        head ? { ...trail, points: [...trail.points, head] } : trail,
        STYLE.latest,
        camera,
      );
    }
  }

  /** Each path, with a ring where its stone would stop. Beside a real shot it has an `ink` of its own. */
  private drawPreview(
    { paths, stones }: NonNullable<Picture["preview"]>,
    camera: Camera,
    ink?: number,
  ): void {
    for (const path of paths) {
      this.stroke(trailOf(path), STYLE.preview, camera, ink);
      const stop = stoneAmong(stones, path);
      if (!stop) continue;
      const colour = ink ?? TEAM_COLOUR[path.team].trail;
      this.graphics.fillStyle(colour, 0.25).fillCircle(stop.x, stop.y, STONE_RADIUS);
      this.graphics.lineStyle(2 / camera.scale, colour).strokeCircle(stop.x, stop.y, STONE_RADIUS);
    }
  }

  private watch({ end, shot }: Picture, stones: readonly Stone[]): void {
    if (this.seen.shot !== shot || !this.seen.sliding)
      this.seen = { end, shot, sliding: true, trails: [] };
    for (const stone of stones) {
      const points = stoneAmong(this.seen.trails, stone)?.points;
      if (!points) this.seen.trails.push({ team: stone.team, n: stone.n, points: [stone] });
      else if (distance(points.at(-1)!, stone) > spacingAt(stone)) points.push(stone);
    }
  }

  private stroke(
    { team, points }: Trail,
    { width, alpha }: { width: number; alpha: number },
    camera: Camera,
    ink?: number,
  ): void {
    const { top, bottom } = camera;
    const inView = points.filter(({ y }, index) => {
      const before = points[index - 1]?.y ?? y;
      const after = points[index + 1]?.y ?? y;
      return Math.max(before, y, after) >= bottom && Math.min(before, y, after) <= top;
    });
    if (inView.length < 2) return;
    this.graphics.lineStyle(width / camera.scale, ink ?? TEAM_COLOUR[team].trail, alpha);
    this.graphics.strokePoints(inView);
  }
}

/** The shot whose trail passes nearest to a tap, if any is within `reach` metres. */
export function shotAt(shots: readonly EndShot[], tap: Point, reach: number): EndShot | undefined {
  let best: { shot?: EndShot; gap: number } = { gap: reach };
  for (const shot of shots) {
    const points = shot.paths[0] ? trailOf(shot.paths[0]).points : [];
    for (let index = 1; index < points.length; index++) {
      const gap = distanceToSegment(tap, points[index - 1]!, points[index]!);
      if (gap <= best.gap) best = { shot, gap };
    }
  }
  return best.shot;
}

function distanceToSegment(point: Point, a: Point, b: Point): number {
  const dx = b.x - a.x;
  const dy = b.y - a.y;
  const along = ((point.x - a.x) * dx + (point.y - a.y) * dy) / (dx * dx + dy * dy || 1);
  const share = clamp(along, 0, 1);
  return distance(point, { x: a.x + share * dx, y: a.y + share * dy });
}
