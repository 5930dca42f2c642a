/** Where stones may be put by hand. */
import { distance, type Point, STONE_RADIUS } from "../../../shared/curling/sheet.ts";
import { canLieAt } from "../../../shared/match/position.ts";
import { RULE_SETS, type Rules } from "../../../shared/match/rule-sets.ts";

/** The least distance between centres, in metres: just over touching, so that rounding makes no overlap. */
const APART = 2 * STONE_RADIUS + 2e-4;

export const inPlay = (rules: Rules, point: Point): boolean => canLieAt(RULE_SETS[rules], point);
const clear = (point: Point, others: readonly Point[]): boolean =>
  others.every((other) => distance(other, point) >= APART - 1e-6);

/** Returns `to`, or the place frozen to any stone that is in the way, or `undefined` if there is no room. */
export function placeAmong(to: Point, others: readonly Point[]): Point | undefined {
  const other = others.find((each) => distance(each, to) < APART);
  if (!other) return to;
  const push = APART / distance(other, to);
  const frozen = { x: other.x + (to.x - other.x) * push, y: other.y + (to.y - other.y) * push };
  return clear(frozen, others) ? frozen : undefined;
}

/** The place for a new stone: the first gap in the rows across the top of the house. */
export const freePlace = (others: readonly Point[]): Point =>
  Array.from({ length: 70 }, (_, index) => ({
    x: 0.5 * Math.ceil((index % 7) / 2) * ((index % 7) % 2 ? 1 : -1),
    y: -1.3 + 0.35 * Math.floor(index / 7),
  })).find((point) => clear(point, others))!;
