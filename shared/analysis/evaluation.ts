/**
 * How an end is likely to turn out when people play it. The networks have learned from self-play with
 * people's misses. They are then corrected by a fit to championship ends: in doubles stone by stone,
 * and otherwise by the shares of results, which are all that is known.
 */
import { SPREAD } from "../curling/calls.ts";
import type { Team } from "../curling/stones.ts";
import { isDrawing } from "../match/button-draw.ts";
import type { Match } from "../match/match.ts";
import { RULE_SETS } from "../match/rule-sets.ts";
import { clamp } from "../math.ts";
import { chanceInDraw } from "./button-odds.ts";
import learned from "./learned.json" with { type: "json" };
import { Network } from "./network.ts";
import { expected, prospectsBy, type Networks } from "./prospects.ts";
import { situationOf, type Situation } from "./situation.ts";

export interface Evaluation {
  readonly networks: Networks;
  /** The correction for doubles, which gives a factor for each result's chance. */
  readonly correction: Network;
  /** For four players: the factors before an end's first stone. They fade as stones are thrown. */
  readonly leaning: readonly number[];
}

const LEARNED: Evaluation = {
  networks: learned.networks.map((each) => new Network(each)),
  correction: new Network(learned.correction),
  leaning: learned.leaning,
};

const FOURS_THROWS = 2 * RULE_SETS.world.stones;
const DOUBLES_THROWS = 2 * RULE_SETS.doubles.stones;

/**
 * What the networks say, how far the end has come, and the score, which says something of the teams.
 * The stones are left out: with so few real ends, they add next to nothing.
 */
export function cluesFor({ left, terms }: Situation, chances: Float32Array): Float32Array {
  const odds = Array.from(chances, (chance) => Math.log(chance + 0.003) / 2 + 1.5);
  return Float32Array.of(
    ...odds,
    ...odds.map((each) => each * (1 - (2 * left) / DOUBLES_THROWS)),
    ...Array.from({ length: DOUBLES_THROWS }, (_, at) => Number(left === at + 1)),
    clamp(terms.lead, -6, 6) / 3,
  );
}

/** The chance of each of the `RESULTS`. */
export function prospects(situation: Situation, evaluation = LEARNED): Float32Array {
  const { left, terms } = situation;
  const chances = prospectsBy(evaluation.networks, situation).slice();
  if (left === 0) return chances;
  if (terms.rules.placed)
    return evaluation.correction.run(cluesFor(situation, chances), chances).slice();
  const leant = chances.map(
    (chance, at) => chance * evaluation.leaning[at]! ** (left / FOURS_THROWS),
  );
  const total = leant.reduce((sum, chance) => sum + chance);
  return leant.map((chance) => chance / total);
}

/** The networks know only one size of miss, for both teams. */
export const asPeoplePlay = (match: Match): Situation =>
  situationOf(match, { 1: SPREAD.pro, 2: SPREAD.pro });

export const chanceIn = (situation: Situation, team: Team): number => {
  const forHammer = expected("stakes", situation, prospects(situation));
  return team === situation.terms.hammer ? forHammer : 1 - forHammer;
};

/** The chance that `team` wins, for a match in which the stones are at rest and placed. */
export function chanceOf(match: Match, team: Team): number {
  if (match.winner) return Number(match.winner === team);
  return isDrawing(match) ? chanceInDraw(match, team) : chanceIn(asPeoplePlay(match), team);
}
