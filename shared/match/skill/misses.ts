/** How far stones miss. All the chance in a match comes from its secret seed. */
import { hmac } from "@noble/hashes/hmac.js";
import { sha256 } from "@noble/hashes/sha2.js";
import { bytesToHex, utf8ToBytes } from "@noble/hashes/utils.js";
import { type Miss, missOf, SPREAD } from "../../curling/calls.ts";
import type { Team } from "../../curling/stones.ts";
import { round } from "../../math.ts";
import type { Match } from "../match.ts";
import { nextThrower, spreadWith, strainAt } from "./throwers.ts";

/** How many times larger the miss is on a slip, the occasional very bad stone that people also throw. */
const SLIP = 2.8;

/** The miss of the next stone, thrown at `speed`, when it does not come from a player's stroke. */
export function missFor(
  seed: string,
  match: Match,
  speed = 0,
  lineup = match.lineups?.[match.turnTeam],
): Miss | undefined {
  const { shot, settings, turnTeam } = match;
  if (!lineup)
    return drawMiss(seed, shot, SPREAD[settings.delivery === "hand" ? "club" : settings.delivery]);
  const { shakiness, line = shakiness, slips, heavy } = nextThrower(match, turnTeam, lineup);
  const slipped = drawn(seed, `slip ${shot}`)[0]! < slips;
  const times = (slipped ? SLIP : 1) * strainAt(speed, heavy);
  return drawMiss(seed, shot, spreadWith(settings, times * shakiness, times * line));
}

/** Numbers from 0 up to 1, for one `purpose`. They come from a keyed hash, so they reveal no others. */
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
