/**
 * How an end is likely to turn out when people play it. The networks have learned from self-play with
 * people's misses. In doubles they are then corrected by a fit to championship ends.
 */
import type { Team } from "../curling/stones.ts";
import { isDrawing } from "../match/button-draw.ts";
import type { Match } from "../match/match.ts";
import { clamp } from "../math.ts";
import { chanceInDraw } from "./button-odds.ts";
import { describe, FEATURE_COUNT } from "./features.ts";
import learned from "./learned.json" with { type: "json" };
import { Network } from "./network.ts";
import { prospectsBy, weighted, type Networks } from "./prospects.ts";
import { situationOf, type Situation } from "./situation.ts";
import { RESULTS } from "./winning.ts";

export interface Evaluation {
  readonly networks: Networks;
  /** It gives a factor for each result's chance. */
  readonly correction: Network;
}

const LEARNED: Evaluation = {
  networks: learned.networks.map((each) => new Network(each)),
  correction: new Network(learned.correction),
};

/** The position, what the networks make of it, who throws, and the score, which says something of the teams. */
export function cluesFor(situation: Situation, chances: Float32Array): Float32Array {
  const clues = new Float32Array(FEATURE_COUNT + RESULTS.length + 2);
  describe(situation, clues);
  clues.set(
    chances.map((chance) => Math.log(chance + 0.003) / 2 + 1.5),
    FEATURE_COUNT,
  );
  clues.set(
    [situation.left % 2, clamp(situation.terms.lead, -6, 6) / 3],
    FEATURE_COUNT + RESULTS.length,
  );
  return clues;
}

/** The chance of each of the `RESULTS`. */
export function prospects(situation: Situation, { networks, correction } = LEARNED): Float32Array {
  const chances = prospectsBy(networks, situation).slice();
  if (!situation.terms.rules.placed || situation.left === 0) return chances;
  return correction.run(cluesFor(situation, chances), chances).slice();
}

/** The networks know only one size of miss. */
export const asPeoplePlay = (match: Match): Situation => situationOf(match, 1);

export const chanceIn = (situation: Situation, team: Team): number => {
  const forHammer = weighted(prospects(situation), situation.terms.stakes);
  return team === situation.terms.hammer ? forHammer : 1 - forHammer;
};

/** The chance that `team` wins, for a match in which the stones are at rest and placed. */
export function chanceOf(match: Match, team: Team): number {
  if (match.winner) return Number(match.winner === team);
  return isDrawing(match) ? chanceInDraw(match, team) : chanceIn(asPeoplePlay(match), team);
}
