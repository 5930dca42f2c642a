/** How far stones miss. All the chance in a match comes from its secret seed. */
import { createHmac } from "node:crypto";
import { missOf, SPREAD, type Miss } from "../../shared/curling/calls.ts";
import type { Team } from "../../shared/curling/stones.ts";
import { computerPlays, levelOf, type Level, type Settings } from "../../shared/match/settings.ts";
import { round } from "../../shared/math.ts";

/** The computer's own error, on top of the match's, in multiples of `pro` delivery. */
export const SHAKINESS: Readonly<Record<Level, number>> = { beginner: 4.5, club: 1.6, champion: 0 };
/** As with people, now and then a stone is far worse than the rest: how often, and by how many times. */
const SLIPS = { beginner: 0.12, club: 0.06, champion: 0, times: 2.8 } as const;

/** The match's error, with `shakiness` added. By hand, that of a good stroke. Independent errors add as squares. */
export function spreadWith({ delivery }: Pick<Settings, "delivery">, shakiness: number): Miss {
  const own = SPREAD[delivery === "hand" ? "pro" : delivery];
  const both = (part: keyof Miss): number => Math.hypot(own[part], shakiness * SPREAD.pro[part]);
  return { speed: both("speed"), line: both("line") };
}

/** The miss of one of the computer's stones. */
export function computersMiss(
  seed: string,
  shot: number,
  settings: Settings,
  level: Level,
): Miss | undefined {
  const slips = drawn(seed, `slip ${shot}`)[0]! < SLIPS[level];
  return drawMiss(seed, shot, spreadWith(settings, SHAKINESS[level] * (slips ? SLIPS.times : 1)));
}

/** The miss of a team's stone, when no stroke of a thumb says. */
export function missFor(
  seed: string,
  shot: number,
  settings: Settings,
  team: Team,
): Miss | undefined {
  if (computerPlays(settings, team))
    return computersMiss(seed, shot, settings, levelOf(settings, team));
  return drawMiss(seed, shot, SPREAD[settings.delivery === "hand" ? "club" : settings.delivery]);
}

/** Numbers from 0 up to 1, for one `purpose`. Being a keyed hash, they tell nothing of any others. */
export function drawn(seed: string, purpose: string): number[] {
  const bytes = createHmac("sha256", seed).update(purpose).digest();
  return [0, 6, 12, 18].map((offset) => bytes.readUIntBE(offset, 6) / 2 ** 48);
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
