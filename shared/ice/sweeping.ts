/** What brushes do to the thrown stone, and how those who hold them tire. */
import type { Call } from "../curling/calls.ts";
import type { Data, sweep } from "../curling/schemas.ts";
import { STEP } from "../curling/step.ts";
import type { Team } from "../curling/stones.ts";
import { clamp } from "../math.ts";
import { type Weight, weightOf } from "../weights.ts";
import type { Ice } from "./conditions.ts";

export type Sweep = Data<typeof sweep>;
export type Sweeper = Sweep["sweepers"][number];

/** How much lighter than its weight the computer throws a draw that it means to sweep, in m/s. */
export const LEFT_TO_SWEEPERS = 0.012;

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

/** The weight that was called, though the computer throws a draw a little under it when it means to sweep. */
export const weightCalled = ({ speeds }: Ice, speed: number): Weight | undefined =>
  weightOf(speed, speeds) ?? weightOf(speed + LEFT_TO_SWEEPERS, speeds);

export function callMeant(ice: Ice, call: Call): Call {
  const weight = weightCalled(ice, call.speed);
  return weight ? { ...call, speed: ice.speeds[weight] } : call;
}

/** Plays a throw's sweeps, one step after another. Everyone starts fresh. */
export class Brushes {
  /** All that the brushes do together, from 0 to 1, in the latest step. */
  effort = 0;
  private next = 0;
  private readonly crew = new Map<number, { -readonly [Key in keyof Brush]: Brush[Key] }>();

  /** `sweeps` are in the order of their steps. More may be added, for steps still to come. */
  constructor(
    private readonly thrower: Team,
    public sweeps: readonly Sweep[] = [],
  ) {}

  /** Everyone who has been on this stone. */
  get all(): Brush[] {
    return Array.from(this.crew.values(), (brush) => ({ ...brush }));
  }

  /** Returns the effort for `step`, at whose start the stone is at `y`. */
  advance(step: number, y: number): number {
    const { sweeps, crew } = this;
    if (sweeps.length === 0) return 0;
    while (sweeps[this.next] && sweeps[this.next]!.step <= step) {
      for (const sweeper of sweeps[this.next++]!.sweepers)
        if (!crew.has(sweeper.id)) crew.set(sweeper.id, { name: "", ...sweeper, breath: 1 });
    }
    const current = sweeps[this.next - 1];
    if (!current) return 0;

    let total = 0;
    for (const brush of crew.values()) {
      const trying = step < current.until && current.sweepers.find(({ id }) => id === brush.id);
      const tries = trying && maySweep(trying.team, this.thrower, y) ? trying.effort : 0;
      brush.effort = Math.min(tries, TIRELESS + (1 - TIRELESS) * brush.breath);
      const strain = (brush.effort - TIRELESS) / (1 - TIRELESS);
      const seconds = strain > 0 ? BREATH.spent * (brush.stamina ?? 1) : BREATH.regained;
      brush.breath = clamp(brush.breath - (STEP * strain) / seconds, 0, 1);
      total += brush.effort;
    }
    return (this.effort = Math.min(1, total));
  }
}

/** Its own team may sweep a stone anywhere, and the other once it is past the tee line. */
export const maySweep = (team: Team, thrower: Team, y: number): boolean =>
  team === thrower || y > 0;
