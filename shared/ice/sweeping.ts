/** What brushes do to moving stones, and how those who hold them tire. */
import type { Data, sweep } from "../curling/schemas.ts";
import { lineCrossed, type Point } from "../curling/sheet.ts";
import { STEP } from "../curling/step.ts";
import { sameStone, stoneAmong, type StoneId, type Team } from "../curling/stones.ts";
import { clamp } from "../math.ts";
import type { Ice } from "./conditions.ts";
import { type Moving, speedOf, stopAhead } from "./lone-stone.ts";
import { type Brushing, UNSWEPT } from "./motion.ts";

export type Sweep = Data<typeof sweep>;
export type Sweeper = Sweep["sweepers"][number];

/** One side of the pad holds a stone straight, and the other adds to its curl. Both carry it. */
export const SIDES = ["straight", "curl"] as const;
export type Side = (typeof SIDES)[number];

/** Anyone can keep this up for ever, so two together never fall short of full effort. */
const TIRELESS = 0.5;
/** In seconds of play: for someone flat out to lose all but 1/e of their breath, and to get all of it back. */
const BREATH = { spent: 21, regained: 9 } as const;

/** A sweeper at one step. `effort` is what they manage, and `breath` runs from 1 down to 0. */
export interface Brush extends Sweeper {
  readonly name: string;
  readonly breath: number;
}

/** Each step of a stone looks at all who have been on it. Two are enough for all that sweeping can do. */
export const MOST_ON_STONE = { sweepers: 12, sweeps: 300 } as const;

export const crewOf = (sweeps: readonly Sweep[]): Set<number> =>
  new Set(sweeps.flatMap(({ sweepers }) => sweepers.map(({ id }) => id)));

/** It is the same set if the sweep brings nobody new. */
export function crewWith(
  crew: ReadonlySet<number> = new Set(),
  { sweepers }: Sweep,
): ReadonlySet<number> {
  const newcomers = sweepers.filter(({ id }) => !crew.has(id));
  return newcomers.length === 0 ? crew : new Set([...crew, ...newcomers.map(({ id }) => id)]);
}

/** Whether `next` is in order after the `earlier` sweeps, whose sweepers are `crew`, and there is room for it. */
export const mayFollow = (
  earlier: readonly Sweep[],
  crew: ReadonlySet<number> | undefined,
  next: Sweep,
): boolean =>
  earlier.length < MOST_ON_STONE.sweeps &&
  next.step >= (earlier.at(-1)?.step ?? 0) &&
  Math.max(next.sweepers.length, crewWith(crew, next).size) <= MOST_ON_STONE.sweepers;

export function sweepsFit(sweeps: readonly Sweep[]): boolean {
  const crew = crewOf(sweeps);
  return sweeps.every((next, at) => mayFollow(sweeps.slice(0, at), crew, next));
}

/** Plays a throw's sweeps, one step after another. Everyone starts fresh. */
export class Brushes {
  private next = 0;
  private readonly crew = new Map<number, { -readonly [Key in keyof Brush]: Brush[Key] }>();

  /** `sweeps` are in the order of their steps. More may be added, for steps still to come. */
  constructor(
    private readonly thrown: StoneId,
    public sweeps: readonly Sweep[] = [],
  ) {}

  /** Everyone who has been on this throw. */
  get all(): Brush[] {
    return Array.from(this.crew.values(), (brush) => ({ ...brush }));
  }

  /** How many were on the ice in the latest step. */
  get working(): number {
    let count = 0;
    for (const { effort } of this.crew.values()) if (effort > 0) count++;
    return count;
  }

  /** Goes on to `step`, at whose start the `moving` stones stand as given. */
  advance(step: number, moving: readonly (StoneId & Point)[]): void {
    const { sweeps, crew } = this;
    while (sweeps[this.next] && sweeps[this.next]!.step <= step) {
      for (const sweeper of sweeps[this.next++]!.sweepers)
        if (!crew.has(sweeper.id)) crew.set(sweeper.id, { name: "", ...sweeper, breath: 1 });
    }
    const current = sweeps[this.next - 1];
    if (!current) return;

    for (const brush of crew.values()) {
      const trying = step < current.until && current.sweepers.find(({ id }) => id === brush.id);
      const stone = trying && stoneAmong(moving, trying.stone ?? this.thrown);
      const tries = stone && maySweep(trying.team, stone) ? trying.effort : 0;
      if (trying) [brush.side, brush.stone] = [trying.side, trying.stone];
      brush.effort = Math.min(tries, TIRELESS + (1 - TIRELESS) * brush.breath);
      const strain = (brush.effort - TIRELESS) / (1 - TIRELESS);
      const seconds = strain > 0 ? BREATH.spent * (brush.stamina ?? 1) : BREATH.regained;
      brush.breath = clamp(brush.breath - (STEP * strain) / seconds, 0, 1);
    }
  }

  /** All that the brushes do together to one stone, in the latest step. */
  on(stone: StoneId): Brushing {
    let [total, forCurl] = [0, 0];
    for (const brush of this.crew.values()) {
      if (!sameStone(brush.stone ?? this.thrown, stone)) continue;
      const done = brush.effort * (brush.strength ?? 1);
      total += done;
      if (brush.side === "curl") forCurl += done;
    }
    return total === 0
      ? UNSWEPT
      : { effort: Math.min(1, total), forCurl: forCurl / Math.max(1, total) };
  }
}

/** Its own team may sweep a stone anywhere, and the other once it is past the tee line. */
const maySweep = (team: Team, stone: StoneId & Point): boolean =>
  team === stone.team || stone.y > 0;

/** Without what is given only the first time that they are on a stone. */
export const nameless = (sweepers: readonly Sweeper[]): Sweeper[] =>
  sweepers.map(({ name: _name, stamina: _stamina, strength: _strength, ...sweeper }) => sweeper);

/** A stone is settling below this speed in m/s, or this many seconds from a line. */
const SETTLING = { speed: 0.1, ahead: 0.25 } as const;

/** It is about to stop or go out, so no new effort can reach it. */
export const isSettling = (stone: Moving): boolean =>
  speedOf(stone) < SETTLING.speed ||
  lineCrossed({
    x: stone.x + SETTLING.ahead * stone.vx,
    y: stone.y + SETTLING.ahead * stone.vy,
  }) !== undefined;

/** The one of the `moving` stones that a team's brushes go to: the fastest that will stay in play, or else any. */
export function stoneToSweep<Stone extends StoneId & Moving>(
  ice: Ice,
  team: Team,
  moving: readonly Stone[],
): Stone | undefined {
  const leaves = (stone: Stone): number => Number(lineCrossed(stopAhead(ice, stone)) !== undefined);
  return moving
    .filter((stone) => maySweep(team, stone) && !isSettling(stone))
    .toSorted((a, b) => leaves(a) - leaves(b) || speedOf(b) - speedOf(a))[0];
}
