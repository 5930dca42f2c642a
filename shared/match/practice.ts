/** The practice sheet: stones anywhere, and either team to throw. */
import { otherTeam, type Team, TEAMS } from "../curling/stones.ts";
import type { Conditions } from "../ice/conditions.ts";
import type { IceName } from "../ice/sheets.ts";
import { clamp } from "../math.ts";
import type { Opening } from "./actions.ts";
import { startMatch } from "./advance.ts";
import type { Match } from "./match.ts";
import { SETTING_VALUES } from "./options.ts";
import { RULE_SETS, type Rules, rulesOf, stonesInEnd } from "./rule-sets.ts";
import { type Placed, totals } from "./scoring.ts";
import type { Settings } from "./settings-schema.ts";
import { changed, conditionsOf, DEFAULT_SETTINGS } from "./settings.ts";

/** The most stones in an end. One is the stone to be thrown, so the sheet has room for one fewer. */
export const MOST_LEFT = 2 * RULE_SETS.classic.stones;
export const MAX_STONES = MOST_LEFT - 1;

export const MOST_POINTS = 99;

export interface Layout {
  readonly stones: readonly Placed[];
  /** The team to throw. */
  readonly team: Team;
  /** Stones left in the end, this one among them. Together with `rules`, it decides what is protected. */
  readonly left: number;
  readonly rules: Rules;
  /** In a short game, the stones that each team has for an end. */
  readonly stonesEach?: number;
  readonly ice?: IceName;
  /** The conditions, if the ice is unknown. */
  readonly conditions?: Conditions;
  /** Team 1's points and Team 2's, and the ends left, this one among them. They count only for hints. */
  readonly score?: readonly [number, number];
  readonly endsLeft?: number;
  readonly byHand?: boolean;
  readonly sweeping?: boolean;
}

export const stonesInAll = ({ rules, stonesEach }: Pick<Layout, "rules" | "stonesEach">): number =>
  2 * rulesOf({ settings: { rules, stones: stonesEach } }).stones;

export const hammerIn = (layout: Layout): Team =>
  Math.min(layout.left, stonesInAll(layout)) % 2 === 1 ? layout.team : otherTeam(layout.team);

/** Gives `hammer` the hammer by changing who throws. The number of stones left stays the same. */
export const withHammer = (layout: Layout, hammer: Team): Layout =>
  hammerIn(layout) === hammer ? layout : { ...layout, team: otherTeam(layout.team) };

/**
 * The match with this score and `ends` left. It is only for evaluation, as the scoreboard is not a real
 * one.
 */
export const withScore = (
  match: Match,
  [team1, team2]: readonly [number, number],
  ends: number,
): Match => ({
  ...match,
  end: 1,
  scoreboard: [{ team1, team2 }],
  settings: { ...match.settings, ends: ends as Match["settings"]["ends"] },
});

/** The position in a match, with what is at stake. */
export function layoutIn(match: Match): Layout {
  const { rules, stones: stonesEach, ice, ends, delivery, sweeping } = match.settings;
  const { team1, team2 } = totals(match.scoreboard);
  return {
    stones: match.stones,
    team: match.turnTeam,
    left: 2 * rulesOf(match).stones - match.thrown,
    rules,
    stonesEach,
    ice,
    conditions: conditionsOf(match),
    score: [team1, team2],
    endsLeft: clamp(ends - match.end + 1, 1, ends),
    byHand: delivery === "hand",
    sweeping,
  };
}

export function practiceOpening(layout: Layout): Opening {
  const { stones, left, rules, stonesEach, ice, conditions, sweeping } = layout;
  const thrown = Math.max(0, stonesInAll(layout) - left);
  const hammer = hammerIn(layout);
  const delivery = layout.byHand ? "hand" : "exact";
  const settings = changed(DEFAULT_SETTINGS, {
    rules,
    stones: stonesEach,
    ice,
    sweeping,
    delivery,
    position: { hammer, thrown, stones },
  });
  return { hammer, conditions, settings };
}

/** A match in this layout, for the rules and the computer to work on. */
export const practiceMatch = (layout: Layout): Match => startMatch(practiceOpening(layout));

/** Settings for a match that goes on from a layout. The score is written in as few ends as can hold it. */
export function matchFrom(layout: Layout): Settings {
  const { score = [0, 0], endsLeft = 1 } = layout;
  const { settings } = practiceOpening(layout);
  const most = stonesInEnd(rulesOf({ settings }));
  const scoreboard = TEAMS.flatMap((team) => {
    const points = score[team - 1]!;
    return Array.from({ length: Math.ceil(points / most) }, (_, end) => {
      const scored = Math.min(most, points - end * most);
      return { team1: team === 1 ? scored : 0, team2: team === 2 ? scored : 0 };
    });
  });
  const ends = Math.min(scoreboard.length + endsLeft, Math.max(...SETTING_VALUES.ends));
  return { ...settings, ends, position: { ...settings.position!, scoreboard } };
}
