import { SPREAD, type Miss } from "../../shared/curling/calls.ts";
import type { Team } from "../../shared/curling/stones.ts";
import { computerPlays, type Level, type Settings } from "../../shared/match/settings.ts";
import type { Effort } from "./search.ts";

interface Skill extends Effort {
  /** Its own error, on top of the match's, in multiples of `pro` delivery. */
  readonly shakiness: number;
}

export const SKILLS: Readonly<Record<Level, Skill>> = {
  beginner: { shakiness: 4.5, forecasts: 900, replies: 0 },
  club: { shakiness: 1.8, forecasts: 2500, replies: 0 },
  champion: { shakiness: 0, forecasts: 9000, replies: 130_000 },
};

/** The match's error, with `shakiness` added. Independent errors add as squares. */
export function spreadWith({ delivery }: Pick<Settings, "delivery">, shakiness: number): Miss {
  const both = (part: keyof Miss): number =>
    Math.hypot(SPREAD[delivery][part], shakiness * SPREAD.pro[part]);
  return { speed: both("speed"), line: both("line") };
}

/** How far a team's stones miss in this match. */
export const spreadOf = (settings: Settings, team: Team): Miss =>
  spreadWith(
    settings,
    computerPlays(settings, team) ? SKILLS[settings.computer!.level].shakiness : 0,
  );
