/** What sets the games apart. The reducer reads these, and never asks which game it is playing. */
import type { Point } from "../curling/sheet.ts";
import { isDrawing, type ButtonDraw } from "./button-draw.ts";

export interface RuleSet {
  /** The ends in a match, unless the players choose otherwise. */
  readonly ends: number;
  /** The stones thrown by each team in an end. */
  readonly stones: number;
  /** A thrown stone that has struck another stays, even short of the hog line. */
  readonly sparesAfterHit: boolean;
  /** Which stones the first `throws` of an end may not send out of play. */
  readonly protection?: { readonly throws: number; readonly of: "opposingGuards" | "everyStone" };
  /** While protection lasts, an opposing guard may not be moved off the centre line either. */
  readonly noTick: boolean;
  /** The match stops as soon as a team has too few stones left to draw level. */
  readonly runsOut: boolean;
  /** If the match is conceded when one team alone has a stone left, what that team lies is scored. */
  readonly countsOnConcession: boolean;
  /** Each end starts with a choice, and with one stone of each team on the ice. */
  readonly placed?: Readonly<Record<"usual" | "powerPlay", Placing>>;
}

/** Where the two placed stones lie. A power play's places are given for the right-hand side. */
export interface Placing {
  readonly hammer: Point;
  readonly guard: Point;
}

const classic: RuleSet = {
  ends: 10,
  stones: 8,
  sparesAfterHit: false,
  noTick: false,
  runsOut: false,
  countsOnConcession: false,
};

const world: RuleSet = {
  ...classic,
  sparesAfterHit: true,
  protection: { throws: 5, of: "opposingGuards" },
  noTick: true,
  runsOut: true,
  countsOnConcession: true,
};

const doubles: RuleSet = {
  ...world,
  ends: 8,
  stones: 5,
  protection: { throws: 3, of: "everyStone" },
  noTick: false,
  placed: {
    usual: { hammer: { x: 0, y: 0.465 }, guard: { x: 0, y: -3.955 } },
    powerPlay: { hammer: { x: 1.219, y: -0.145 }, guard: { x: 1.1, y: -3.955 } },
  },
};

/** In any game, a try at the button is like an end of one stone each. */
const AT_THE_BUTTON: RuleSet = { ...classic, stones: 1 };

export const RULE_SETS = { classic, world, doubles } as const;
export type Rules = keyof typeof RULE_SETS;

/** With fewer stones, guards are safe for fewer throws, so that an end still has some hitting. */
const SHORT_END_PROTECTION = 3;

const shortened = (rules: RuleSet, stones: number): RuleSet => ({
  ...rules,
  stones,
  protection: rules.protection && { ...rules.protection, throws: SHORT_END_PROTECTION },
});

/** The rules in force. `stones` is the players' choice of stones per team in an end, which doubles ignores. */
export function rulesOf(match: {
  readonly settings: { readonly rules: Rules; readonly stones?: number };
  readonly buttonDraw?: ButtonDraw;
}): RuleSet {
  if (isDrawing(match)) return AT_THE_BUTTON;
  const rules: RuleSet = RULE_SETS[match.settings.rules];
  const { stones = rules.stones } = match.settings;
  return stones === rules.stones || rules.placed ? rules : shortened(rules, stones);
}

/** The most that a team can score in one end. */
export const stonesInEnd = (rules: RuleSet): number => rules.stones + (rules.placed ? 1 : 0);

/** How many of an end's first `thrown` stones were one team's. */
export const shareOf = (thrown: number, hasHammer: boolean): number =>
  hasHammer ? Math.floor(thrown / 2) : Math.ceil(thrown / 2);
