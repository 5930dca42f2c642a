import { idOf, type Path, type PathPoint, type Stone } from "../curling/stones.ts";
import { lerp, round } from "../math.ts";

/** In metres. With rounding to 1 mm, a path stays within 5 mm of every sample. */
const TOLERANCE = 0.004;

/** Step, x, y and angle in one flat list. An array for each sample would keep the garbage collector busy. */
type Samples = number[];
const WIDTH = 4;

/** Collects the paths of one throw. */
export class PathRecorder {
  private readonly samples = new Map<Stone, Samples>();

  /** Notes where `stone` is now. The same object must stand for a stone throughout. */
  sample(stone: Stone, step: number): void {
    if (!this.samples.has(stone)) this.samples.set(stone, []);
    const samples = this.samples.get(stone)!;
    if (samples.at(-WIDTH) === step) samples.length -= WIDTH;
    samples.push(step, stone.x, stone.y, stone.angle);
  }

  paths(): Path[] {
    return Array.from(this.samples, ([stone, samples]) => ({
      ...idOf(stone),
      points: thin(samples).map((at): PathPoint => [
        samples[at]!,
        round(samples[at + 1]!, 3),
        round(samples[at + 2]!, 3),
        round(samples[at + 3]!, 2),
      ]),
    }));
  }
}

/**
 * The index at which each kept sample starts. This is Douglas–Peucker, but each point is measured against
 * where the shortcut would be at the same step. That keeps a path's timing as well as its shape.
 */
function thin(samples: Samples, from = 0, to = samples.length - WIDTH): number[] {
  let worstAt = 0;
  let worst = TOLERANCE;
  for (let at = from + WIDTH; at < to; at += WIDTH) {
    const share = (samples[at]! - samples[from]!) / (samples[to]! - samples[from]!);
    const dx = samples[at + 1]! - lerp(samples[from + 1]!, samples[to + 1]!, share);
    const dy = samples[at + 2]! - lerp(samples[from + 2]!, samples[to + 2]!, share);
    const error = Math.sqrt(dx * dx + dy * dy);
    if (error <= worst) continue;
    worstAt = at;
    worst = error;
  }
  if (worstAt === 0) return from === to ? [from] : [from, to];
  return [...thin(samples, from, worstAt), ...thin(samples, worstAt, to).slice(1)];
}
