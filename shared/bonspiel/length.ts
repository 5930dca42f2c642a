/** About how long an event takes, and which format fits the time that there is. */
import { rulesOf } from "../match/rule-sets.ts";
import type { Settings } from "../match/settings-schema.ts";
import {
  advanceIn,
  fewestTeams,
  knockoutRounds,
  mostTeams,
  type Plan,
  poolsFor,
  roundsFor,
  type Shape,
} from "./plan.ts";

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

/** The length of a slow game in minutes, rounded up to a quarter of an hour. */
export const gameMinutes = (settings: Settings): number =>
  15 * Math.ceil((SLOWEST * secondsFor(settings)) / 900);

/** The number of rounds in an event, including its playoff. */
export function allRoundsFor(plan: Shape, teams: number): number {
  const afterPools =
    plan.format === "pools" ? knockoutRounds(poolsFor(plan, teams) * advanceIn(plan)) : 0;
  return roundsFor(plan, teams) + afterPools + (plan.playoff === "page" ? PLAYOFF_ROUNDS : 0);
}

/** An event's length, to the nearest five minutes. */
export function minutesFor(plan: Omit<Plan, "name">, teams: number): number {
  const seconds =
    allRoundsFor(plan, teams) * (SLOWEST * secondsFor(plan.settings) + TIME.betweenRounds);
  return 5 * Math.max(1, Math.round(seconds / 300));
}

/** Formats in order of how many games they give the weakest team, most first. */
const SUGGESTIONS: readonly Shape[] = [
  { format: "roundRobin", playoff: "page" },
  { format: "roundRobin", playoff: "none" },
  { format: "pools", playoff: "none", advance: 2 },
  { format: "schenkel", playoff: "none", rounds: 4 },
  { format: "schenkel", playoff: "none", rounds: 3 },
  { format: "doubleKnockout", playoff: "none" },
];

/** The first suggested format that fits. If none does, the quickest is used: a knockout. */
export const suggestFormat = (teams: number, minutes: number, settings: Settings): Shape =>
  SUGGESTIONS.find(
    (shape) =>
      teams >= fewestTeams(shape) &&
      teams <= mostTeams(shape) &&
      minutesFor({ ...shape, settings }, teams) <= minutes,
  ) ?? { format: "knockout", playoff: "none" };
