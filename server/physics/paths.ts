import { idOf, type Path, type PathPoint, type Stone } from "../../shared/curling/stones.ts";
import { lerp, round } from "../../shared/math.ts";

/** In metres. With rounding to 1 mm, a path stays within 5 mm of every sample. */
const TOLERANCE = 0.004;

/** Collects the paths of one throw. */
export class PathRecorder {
  private readonly samples = new Map<Stone, PathPoint[]>();

  /** Notes where `stone` is now. The same object must stand for a stone throughout. */
  sample(stone: Stone, step: number): void {
    const points = this.samples.get(stone) ?? [];
    this.samples.set(stone, points);
    if (points.at(-1)?.[0] === step) points.pop();
    points.push([step, stone.x, stone.y, stone.angle]);
  }

  paths(): Path[] {
    return Array.from(this.samples, ([stone, points]) => ({
      ...idOf(stone),
      points: thin(points).map(([step, x, y, angle]): PathPoint => [
        step,
        round(x, 3),
        round(y, 3),
        round(angle, 2),
      ]),
    }));
  }
}

/**
 * Douglas–Peucker, but measuring each point against where the shortcut would be at that same
 * step. That keeps a path's timing as well as its shape, so it can be played back.
 */
function thin(points: readonly PathPoint[], from = 0, to = points.length - 1): PathPoint[] {
  const first = points[from]!;
  const last = points[to]!;
  let worst = { index: 0, error: TOLERANCE };
  for (let index = from + 1; index < to; index++) {
    const [step, x, y] = points[index]!;
    const share = (step - first[0]) / (last[0] - first[0]);
    const dx = x - lerp(first[1], last[1], share);
    const dy = y - lerp(first[2], last[2], share);
    const error = Math.sqrt(dx * dx + dy * dy);
    if (error > worst.error) worst = { index, error };
  }
  if (worst.index === 0) return from === to ? [first] : [first, last];
  return [...thin(points, from, worst.index), ...thin(points, worst.index, to).slice(1)];
}
