import { STEP } from "../../shared/curling/step.ts";
import {
  between,
  sameStone,
  type Path,
  type PathPoint,
  type Stone,
  type StoneId,
} from "../../shared/curling/stones.ts";
import { paceAt } from "../../shared/match/pace.ts";
import { progress } from "../../shared/math.ts";

/** Two minutes. No real throw is longer, whatever a file may claim. */
const MAX_STEPS = 14_400;

/** Where the stone on a path is at a step. Before and after the path it stands still. */
function along({ team, n, points }: Path, step: number): Stone {
  const next = points.findIndex(([due]) => due > step);
  const [from, to] =
    next < 0 ? [points.at(-1)!, points.at(-1)!] : [points[Math.max(0, next - 1)]!, points[next]!];
  const share = from === to ? 0 : progress(from[0], to[0], step);
  const at = ([, x, y, angle]: PathPoint): Stone => ({ team, n, x, y, angle });
  return between(at(from), at(to), share);
}

/** Plays a throw again from its stored paths, at the brisk pace of a room. Times are in ms. */
export class PathPlayer {
  readonly duration: number;
  /** When each step is due. */
  private readonly times = [0];
  private run = { since: 0, speed: 0 };
  private timer: ReturnType<typeof setTimeout> | undefined;

  constructor(
    private readonly before: readonly Stone[],
    private readonly outcome: { readonly paths: readonly Path[]; readonly out: readonly StoneId[] },
  ) {
    const [thrown] = outcome.paths;
    const last = Math.max(0, ...outcome.paths.map(({ points }) => points.at(-1)![0]));
    for (let step = 0; step < Math.min(last, MAX_STEPS); step++) {
      this.times.push(this.times[step]! + (1000 * STEP) / paceAt("brisk", along(thrown!, step).y));
    }
    this.duration = this.times.at(-1)!;
  }

  /** Starts it, or goes on at another `speed` from where it has come. */
  play(onRest: () => void, speed = 1): this {
    const { time } = this;
    this.stop();
    this.run = { speed, since: performance.now() - time / speed };
    this.timer = setTimeout(onRest, (this.duration - time) / speed);
    return this;
  }

  stop(): void {
    clearTimeout(this.timer);
  }

  private get time(): number {
    return (performance.now() - this.run.since) * this.run.speed;
  }

  stonesAt(time = this.time): Stone[] {
    const { times, before, outcome } = this;
    const next = times.findIndex((due) => due > time);
    const step =
      next < 0 ? Infinity : next - 1 + progress(times[next - 1] ?? -1, times[next]!, time);
    const gone = (path: Path): boolean =>
      step > path.points.at(-1)![0] && outcome.out.some((stone) => sameStone(stone, path));
    return [
      ...before.filter((stone) => !outcome.paths.some((path) => sameStone(path, stone))),
      ...outcome.paths.filter((path) => !gone(path)).map((path) => along(path, step)),
    ];
  }
}
