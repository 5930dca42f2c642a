/** About how long an event takes. */
import { rulesOf } from "../match/rule-sets.ts";
import type { Settings } from "../match/settings-schema.ts";
import { type Plan, roundsFor } from "./bonspiel.ts";

/** In seconds. People take about `thinking` for a stone, or less if the clock makes them. */
const TIME = {
  thinking: 12,
  slide: { brisk: 7, swept: 11, real: 26 },
  afterEnd: 8,
  betweenRounds: 45,
} as const;
/** A round lasts as long as its slowest game. */
const SLOWEST = 1.25;
const PLAYOFF_ROUNDS = 3;

function secondsFor(settings: Settings): number {
  const { ends, clock, pace, sweeping, firstHammer } = settings;
  const slide = TIME.slide[pace === "brisk" && sweeping ? "swept" : pace];
  const stones = 2 * (ends * rulesOf({ settings }).stones + Number(firstHammer === "draw"));
  return stones * (Math.min(TIME.thinking, clock || Infinity) + slide) + ends * TIME.afterEnd;
}

/** To the nearest five minutes. */
export function minutesFor(plan: Omit<Plan, "name">, teams: number): number {
  const rounds = roundsFor(plan, teams) + (plan.playoff === "page" ? PLAYOFF_ROUNDS : 0);
  const seconds = rounds * (SLOWEST * secondsFor(plan.settings) + TIME.betweenRounds);
  return 5 * Math.max(1, Math.round(seconds / 300));
}
