/** How widely whoever has the next stone may miss. */
import { type Miss, SPREAD } from "../../curling/calls.ts";
import { otherTeam, type Team } from "../../curling/stones.ts";
import { progress } from "../../math.ts";
import type { Match } from "../match.ts";
import type { Settings } from "../settings-schema.ts";
import { throwersPlace } from "./crews.ts";
import type { Lineup, Thrower } from "./lineups.ts";

/** In m/s: the extra miss for heavy weights starts at `from`, and is greatest from `to` on. */
const HEAVY = { from: 2.45, to: 3.2 } as const;

/**
 * The spread of the match's delivery with `shakiness` added. Delivery by hand counts as a good stroke.
 * Independent errors add as squares.
 */
export function spreadWith(
  { delivery }: Pick<Settings, "delivery">,
  shakiness: number,
  inLine = shakiness,
): Miss {
  const own = SPREAD[delivery === "hand" ? "pro" : delivery];
  return {
    speed: Math.hypot(own.speed, shakiness * SPREAD.pro.speed),
    line: Math.hypot(own.line, inLine * SPREAD.pro.line),
  };
}

/** How many times their usual miss a thrower makes at a `speed`. */
export const strainAt = (speed: number, heavy = 0): number =>
  1 + heavy * progress(HEAVY.from, HEAVY.to, speed);

/** A team that has made the same call this many times running is no longer choosing its shots. */
const HABIT = 3;

/** Who of a lineup throws a team's next stone, and how steady they are just now. */
export function nextThrower(match: Match, team: Team, { throwers }: Lineup): Thrower {
  const place = throwersPlace(match, team, throwers.length);
  const thrower = throwers[place]!;
  const { settled, nerves = 0, shakiness, line = shakiness } = thrower;
  const unpressed = (match.habits?.[otherTeam(team)]?.times ?? 0) >= HABIT;
  if (unpressed && settled !== undefined) return { shakiness: settled, slips: 0 };
  const tense = [match.end >= match.settings.ends, place === throwers.length - 1].filter(Boolean);
  const shaken = 1 + nerves * tense.length;
  return { ...thrower, shakiness: shaken * shakiness, line: shaken * line };
}
