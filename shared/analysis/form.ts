/** A player's throwing over many matches: what they make, where they miss, and what to practise. */
import type { Team } from "../curling/stones.ts";
import { type Curl, CURLS, handOf } from "../curling/turns.ts";
import { sum } from "../math.ts";
import type { Moment } from "../record/timeline.ts";
import { gradeOf } from "./grades.ts";
import type { ShotName } from "./shot-names.ts";
import type { DrillName } from "./tasks/drills.ts";

/** The calls in each kind of shot, which is named after the drill that teaches it. Other calls are draws. */
const KINDS = {
  guard: ["guard", "centreGuard", "cornerGuard"],
  draw: [],
  comeAround: ["comeAround"],
  freeze: ["freeze"],
  raise: ["raise", "tap", "tick"],
  hitAndStay: ["takeout"],
  hitAndRoll: ["hitAndRoll", "inOff"],
  peel: ["peel", "clear"],
  double: ["double", "triple", "runBack"],
} satisfies Partial<Record<DrillName, ShotName[]>>;

export type ShotKind = keyof typeof KINDS;
export const SHOT_KINDS = Object.keys(KINDS) as ShotKind[];
export const MISS_WAYS = ["light", "heavy", "wide", "narrow"] as const;
type MissWay = (typeof MISS_WAYS)[number];

/** One match's figures. Each kind and turn has its points, and the shots that they came from. */
export interface Tally {
  readonly shots: Readonly<
    Partial<Record<`${ShotKind} ${Curl}`, readonly [points: number, shots: number]>>
  >;
  /**
   * How the stones that were thrown by hand and lost points missed. One can be off in both weight and line.
   */
  readonly misses: Readonly<Partial<Record<MissWay, number>>>;
}

/**
 * A smaller error does not count as the cause of a miss. `speed` is in m/s and `line` in radians, which is
 * about 35 cm of length and 8 cm across.
 */
const OFF = { speed: 0.01, line: 0.002 } as const;
const TOP_GRADE = 4;
/**
 * Fewer `shots` or `misses` than this tell nothing. A way of missing is a habit if it is `habit` times as
 * common as its opposite, and makes up `share` of all misses.
 */
const TELLING = { shots: 3, misses: 5, habit: 2, share: 0.4 } as const;

/** The tally of a `team`'s stones. If several people threw them, only those thrown by `name` count. */
export function tallyOf(moments: readonly Moment[], team: Team, name: string | undefined): Tally {
  const thrown = moments.filter(
    ({ sliding: { lastShot } }) => lastShot!.team === team && !lastShot!.timedOut,
  );
  // On the Tour the curlers throw.
  if (moments[0]?.before.tour) return { shots: {}, misses: {} };
  const shared = new Set(thrown.map(({ sliding }) => sliding.lastShot!.by)).size > 1;
  const shots: { -readonly [Key in keyof Tally["shots"]]: Tally["shots"][Key] } = {};
  const misses: Partial<Record<MissWay, number>> = {};
  for (const moment of thrown) {
    const { by, call, miss } = moment.sliding.lastShot!;
    const graded = (!shared || by === name) && gradeOf(moment);
    if (!graded) continue;
    const named = SHOT_KINDS.find((kind) => (KINDS[kind] as ShotName[]).includes(graded.called));
    const key = `${named ?? (graded.kind === "hit" ? "hitAndStay" : "draw")} ${call.curl}` as const;
    const [points, count] = shots[key] ?? [0, 0];
    shots[key] = [points + graded.grade, count + 1];
    // Any other miss is chance, and says nothing of the player.
    const byHand = moment.before.settings.delivery === "hand";
    if (!miss || !byHand || graded.grade === TOP_GRADE) continue;
    const ways: (MissWay | false)[] = [
      Math.abs(miss.speed) > OFF.speed && (miss.speed < 0 ? "light" : "heavy"),
      Math.abs(miss.line) > OFF.line && (handOf(call.curl) * miss.line > 0 ? "wide" : "narrow"),
    ];
    for (const way of ways) if (way) misses[way] = (misses[way] ?? 0) + 1;
  }
  return { shots, misses };
}

export interface Figure {
  readonly shots: number;
  /** Points over four times the shots. It is NaN with none. */
  readonly share: number;
}

export function figureOf(
  tallies: readonly Tally[],
  kinds = SHOT_KINDS,
  curls: readonly Curl[] = CURLS,
): Figure {
  const cells = tallies.flatMap((tally) =>
    kinds.flatMap((kind) => curls.map((curl) => tally.shots[`${kind} ${curl}`] ?? [0, 0])),
  );
  const shots = sum(cells.map(([, count]) => count!));
  return { shots, share: sum(cells.map(([points]) => points!)) / (TOP_GRADE * shots) };
}

export const missesOf = (tallies: readonly Tally[], way: MissWay): number =>
  sum(tallies.map(({ misses }) => misses[way] ?? 0));

const OPPOSITE = { light: "heavy", heavy: "light", wide: "narrow", narrow: "wide" } as const;

/** The commonest way of missing, if it stands well out from the rest. */
export function habitOf(tallies: readonly Tally[]): MissWay | undefined {
  const often = (way: MissWay): number => missesOf(tallies, way);
  const way = MISS_WAYS.toSorted((a, b) => often(b) - often(a))[0]!;
  const bars = [
    TELLING.misses,
    TELLING.habit * often(OPPOSITE[way]),
    TELLING.share * sum(MISS_WAYS.map(often)),
  ];
  return often(way) >= Math.max(...bars) ? way : undefined;
}

/** The kind of shot on which most points were lost. */
function costliestKind(tallies: readonly Tally[]): ShotKind | undefined {
  const lost = (kind: ShotKind): number => {
    const { shots, share } = figureOf(tallies, [kind]);
    return shots >= TELLING.shots ? shots * (1 - share) : 0;
  };
  return SHOT_KINDS.filter((kind) => lost(kind) > 0).toSorted((a, b) => lost(b) - lost(a))[0];
}

/** The drill to practise. A habit of missing affects every shot, so it calls for the release drill. */
export const drillFor = (tallies: readonly Tally[]): DrillName | undefined =>
  habitOf(tallies) ? "release" : costliestKind(tallies);
