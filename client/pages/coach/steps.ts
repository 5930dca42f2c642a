/** Steps as a coach makes them. */
import { otherTeam } from "../../../shared/curling/stones.ts";
import type { Layout } from "../../../shared/match/practice.ts";
import { round } from "../../../shared/math.ts";
import type { Lesson, LessonStep } from "../../../shared/puzzles/lesson.ts";

/** A pupil is red, and throws exactly. So if yellow is to throw, the colours change over. */
export function forPupil({ byHand: _byHand, sweeping: _sweeping, ...layout }: Layout): Layout {
  const swap = layout.team === 2;
  return {
    ...layout,
    team: 1,
    score: swap && layout.score ? [layout.score[1], layout.score[0]] : layout.score,
    stones: layout.stones.map(({ team, x, y }) => ({
      team: swap ? otherTeam(team) : team,
      x: round(x, 4),
      y: round(y, 4),
    })),
  };
}

export const withSteps = (
  lesson: Lesson,
  at: number,
  removed: number,
  ...added: LessonStep[]
): Lesson => ({
  ...lesson,
  steps: lesson.steps.toSpliced(at, removed, ...added),
});
