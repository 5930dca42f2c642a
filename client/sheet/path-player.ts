import { MAX_STEPS, STEP } from "../../shared/curling/step.ts";
import {
  between,
  type Path,
  type PathPoint,
  sameStone,
  type Stone,
  type StoneId,
} from "../../shared/curling/stones.ts";
import { Brushes, type Sweep } from "../../shared/ice/sweeping.ts";
import type { Match, Shot } from "../../shared/match/match.ts";
import { paceAt } from "../../shared/match/pace.ts";
import { progress } from "../../shared/math.ts";
import type { Swept } from "./input.ts";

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
  private brushes: Brushes | undefined;
  /** The steps that the brushes have been through. */
  private swept = 0;
  private timer: ReturnType<typeof setTimeout> | undefined;

  constructor(
    private readonly before: readonly Stone[],
    private readonly outcome: { readonly paths: readonly Path[]; readonly out: readonly StoneId[] },
    /** The throw's sweeps. They are given whenever the match has sweeping, even if nobody swept. */
    private readonly sweeps?: readonly Sweep[],
  ) {
    const [thrown] = outcome.paths;
    const last = Math.max(0, ...outcome.paths.map(({ points }) => points.at(-1)![0]));
    for (let step = 0; step < Math.min(last, MAX_STEPS); step++) {
      this.times.push(
        this.times[step]! +
          (1000 * STEP) /
            paceAt({ pace: "brisk", sweeping: sweeps !== undefined }, along(thrown!, step).y),
      );
    }
    this.duration = this.times.at(-1)!;
  }

  /** Starts the throw, or continues it from where it is at another `speed`. */
  play(onRest: () => void, speed = 1): this {
    const { time } = this;
    this.stop();
    this.run = { speed, since: performance.now() - time / speed };
    this.timer = setTimeout(onRest, (this.duration - time) / speed);
    return this;
  }

  sweptNow(): Swept | undefined {
    const { paths } = this.outcome;
    const [thrown] = paths;
    if (!this.sweeps || !thrown) return undefined;
    this.brushes ??= new Brushes(thrown, this.sweeps);
    const due = Math.min(this.stepAt(this.time), this.times.length);
    for (; this.swept < due; this.swept++) {
      const step = this.swept;
      const moving = paths.filter(
        ({ points }) => points[0]![0] <= step && step < points.at(-1)![0],
      );
      this.brushes.advance(
        step,
        moving.map((path) => along(path, step)),
      );
    }
    return { brushes: this.brushes.all };
  }

  stop(): void {
    clearTimeout(this.timer);
  }

  private get time(): number {
    return (performance.now() - this.run.since) * this.run.speed;
  }

  private stepAt(time: number): number {
    const { times } = this;
    const next = times.findIndex((due) => due > time);
    return next < 0 ? Infinity : next - 1 + progress(times[next - 1] ?? -1, times[next]!, time);
  }

  stonesAt(time = this.time): Stone[] {
    const { before, outcome } = this;
    const step = this.stepAt(time);
    const gone = (path: Path): boolean =>
      step > path.points.at(-1)![0] && outcome.out.some((stone) => sameStone(stone, path));
    return [
      ...before.filter((stone) => !outcome.paths.some((path) => sameStone(path, stone))),
      ...outcome.paths.filter((path) => !gone(path)).map((path) => along(path, step)),
    ];
  }
}

/** What a `PathPlayer` needs to know of a shot's sweeping. */
export const sweepsOf = (
  { settings }: Pick<Match, "settings">,
  shot: Shot,
): readonly Sweep[] | undefined => (settings.sweeping ? (shot.sweeps ?? []) : undefined);
