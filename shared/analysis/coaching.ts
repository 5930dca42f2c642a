/** What a coach would make of a match: who shot how well, and which stones cost most. */
import { type Team, TEAMS } from "../curling/stones.ts";
import type { Curl } from "../curling/turns.ts";
import { isDrawing } from "../match/button-draw.ts";
import { computerPlays } from "../match/settings.ts";
import { sum } from "../math.ts";
import type { Moment } from "../record/timeline.ts";
import type { Graded } from "./grades.ts";

export const SHOT_GROUPS = ["all", "draw", "hit", "cw", "ccw"] as const;

/** Points over four times the shots, for each group that had any. */
export type Percentages = Partial<Record<(typeof SHOT_GROUPS)[number], number>>;

interface TeamSheet {
  readonly percentages: Percentages;
  /** In the order in which they first threw. */
  readonly players: readonly { readonly name: string; readonly percentages: Percentages }[];
}

/** One grade for each of a match's moments. */
export type Grades = readonly (Graded | undefined)[];

function percentagesOf(shots: readonly (Graded & { readonly curl: Curl })[]): Percentages {
  return Object.fromEntries(
    SHOT_GROUPS.flatMap((group) => {
      const own = shots.filter(({ kind, curl }) => ["all", kind, curl].includes(group));
      return own.length > 0 ? [[group, sum(own.map(({ grade }) => grade)) / (4 * own.length)]] : [];
    }),
  );
}

export function sheetOf(moments: readonly Moment[], grades: Grades, team: Team): TeamSheet {
  const shots = moments.flatMap(({ sliding: { lastShot } }, at) =>
    lastShot!.team === team && grades[at]
      ? [{ ...grades[at], by: lastShot!.by, curl: lastShot!.call.curl }]
      : [],
  );
  // A stone that the clock threw is nobody's.
  const names = [...new Set(shots.map(({ by }) => by))].filter(Boolean);
  return {
    percentages: percentagesOf(shots),
    players: names.map((name) => ({
      name,
      percentages: percentagesOf(shots.filter(({ by }) => by === name)),
    })),
  };
}

/** The teams for which several people threw. */
export const sharedIn = (moments: readonly Moment[]): Team[] =>
  TEAMS.filter((team) => {
    const own = moments.filter(({ before }) => before.turnTeam === team);
    return new Set(own.flatMap(({ sliding }) => sliding.lastShot!.by || [])).size > 1;
  });

const LISTED = 3;
/** A smaller change in the chance of winning is within the evaluation's own error. */
const WORTH_NAMING = 0.015;

/** The throws, counted from 1, with the highest `costs`. Draws to the button are left out, and so are the computer's, if people played. */
export function costliest(
  moments: readonly Moment[],
  costs: readonly (number | undefined)[],
): { shot: number; cost: number }[] {
  const byPeople = moments.map(({ before }) => !computerPlays(before.settings, before.turnTeam));
  return costs
    .map((cost = 0, at) => ({ shot: at + 1, cost: isDrawing(moments[at]!.before) ? 0 : cost }))
    .filter(
      ({ shot, cost }) => cost >= WORTH_NAMING && (byPeople[shot - 1] || !byPeople.includes(true)),
    )
    .toSorted((a, b) => b.cost - a.cost)
    .slice(0, LISTED);
}
