/** Who of a lineup throws and sweeps a stone, and how sweeping tires them. */
import { STEP } from "../../curling/step.ts";
import type { Team } from "../../curling/stones.ts";
import type { Sweeper } from "../../ice/sweeping.ts";
import { round, sum } from "../../math.ts";
import { isDrawing } from "../button-draw.ts";
import type { Match, Stint } from "../match.ts";
import { rulesOf, shareOf } from "../rule-sets.ts";
import type { Lineup } from "./lineups.ts";

type Hand = Lineup["sweepers"][number] & { readonly place: number };

/** A team's sweepers have ids that count down from here, below those of people. */
const FIRST_ID = { 1: 0, 2: -10 } as const;
export const sweeperId = (team: Team, index: number): number => FIRST_ID[team] - index;

/** The place, among `count` throwers, of whoever threw the team's moving stone or else throws its next. */
export function throwersPlace(match: Match, team: Team, count: number): number {
  if (isDrawing(match)) return count - 1;
  const { stones } = rulesOf(match);
  const moving = match.phase === "sliding" && match.turnTeam === team;
  const thrown = shareOf(match.thrown, team === match.hammer) - Number(moving);
  return Math.floor((Math.min(thrown, stones - 1) * count) / stones);
}

function withTiredness(match: Match, team: Team, hand: Hand): Hand {
  const { strength, endurance, place } = hand;
  if (!strength || !endurance) return hand;
  const earlier = (match.stints ?? []).filter(
    (stint) => stint.team === team && stint.end < match.end && stint.places.includes(place),
  );
  const worked = sum(earlier.map(({ seconds }) => seconds));
  return { ...hand, strength: round(strength / (1 + worked / endurance), 3) };
}

/**
 * The sweepers of `team` during this throw. If its curlers take turns, they are the two who are neither
 * throwing nor in the house, or just the skip during the other team's throw.
 */
export function crewFor(match: Match, team: Team, lineup: Lineup): Hand[] {
  const all = lineup.sweepers.map((sweeper, place) => ({ ...sweeper, place }));
  if (!lineup.takesTurns) return all;
  const throws = throwersPlace(match, team, all.length);
  const crew =
    team === match.turnTeam
      ? all.filter(({ place }) => place !== throws).slice(0, 2)
      : all.slice(-1);
  return crew.map((hand) => withTiredness(match, team, hand));
}

/** If a team's curlers take turns, they do the sweeping, at the highest effort that its people ask for. */
export function throughCrew(match: Match, team: Team, people: readonly Sweeper[]): Sweeper[] {
  const lineup = match.lineups?.[team];
  const own = people.filter((each) => each.team === team);
  if (!lineup?.takesTurns || own.length === 0) return own;
  const [keenest] = own.toSorted((a, b) => b.effort - a.effort || a.id - b.id) as [Sweeper];
  return crewFor(match, team, lineup).map(({ name, stamina, strength }, index) => ({
    ...keenest,
    id: sweeperId(team, index),
    name,
    stamina,
    strength,
  }));
}

/** The match's stints, with one added for the sweeping of the current throw. */
export function stintsAfter(match: Match, steps: number): Match["stints"] {
  const { turnTeam: team, end, stints = [] } = match;
  const [lineup, sweeps] = [match.lineups?.[team], match.lastShot!.sweeps];
  if (!lineup?.takesTurns || !sweeps) return match.stints;
  const work = sweeps.map(({ step, until, sweepers }, at) => {
    const effort = sweepers.find((each) => each.team === team)?.effort ?? 0;
    return effort * Math.max(0, Math.min(until, sweeps[at + 1]?.step ?? steps) - step);
  });
  const places = crewFor(match, team, lineup).map(({ place }) => place);
  const stint: Stint = { end, team, places, seconds: STEP * sum(work) };
  return [...stints, stint];
}
