import {
  clearsHogLine,
  distance,
  HOG_Y,
  lineCrossed,
  STONE_RADIUS,
  type Point,
} from "../curling/sheet.ts";
import { TEAMS } from "../curling/stones.ts";
import { round } from "../math.ts";
import { rulesOf, shareOf, stonesInEnd, type RuleSet } from "./rule-sets.ts";
import { totals, type EndScore } from "./scoring.ts";
import { RATED, type Position, type Settings } from "./settings.ts";

/** Two frozen stones may seem to overlap by this much once their places are rounded, in metres. */
const ROUNDING = 3e-4;
/** As far back as a stone can lie that was spared for striking one that was spared itself. */
const SPARED_Y = HOG_Y - 3 * STONE_RADIUS;

const at = ({ x, y }: Point): string => `(${round(x, 3)}, ${round(y, 3)})`;

export const canLieAt = (rules: RuleSet, stone: Point): boolean =>
  !lineCrossed(stone) && (clearsHogLine(stone) || (rules.sparesAfterHit && stone.y > SPARED_Y));

/** Why these settings do not go together, if they do not. */
export function settingsFault(settings: Settings): string | undefined {
  const { position, rated, computer } = settings;
  if (
    rated &&
    (settings.rules !== RATED.rules || settings.delivery !== RATED.delivery || computer || position)
  ) {
    return "A rated match has world rules and pro delivery, and no computer or position.";
  }
  if (!position) return undefined;
  const rules = rulesOf({ settings });
  return (
    stonesFault(rules, position) ?? scoreboardFault(rules, settings.ends, position.scoreboard ?? [])
  );
}

function stonesFault(rules: RuleSet, { hammer, thrown, stones }: Position): string | undefined {
  if (thrown >= 2 * rules.stones) {
    return `A position's "thrown" is at most ${2 * rules.stones - 1}, so that a stone is left to throw.`;
  }
  for (const team of TEAMS) {
    const has = stones.filter((stone) => stone.team === team).length;
    const may = shareOf(thrown, team === hammer) + stonesInEnd(rules) - rules.stones;
    if (has > may) {
      return `The position has ${has} of Team ${team}'s stones, but with ${thrown} thrown there can be only ${may}.`;
    }
  }
  return layoutFault(rules, stones);
}

/** Why stones cannot lie like this, if they cannot. */
export function layoutFault(rules: RuleSet, stones: readonly Point[]): string | undefined {
  for (const [index, stone] of stones.entries()) {
    if (!canLieAt(rules, stone)) return `The position's stone at ${at(stone)} is out of play.`;
    const other = stones
      .slice(0, index)
      .find((each) => distance(each, stone) < 2 * STONE_RADIUS - ROUNDING);
    if (other) return `The position's stones at ${at(other)} and ${at(stone)} overlap.`;
  }
  return undefined;
}

function scoreboardFault(
  rules: RuleSet,
  ends: number,
  scoreboard: readonly EndScore[],
): string | undefined {
  const most = stonesInEnd(rules);
  for (const [index, { team1, team2 }] of scoreboard.entries()) {
    const impossible = `The position's scoreboard is impossible: in end ${index + 1}`;
    if (team1 > 0 && team2 > 0) return `${impossible} both teams score.`;
    if (team1 + team2 > most) return `${impossible} a team scores more than ${most}.`;

    const total = totals(scoreboard.slice(0, index + 1));
    const endsLeft = Math.max(0, ends - index - 1);
    const decided = Math.abs(total.team1 - total.team2) > endsLeft * most;
    if (decided && (endsLeft === 0 || rules.runsOut))
      return `${impossible} the match is already won.`;
  }
  return undefined;
}
