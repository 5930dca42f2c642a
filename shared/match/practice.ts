/** The practice sheet: stones anywhere, and either team to throw. */
import { otherTeam, type Team } from "../curling/stones.ts";
import type { Conditions } from "../ice/conditions.ts";
import type { IceName } from "../ice/sheets.ts";
import { startMatch } from "./advance.ts";
import type { Match } from "./match.ts";
import { RULE_SETS, rulesOf, type Rules } from "./rule-sets.ts";
import type { Placed } from "./scoring.ts";
import { changed, DEFAULT_SETTINGS } from "./settings.ts";

/** In an end. One of them is the stone to be thrown, so the sheet has room for one fewer. */
export const MOST_LEFT = 2 * RULE_SETS.classic.stones;
export const MAX_STONES = MOST_LEFT - 1;

export interface Layout {
  readonly stones: readonly Placed[];
  /** To throw. */
  readonly team: Team;
  /** Stones left in the end, this one among them. Together with `rules`, it decides what is protected. */
  readonly left: number;
  readonly rules: Rules;
  /** In a short game, the stones that each team has for an end. */
  readonly stonesEach?: number;
  readonly ice?: IceName;
  /** Of unknown ice. */
  readonly conditions?: Conditions;
  readonly byHand?: boolean;
  readonly sweeping?: boolean;
}

/** A match that has come to this, for the rules and the computer to work on. */
export function practiceMatch(layout: Layout): Match {
  const { stones, team, left, rules, stonesEach, ice, conditions, sweeping } = layout;
  const inEnd = 2 * rulesOf({ settings: { rules, stones: stonesEach } }).stones;
  const thrown = inEnd - Math.min(left, inEnd);
  const hammer = thrown % 2 === 1 ? team : otherTeam(team);
  return startMatch({
    hammer,
    conditions,
    settings: changed(DEFAULT_SETTINGS, {
      rules,
      stones: stonesEach,
      ice,
      sweeping,
      delivery: layout.byHand ? "hand" : "exact",
      position: { hammer, thrown, stones },
    }),
  });
}
