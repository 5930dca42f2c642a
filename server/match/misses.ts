/** How far stones miss. All the chance in a match comes from its secret seed. */
import { createHmac } from "node:crypto";
import { missOf, SPREAD, type Miss } from "../../shared/curling/calls.ts";
import type { Team } from "../../shared/curling/stones.ts";
import { computerPlays, type Level, type Settings } from "../../shared/match/settings.ts";
import { round } from "../../shared/math.ts";

/** The computer's own error, on top of the match's, in multiples of `pro` delivery. */
export const SHAKINESS: Readonly<Record<Level, number>> = { beginner: 4.5, club: 1.8, champion: 0 };

/** The match's error, with `shakiness` added. Independent errors add as squares. */
export function spreadWith({ delivery }: Pick<Settings, "delivery">, shakiness: number): Miss {
  const both = (part: keyof Miss): number =>
    Math.hypot(SPREAD[delivery][part], shakiness * SPREAD.pro[part]);
  return { speed: both("speed"), line: both("line") };
}

/** How far a team's stones miss in this match. */
export const spreadOf = (settings: Settings, team: Team): Miss =>
  spreadWith(settings, computerPlays(settings, team) ? SHAKINESS[settings.computer!.level] : 0);

/** The miss of throw number `shot`. Being a keyed hash, it tells nothing of the next one. */
export function drawMiss(seed: string, shot: number, spread: Miss): Miss | undefined {
  if (spread.speed === 0 && spread.line === 0) return undefined;
  const bytes = createHmac("sha256", seed).update(`miss ${shot}`).digest();
  const uniform = (offset: number): number => bytes.readUIntBE(offset, 6) / 2 ** 48;
  const { speed, line } = missOf(spread, uniform(0), uniform(6));
  return { speed: round(speed, 5), line: round(line, 6) };
}
