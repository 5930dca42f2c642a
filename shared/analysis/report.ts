/** The figures of a match report. */
import { otherTeam } from "../curling/stones.ts";
import { byTeam, type ByTeam } from "../curling/teams.ts";
import { advance } from "../match/advance.ts";
import { isDrawing } from "../match/button-draw.ts";
import type { Match } from "../match/match.ts";
import { choicesOf } from "../match/objections.ts";
import { leader, pointsOf } from "../match/scoring.ts";
import type { Moment, Timeline } from "../record/timeline.ts";
import type { Grades } from "./coaching.ts";
import { chanceOf } from "./evaluation.ts";
import { gradeOf } from "./grades.ts";

export interface TeamFigures {
  /** Ends with hammer that were not blank, and those of them in which it scored two or more. */
  readonly withHammer: number;
  readonly converted: number;
  /** Ends without hammer in which it scored, and in which it held the other team to one. */
  readonly steals: number;
  readonly forces: number;
}

export interface Report {
  readonly teams: ByTeam<TeamFigures>;
  /** Team 1's chance of winning, before the first throw and after each. */
  readonly chances: readonly number[];
  readonly grades: Grades;
  /**
   * The throw, counted from 1, that did most for its own team: that team's `chance` after it, as the
   * chart has it, and what it would have been `without` the stone.
   */
  readonly best?: { readonly shot: number; readonly chance: number; readonly without: number };
}

/** The least that the best shot must add to its team's chance of winning. */
const WORTH_NAMING = 0.005;
/** The least grade that the best shot must have. */
const WELL_MADE = 3;

export function reportOf({ moments }: Timeline): Report {
  const ends = moments
    .filter(({ before, after }) => after.scoreboard.length > before.scoreboard.length)
    .map(({ before, after }) => ({ hammer: before.hammer, score: after.scoreboard.at(-1)! }));
  const teams = byTeam((team) => {
    const own = ends.filter(({ hammer, score }) => hammer === team && leader(score));
    const theirs = ends.filter(({ hammer }) => hammer !== team);
    return {
      withHammer: own.length,
      converted: own.filter(({ score }) => pointsOf(score, team) >= 2).length,
      steals: theirs.filter(({ score }) => leader(score) === team).length,
      forces: theirs.filter(({ score }) => pointsOf(score, otherTeam(team)) === 1).length,
    };
  });

  // Conceding is no part of the throw before it.
  const last = moments.slice(-1).map(({ after, sliding, outcome }) => {
    const playedOut = after.finish === "played" || after.finish === "ranOut";
    return playedOut ? after : ready(advance(sliding, { type: "rest", outcome }));
  });
  const chances = [...moments.map(({ before }) => before), ...last].map((at) => chanceOf(at, 1));

  const grades = moments.map(gradeOf);
  const [best] = moments
    .map((moment, index) => {
      const charted = chances[index + 1]!;
      const chance = moment.before.turnTeam === 1 ? charted : 1 - charted;
      // A stone at an empty house is no shot of the match.
      const without = isDrawing(moment.before) ? chance : chanceWithout(moment);
      return { shot: index + 1, chance, without };
    })
    .filter(({ chance, without }) => chance - without >= WORTH_NAMING)
    .filter(({ shot }) => (grades[shot - 1]?.grade ?? WELL_MADE) >= WELL_MADE)
    .toSorted((a, b) => b.chance - b.without - (a.chance - a.without));
  return { teams, chances, grades, best };
}

/**
 * The team's chance had the stone been thrown away. This is the baseline, since the chance before a throw
 * already assumes a good one.
 */
function chanceWithout({ before, sliding, outcome }: Moment): number {
  const nothing = { ...outcome, stones: before.stones, out: [], contacts: [] };
  const after = advance(sliding, { type: "rest", outcome: nothing });
  return chanceOf(ready(after), before.turnTeam);
}

/** The evaluation needs a doubles end's stones placed, so the usual choice is taken for it. */
function ready(match: Match): Match {
  const { phase, shot, turnTeam: team } = match;
  if (phase !== "deciding") return match;
  return advance(match, { type: "decide", shot, team, choice: choicesOf(match)[0]! });
}
