/** The figures of a match report. */
import { otherTeam, type Outcome } from "../curling/stones.ts";
import { byTeam, type ByTeam } from "../curling/teams.ts";
import { advance } from "../match/advance.ts";
import { leader, pointsOf } from "../match/scoring.ts";
import type { Moment, Timeline } from "../record/timeline.ts";
import { chanceOf } from "./evaluation.ts";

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
  /** The throw, counted from 1, that did most for its own team's chance. */
  readonly best?: { readonly shot: number; readonly gain: number };
}

const WORTH_NAMING = 0.005;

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
  const last = moments.slice(-1).map(({ after }) => {
    const playedOut = after.finish === "played" || after.finish === "ranOut";
    return playedOut ? after : { ...after, winner: undefined };
  });
  const chances = [...moments.map(({ before }) => before), ...last].map((at) => chanceOf(at, 1));

  const gains = moments.map((moment, index) => ({ shot: index + 1, gain: gainOf(moment) }));
  const [best] = gains
    .filter(({ gain }) => gain >= WORTH_NAMING)
    .toSorted((a, b) => b.gain - a.gain);
  return { teams, chances, best };
}

/** The chance before a throw already counts on a good one, so it is held against a stone thrown away. */
function gainOf({ before, sliding, outcome }: Moment): number {
  const chanceAfter = (result: Outcome): number =>
    chanceOf(advance(sliding, { type: "rest", outcome: result }), before.turnTeam);
  return (
    chanceAfter(outcome) - chanceAfter({ ...outcome, stones: before.stones, out: [], contacts: [] })
  );
}
