/** Finds the puzzles in a position, by forecast. */
import type { Effect } from "../../../shared/analysis/effect.ts";
import { faultIn, FREEZING, type Goal } from "../../../shared/analysis/tasks/goals.ts";
import { nameShot, type ShotName } from "../../../shared/analysis/shot-names.ts";
import { thrower } from "../../../shared/analysis/tasks/thrower.ts";
import { chancesAfter, resultIndex } from "../../../shared/analysis/winning.ts";
import { planShot } from "../../../shared/computer/skip.ts";
import { STONE_RADIUS } from "../../../shared/curling/sheet.ts";
import { LINEUPS } from "../../../shared/match/skill/lineups.ts";
import { LEVELS } from "../../../shared/match/options.ts";
import { practiceMatch, withScore } from "../../../shared/match/practice.ts";
import { counters, countFor, type Placed } from "../../../shared/match/scoring.ts";
import { changed, DEFAULT_SETTINGS } from "../../../shared/match/settings.ts";
import {
  aimOf,
  isLastStone,
  layoutOf,
  type Puzzle,
  type Theme,
} from "../../../shared/puzzles/puzzle.ts";
import { answerIn, type Lane, lanesOf } from "../../../shared/puzzles/survey.ts";
import { DRAW_WEIGHTS, WEIGHTS } from "../../../shared/weights.ts";
import { unaimed } from "./proof.ts";

export type Posed = Omit<Puzzle, "foundBy">;

const THEME_OF: Partial<Record<ShotName, Theme>> = {
  draw: "draw",
  freeze: "draw",
  comeAround: "comeAround",
  double: "double",
  triple: "double",
  raise: "raise",
  runBack: "runBack",
};

const WORLD = changed(DEFAULT_SETTINGS, { rules: "world" });
/** The right call wins this much more often than the tempting one. */
const CLEARLY = 0.04;
const SCORES = [-2, -1, 0].flatMap((lead) => [1, 2].map((endsLeft) => ({ lead, endsLeft })));

const isSoft = ({ struck }: Effect): boolean => struck.length === 0;

/** Whether the thrown stone stops where a straight line would not have taken it. */
const curlsIn = ({ shooter, after }: Effect): boolean =>
  after.some(
    ({ x, y }) =>
      shooter && shooter.y - y > 4 * STONE_RADIUS && Math.abs(shooter.x - x) < 2 * STONE_RADIUS,
  );

/** Whether no weight meets the goal with the broom left where it first stands. */
function needsAiming(posed: Posed): boolean {
  const play = thrower(layoutOf(posed));
  return unaimed(WEIGHTS).every((aim) => faultIn(posed.goal, play(aim)));
}

/** A puzzle to score all that can be scored. Its theme comes from the easiest way to do so. */
function scoring(stones: readonly Placed[], lanes: readonly Lane[], least: number): Posed[] {
  const goal = { least };
  // Where a draw will do, nobody needs anything harder.
  const answer = answerIn(lanes, goal, isSoft) ?? answerIn(lanes, goal);
  if (!answer || least < 1) return [];
  const effect = thrower(layoutOf({ stones, theme: "draw" }))(aimOf(answer));
  const theme = THEME_OF[nameShot(effect, true)];
  if (!theme) return [];
  return [
    { stones, goal, answer, theme: theme === "draw" && curlsIn(effect) ? "comeAround" : theme },
  ];
}

/** Scores at which only a blank will do, or only more than the single point that is there for the taking. */
function calling(stones: readonly Placed[], lanes: readonly Lane[], most: number): Posed[] {
  if (most < 1 || countFor(1, stones) === 0) return [];
  const goal: Goal = most === 1 ? { least: 0, most: 0 } : { least: most };
  const answer = answerIn(lanes, goal);
  if (!answer) return [];
  return SCORES.flatMap((stakes) => {
    const chances = chancesAfter(stakes.lead, stakes.endsLeft - 1, WORLD);
    const others = [-2, -1, 0, 1, 2, 3].filter((points) => points <= most && points !== goal.least);
    const clear = others.every(
      (points) => chances[resultIndex(goal.least!)]! > chances[resultIndex(points)]! + CLEARLY,
    );
    // Taking every point is an obvious call, so it is a puzzle only if fewer would lose the match.
    const needed = most === 1 || (stakes.endsLeft === 1 && stakes.lead + most <= 1);
    return clear && needed ? { stones, goal, answer, theme: "call" as const, stakes } : [];
  });
}

export function lastStonePuzzles(stones: readonly Placed[]): Posed[] {
  const lanes = [...lanesOf(layoutOf({ stones, theme: "draw" }))];
  let most = Math.max(
    ...lanes.map(({ effects }) => Math.max(...effects.map(({ after }) => countFor(1, after)))),
  );
  while (most > 0 && !answerIn(lanes, { least: most })) most--;
  return [...scoring(stones, lanes, most), ...calling(stones, lanes, most)].filter(needsAiming);
}

export function freezePuzzles(stones: readonly Placed[]): Posed[] {
  const [shot] = counters(stones);
  // A freeze is for a stone that has room in front of it to be outcounted.
  if (shot?.team !== 2 || shot.y < 0) return [];
  const theme = "freeze";
  const answer = answerIn([...lanesOf(layoutOf({ stones, theme }), DRAW_WEIGHTS)], FREEZING);
  return answer ? [{ stones, goal: FREEZING, answer, theme } as const].filter(needsAiming) : [];
}

/** Each level calls its shot, which is then thrown with no miss. A freeze is asked for by name, so all find it. */
export function rated(posed: Posed): Puzzle {
  if (!isLastStone(posed)) return { ...posed, foundBy: LEVELS.length };
  const { lead = 0, endsLeft = 4 } = posed.stakes ?? {};
  const layout = layoutOf(posed);
  const match = withScore(practiceMatch(layout), [0, -lead], endsLeft);
  const forPoints = !posed.stakes;
  const finders = LEVELS.filter((level) => {
    const plan = planShot({ match, lineup: LINEUPS[level], variety: 1, quick: true, forPoints });
    return !faultIn(posed.goal, thrower(layout)(plan));
  });
  return { ...posed, foundBy: finders.length };
}
