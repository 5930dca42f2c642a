/** Where a moving stone will stop, as a sweeper would judge it: roughly at first, and better as it comes. */
import { delivered } from "../../shared/curling/calls.ts";
import { BACK_LINE_Y, distance } from "../../shared/curling/sheet.ts";
import { sameStone, type Stone, stoneAmong } from "../../shared/curling/stones.ts";
import { handOf } from "../../shared/curling/turns.ts";
import type { Shot } from "../../shared/match/match.ts";
import { iceOf } from "../../shared/match/settings.ts";
import type { MatchView } from "../../shared/protocol/match-view.ts";
import { stopOf, weightOf } from "../../shared/weights.ts";

export interface Band {
  readonly from: number;
  readonly to: number;
}

/** Half the band's width, in metres: the least, and what each metre still to go adds. */
const DOUBT = { least: 0.1, perMetre: 0.026 } as const;

/** The band in which the stone will stop, though seldom in its middle. A hit has no band. */
export function bandOf(
  shot: Shot,
  stones: readonly Stone[],
  stopsAt: number | undefined,
): Band | undefined {
  const stone = stoneAmong(stones, shot);
  if (!stone || stopsAt === undefined || stopsAt > BACK_LINE_Y + 3) return undefined;
  const doubt = DOUBT.perMetre * Math.max(0, stopsAt - stone.y);
  // The bias is the same for everyone who watches this stone.
  const bias = 0.45 * Math.sin(9973 * delivered(shot.call, shot.miss).speed + shot.n);
  const middle = stopsAt + bias * doubt;
  return { from: middle - DOUBT.least - doubt, to: middle + DOUBT.least + doubt };
}

/** Whether the thrown stone has met one of the stones that lay on the ice `before`. */
export const hasStruck = (shot: Shot, before: readonly Stone[], now: readonly Stone[]): boolean =>
  now.length > 0 &&
  before.some((stone) => {
    const lies = stoneAmong(now, stone);
    return !sameStone(stone, shot) && (!lies || distance(stone, lies) > 0.001);
  });

/** Where the weight that was called should stop. A hit has no such place. */
export function goalOf(state: MatchView, { call }: Shot): number | undefined {
  const weight = weightOf(call.speed, iceOf(state).speeds);
  const stop = weight && stopOf(weight);
  return stop !== undefined && stop < BACK_LINE_Y ? stop : undefined;
}

export type Advice = "light" | "close" | "heavy" | "narrow" | "wide" | "onLine";

/** A hit that is further off its line than this angle, in radians, is worth sweeping. */
const OFF_LINE = 0.0008;
/**
 * What counts as close to the called weight: a distance in metres, or early in the throw a share of the
 * band's width, which covers the band's bias.
 */
const CLOSE = { least: 0.15, share: 0.35 } as const;

/** What a sweeper would call. `goal` is where a draw's weight should stop. */
export function adviceOn(
  { call, miss }: Shot,
  goal: number | undefined,
  band: Band | undefined,
): Advice {
  const narrow = -handOf(call.curl) * (miss?.line ?? 0);
  if (goal === undefined)
    return Math.abs(narrow) <= OFF_LINE ? "onLine" : narrow > 0 ? "narrow" : "wide";
  if (!band) return "heavy";
  const over = (band.from + band.to) / 2 - goal;
  const near = Math.max(CLOSE.least, CLOSE.share * (band.to - band.from));
  return over > near ? "heavy" : over < -near ? "light" : "close";
}
