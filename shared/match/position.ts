import {
  clearsHogLine,
  distance,
  HOG_Y,
  lineCrossed,
  type Point,
  STONE_RADIUS,
} from "../curling/sheet.ts";
import { TEAMS } from "../curling/stones.ts";
import type { Problem } from "../problems.ts";
import { OPTION_NAMES, SETTING_VALUES } from "./options.ts";
import { policyOf } from "./policy.ts";
import { type RuleSet, rulesOf, shareOf, stonesInEnd } from "./rule-sets.ts";
import { totals } from "./scoring.ts";
import type { Position, Settings } from "./settings-schema.ts";

/** Two frozen stones may seem to overlap by this much once their places are rounded, in metres. */
const ROUNDING = 3e-4;
/** The lowest y at which a stone can lie: it was spared for striking a stone that was itself spared. */
const SPARED_Y = HOG_Y - 3 * STONE_RADIUS;

export const canLieAt = (rules: RuleSet, stone: Point): boolean =>
  !lineCrossed(stone) && (clearsHogLine(stone) || (rules.sparesAfterHit && stone.y > SPARED_Y));

/** Why these settings do not go together, if they do not. */
export function settingsFault(settings: Settings): Problem | undefined {
  const { position, stones } = settings;
  const fixed = Object.entries(policyOf({ settings }).fixedSettings ?? {});
  if (fixed.some(([name, value]) => (settings[name as keyof Settings] ?? null) !== value))
    return { code: "ratedSettings" };
  if (policyOf({ settings }).fixedSettings && OPTION_NAMES.some((name) => settings[name]))
    return { code: "ratedExtras" };
  const rules = rulesOf({ settings });
  if (stones && (rules.placed || !SETTING_VALUES.stones.some((each) => each === stones)))
    return { code: "stonesForRules" };
  if (!position) return undefined;
  return stonesFault(rules, position) ?? scoreboardFault(rules, settings);
}

function stonesFault(rules: RuleSet, { hammer, thrown, stones }: Position): Problem | undefined {
  if (thrown >= 2 * rules.stones) return { code: "noStoneLeft", most: 2 * rules.stones - 1 };
  for (const team of TEAMS) {
    const has = stones.filter((stone) => stone.team === team).length;
    const most = shareOf(thrown, team === hammer) + stonesInEnd(rules) - rules.stones;
    if (has > most) return { code: "tooManyStones", team, has, thrown, most };
  }
  return layoutFault(rules, stones);
}

/** Why stones cannot lie like this, if they cannot. */
export function layoutFault(rules: RuleSet, stones: readonly Point[]): Problem | undefined {
  for (const [index, stone] of stones.entries()) {
    if (!canLieAt(rules, stone)) return { code: "stoneOutOfPlay", x: stone.x, y: stone.y };
    const other = stones
      .slice(0, index)
      .find((each) => distance(each, stone) < 2 * STONE_RADIUS - ROUNDING);
    if (other) return { code: "stonesOverlap", a: other, b: stone };
  }
  return undefined;
}

function scoreboardFault(rules: RuleSet, { ends, position }: Settings): Problem | undefined {
  const { scoreboard = [] } = position!;
  const most = stonesInEnd(rules);
  for (const [index, { team1, team2 }] of scoreboard.entries()) {
    const end = index + 1;
    if (team1 > 0 && team2 > 0) return { code: "bothScore", end };
    if (team1 + team2 > most) return { code: "scoreTooHigh", end, most };

    const total = totals(scoreboard.slice(0, end));
    const endsLeft = Math.max(0, ends - end);
    const decided = Math.abs(total.team1 - total.team2) > endsLeft * most;
    if (decided && (endsLeft === 0 || rules.runsOut)) return { code: "alreadyWon", end };
  }
  return undefined;
}
