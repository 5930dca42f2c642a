/** What the rules make of the stones once a throw has stopped. */
import { clearsHogLine, inGuardZone, touchesCentreLine } from "../curling/sheet.ts";
import {
  sameStone,
  stoneAmong,
  stoneOf,
  type Outcome,
  type OutStone,
  type Stone,
  type StoneId,
} from "../curling/stones.ts";
import type { RuleSet } from "./rule-sets.ts";

/** A throw that broke a rule. */
export interface Violation {
  /** A protected stone was sent out of play, or a guard was moved off the centre line. */
  readonly rule: "takeout" | "tick";
  /** Whether the stones were put back. After a tick, the other team decides. */
  readonly restored: boolean;
  /** The stones that the throw moved: as they lay before it, and where it left them. */
  readonly before: readonly Stone[];
  readonly after: readonly Stone[];
}

/** The stones in play after a throw, those that went out, and any rule that it broke. */
export interface Lie {
  readonly stones: readonly Stone[];
  readonly out: readonly OutStone[];
  readonly violation?: Violation;
}

/** Whether protection still applies to the next throw, once `thrown` stones of the end are played. */
export const protectionHolds = (rules: RuleSet, thrown: number): boolean =>
  thrown < (rules.protection?.throws ?? 0);

const still = (list: readonly Stone[], stone: Stone): boolean =>
  list.some((other) => sameStone(other, stone) && other.x === stone.x && other.y === stone.y);

/** Judges a throw. `before` is the stones as they lay, and `thrown` counts the end's earlier throws. */
export function judge(
  rules: RuleSet,
  thrown: number,
  before: readonly Stone[],
  shooter: StoneId,
  outcome: Outcome,
): Lie {
  const struck = outcome.contacts.length > 0;
  const stays = (stone: Stone): boolean =>
    clearsHogLine(stone) || (rules.sparesAfterHit && (struck || !sameStone(stone, shooter)));
  const stones = outcome.stones.filter(stays);
  const hogged = outcome.stones.filter((stone) => !stays(stone));
  const out = [...outcome.out, ...hogged.map((stone): OutStone => ({ ...stone, reason: "hog" }))];

  const rule = protectionHolds(rules, thrown)
    ? ruleBroken(rules, before, shooter, stones)
    : undefined;
  if (!rule) return { stones, out };

  const violation: Violation = {
    rule,
    restored: false,
    before: before.filter((stone) => !still(stones, stone)),
    after: [...stones, ...out.map(stoneOf)].filter((stone) => !still(before, stone)),
  };
  const lie = { stones, out, violation };
  return rule === "takeout" ? restore(lie, shooter) : lie;
}

/** Removes the thrown stone, and puts every other back. */
export function restore({ stones, violation }: Required<Lie>, shooter: StoneId): Lie {
  const moved = (stone: StoneId): boolean =>
    violation.after.some((other) => sameStone(other, stone));
  return {
    stones: [...stones.filter((stone) => !moved(stone)), ...violation.before],
    out: violation.after
      .filter((stone) => sameStone(stone, shooter))
      .map((stone) => ({ ...stone, reason: "violation" })),
    violation: { ...violation, restored: true },
  };
}

const onLine = (stone: Stone | undefined): boolean =>
  !!stone && inGuardZone(stone) && touchesCentreLine(stone);

function ruleBroken(
  rules: RuleSet,
  before: readonly Stone[],
  shooter: StoneId,
  after: readonly Stone[],
): Violation["rule"] | undefined {
  const now = (stone: Stone): Stone | undefined => stoneAmong(after, stone);
  const guards = before.filter((stone) => stone.team !== shooter.team && inGuardZone(stone));
  const safe = rules.protection?.of === "everyStone" ? before : guards;
  if (!safe.every(now)) return "takeout";

  if (rules.noTick && guards.some((guard) => onLine(guard) && !onLine(now(guard)))) return "tick";
  return undefined;
}
