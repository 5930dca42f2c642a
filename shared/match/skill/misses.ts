/** How far stones miss. All the chance in a match comes from its secret seed. */
import { hmac } from "@noble/hashes/hmac.js";
import { sha256 } from "@noble/hashes/sha2.js";
import { bytesToHex, utf8ToBytes } from "@noble/hashes/utils.js";
import { type Miss, missOf, SPREAD } from "../../curling/calls.ts";
import { otherTeam, type Team } from "../../curling/stones.ts";
import { round } from "../../math.ts";
import { stonesRemaining } from "../advance.ts";
import type { Lineup, Thrower } from "./lineups.ts";
import type { Match } from "../match.ts";
import { rulesOf } from "../rule-sets.ts";
import type { Settings } from "../settings-schema.ts";

/** As with people, a slip is a stone that is far worse than the rest: by this many times. */
const SLIP = 2.8;

/** The match's error, with `shakiness` added. By hand, that of a good stroke. Independent errors add as squares. */
export function spreadWith({ delivery }: Pick<Settings, "delivery">, shakiness: number): Miss {
  const own = SPREAD[delivery === "hand" ? "pro" : delivery];
  const both = (part: keyof Miss): number => Math.hypot(own[part], shakiness * SPREAD.pro[part]);
  return { speed: both("speed"), line: both("line") };
}

/** A team that has made one call so many times running is no longer choosing its shots. */
const HABIT = 3;

/** Who of a lineup throws a team's next stone, and how steady they are just now. */
export function nextThrower(match: Match, team: Team, { throwers }: Lineup): Thrower {
  const { stones } = rulesOf(match);
  const thrown = Math.min(stones - stonesRemaining(match, team), stones - 1);
  const thrower = throwers[Math.floor((thrown * throwers.length) / stones)]!;
  const unpressed = (match.habits?.[otherTeam(team)]?.times ?? 0) >= HABIT;
  return unpressed && thrower.settled !== undefined
    ? { shakiness: thrower.settled, slips: 0 }
    : thrower;
}

/** The miss of the next stone, when no stroke of a thumb says. */
export function missFor(
  seed: string,
  match: Match,
  lineup = match.lineups?.[match.turnTeam],
): Miss | undefined {
  const { shot, settings, turnTeam } = match;
  if (!lineup)
    return drawMiss(seed, shot, SPREAD[settings.delivery === "hand" ? "club" : settings.delivery]);
  const { shakiness, slips } = nextThrower(match, turnTeam, lineup);
  const slipped = drawn(seed, `slip ${shot}`)[0]! < slips;
  return drawMiss(seed, shot, spreadWith(settings, shakiness * (slipped ? SLIP : 1)));
}

/** Numbers from 0 up to 1, for one `purpose`. Being a keyed hash, they tell nothing of any others. */
export function drawn(seed: string, purpose: string): number[] {
  const bytes = hmac(sha256, utf8ToBytes(seed), utf8ToBytes(purpose));
  const digits = bytesToHex(bytes);
  return [0, 12, 24, 36].map((from) => parseInt(digits.slice(from, from + 12), 16) / 2 ** 48);
}

/** The miss of throw number `shot`. */
export function drawMiss(seed: string, shot: number, spread: Miss): Miss | undefined {
  if (spread.speed === 0 && spread.line === 0) return undefined;
  const [first, second] = drawn(seed, `miss ${shot}`);
  const { speed, line } = missOf(spread, first!, second!);
  return { speed: round(speed, 5), line: round(line, 6) };
}

/** Who would win a lot that was drawn after throw number `shot`. */
export const drawLot = (seed: string, shot: number): Team =>
  drawn(seed, `lot ${shot}`)[0]! < 0.5 ? 1 : 2;
