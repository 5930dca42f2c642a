/** A team's missed chances: its last stones of ends, where a shot that a thumb can hit would have done better. */
import type { Goal } from "../analysis/tasks/goals.ts";
import { SYSTEM_CLOCK } from "../clock.ts";
import { otherTeam, type Stone, type Team } from "../curling/stones.ts";
import { isDrawing } from "../match/button-draw.ts";
import { layoutIn, type Layout } from "../match/practice.ts";
import { countFor } from "../match/scoring.ts";
import { computerPlays } from "../match/settings.ts";
import type { Moment } from "../record/timeline.ts";
import type { Answer } from "./puzzle.ts";
import { answerIn, type Lane, lanesOf } from "./survey.ts";

export interface Chance {
  readonly end: number;
  /** With the colours changed if need be, since a puzzle's player is Team 1. */
  readonly layout: Layout;
  readonly swapped: boolean;
  /** What the team lay after the stone that it threw. */
  readonly got: number;
  /** A blank keeps the hammer for another end, and so is as good as one. */
  readonly mayBlank: boolean;
}

export interface Missed extends Chance {
  readonly goal: Goal;
  readonly answer: Answer;
}

const asRed = (stones: readonly Stone[], team: Team): Stone[] =>
  stones.map((stone) => (team === 1 ? stone : { ...stone, team: otherTeam(stone.team) }));

/** The chances that `team` had, or without a `team`, those of every person who threw. */
export const chancesIn = (moments: readonly Moment[], team: Team | undefined): Chance[] =>
  moments.flatMap(({ before, outcome }) => {
    const { turnTeam, end, settings } = before;
    const { left, rules, stonesEach, ice, conditions, endsLeft } = layoutIn(before);
    const own = team ? turnTeam === team : !computerPlays(settings, turnTeam);
    if (!own || left > 2 || isDrawing(before)) return [];
    const stones = asRed(before.stones, turnTeam);
    const got = countFor(1, asRed(outcome.stones, turnTeam));
    const mayBlank = left === 1 && endsLeft! > 1 && rules !== "doubles";
    return {
      end,
      got,
      mayBlank,
      swapped: turnTeam === 2,
      layout: { stones, team: 1, left, rules, stonesEach, ice, conditions },
    };
  });

/** The most that was there to be had, if it is more than the team got. */
export function missedIn(chance: Chance, lanes: readonly Lane[]): Missed | undefined {
  const { got, layout, mayBlank } = chance;
  const most = 1 + layout.stones.filter(({ team }) => team === 1).length;
  const enough = got === 0 && mayBlank ? 1 : got;
  for (let least = most; least > Math.max(enough, 0); least--) {
    const answer = answerIn(lanes, { least });
    if (answer) return { ...chance, goal: { least }, answer };
  }
  return undefined;
}

/**
 * The first missed chance from index `from` on, with its index. The search lets a page draw meanwhile, and
 * stops once `wanted` returns false.
 */
export async function firstMissed(
  chances: readonly Chance[],
  from = 0,
  wanted = (): boolean => true,
): Promise<(Missed & { readonly at: number }) | undefined> {
  for (const [at, chance] of chances.entries()) {
    if (at < from) continue;
    const lanes: Lane[] = [];
    for (const lane of lanesOf(chance.layout)) {
      lanes.push(lane);
      await SYSTEM_CLOCK.sleep(0);
      if (!wanted()) return undefined;
    }
    const found = missedIn(chance, lanes);
    if (found) return { ...found, at };
  }
  return undefined;
}
