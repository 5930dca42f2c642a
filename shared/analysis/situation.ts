/** A match as the evaluations see it. */
import { type Miss, SPREAD } from "../curling/calls.ts";
import { otherTeam, type Stone, type Team } from "../curling/stones.ts";
import type { ByTeam } from "../curling/teams.ts";
import { CLASSIC_ICE } from "../ice/conditions.ts";
import type { Match } from "../match/match.ts";
import { rulesOf, type RuleSet } from "../match/rule-sets.ts";
import { pointsOf, totals } from "../match/scoring.ts";
import { iceOf } from "../match/settings.ts";
import { chancesAfter, COUNTS, forResults, worthOf } from "./winning.ts";

/** What holds for a whole end. All of it is from the side of the team with hammer. */
export interface Terms {
  readonly hammer: Team;
  readonly rules: RuleSet;
  readonly lead: number;
  /** The ends left, including this one. */
  readonly endsLeft: number;
  /** For each result of the end: the chance of winning the match, and what it is worth, from 0 to 1. */
  readonly stakes: readonly number[];
  readonly worth: readonly number[];
  /** `stakes` and `worth` for each of the `COUNTS`. */
  readonly final: Pick<Terms, "stakes" | "worth">;
  /** The geometric mean of the two teams' misses after any sweeping, as a multiple of `pro` delivery. */
  readonly error: number;
  /** The log of how many times further the other team misses than the one with hammer. */
  readonly edge: number;
  readonly swept: boolean;
  /** How far stones curl, as a multiple of classic ice, and whether they grip each other. */
  readonly swing: number;
  readonly grips: boolean;
}

/** An end between two throws. */
export interface Situation {
  readonly terms: Terms;
  readonly stones: readonly Stone[];
  /** Stones still to be thrown, by both teams. The hammer team throws when it is odd. */
  readonly left: number;
  /** The throw that led here was taken back. */
  readonly fouled?: boolean;
}

export const thrownBefore = ({ terms, left }: Situation): number => 2 * terms.rules.stones - left;

/** The size of a miss, as a multiple of the spread of `pro` delivery. */
const errorOf = ({ speed, line }: Miss): number =>
  Math.sqrt((speed / SPREAD.pro.speed) * (line / SPREAD.pro.line));

/** `spreads` are what is left of each team's misses once its sweepers have done their work. */
export function situationOf(match: Match, spreads: ByTeam<Miss>): Situation {
  const { hammer, settings, stones } = match;
  const [rules, total, ice] = [rulesOf(match), totals(match.scoreboard), iceOf(match)];
  const lead = pointsOf(total, hammer) - pointsOf(total, otherTeam(hammer));
  const endsLeft = Math.max(1, settings.ends - match.end + 1);
  const stakes = chancesAfter(lead, endsLeft - 1, settings, COUNTS);
  const final = { stakes, worth: worthOf(stakes) };
  const pooled = { stakes: forResults(stakes), worth: forResults(final.worth) };
  const swing = (ice.curl(1, 1) + ice.curl(1, -1)) / (2 * CLASSIC_ICE.curl(1, 1));
  const [own, other] = [errorOf(spreads[hammer]), errorOf(spreads[otherTeam(hammer)])];
  const play = {
    error: Math.sqrt(own * other),
    edge: Math.log(other / own),
    swept: settings.sweeping ?? false,
    swing,
    grips: ice.grip > 0,
  };
  const terms = { hammer, rules, lead, endsLeft, ...pooled, final, ...play };
  return { terms, stones, left: 2 * rules.stones - match.thrown };
}
