/** The figures of a match report. */
import { chanceOf } from "./evaluation/evaluation.ts";
import { leader, pointsOf } from "./rules/scoring.ts";
import { otherTeam } from "./stones.ts";
import type { Story } from "./story.ts";
import { byTeam, type ByTeam } from "./teams.ts";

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

export function reportOf({ moments }: Story): Report {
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
  const rated = moments.map(({ before, after }, index) => ({
    from: chanceOf(before, 1),
    to: chanceOf(
      moments[index + 1]?.before ??
        (["played", "ranOut"].includes(after.finish!) ? after : { ...after, winner: undefined }),
      1,
    ),
    team: before.turnTeam,
  }));
  const gains = rated.map(({ from, to, team }, index) => ({
    shot: index + 1,
    gain: team === 1 ? to - from : from - to,
  }));
  return {
    teams,
    chances: [...rated.slice(0, 1).map(({ from }) => from), ...rated.map(({ to }) => to)],
    best: gains.filter(({ gain }) => gain >= WORTH_NAMING).toSorted((a, b) => b.gain - a.gain)[0],
  };
}
