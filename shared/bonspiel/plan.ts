/** What an organiser chooses at the start, and the sizes that follow from it. */
import type { Settings } from "../match/settings-schema.ts";

export const FORMATS = ["knockout", "doubleKnockout", "roundRobin", "pools", "schenkel"] as const;
export type EventFormat = (typeof FORMATS)[number];
export const PLAYOFFS = ["none", "page"] as const;

const TEAM_RANGE = {
  knockout: { least: 2, most: 64 },
  doubleKnockout: { least: 3, most: 64 },
  roundRobin: { least: 3, most: 16 },
  pools: { least: 6, most: 64 },
  schenkel: { least: 4, most: 64 },
} as const;
export const PLAYOFF_TEAMS = 4;
export const SCHENKEL_ROUNDS = { usual: 4, most: 10 } as const;
const POOL_SIZE = { least: 3, usual: 4, most: 8 } as const;
export const ADVANCES = [1, 2, 4] as const;
type Advance = (typeof ADVANCES)[number];
export const USUAL_ADVANCE = 2;
export const MAX_TITLE_LENGTH = 60;

export interface Schedule {
  /** The start of the first round, as an ISO time. */
  readonly start: string;
  readonly everyDays: number;
  /** An IANA time zone, on whose clocks every round starts at the same time. */
  readonly zone?: string;
}

export interface Plan {
  readonly name: string;
  readonly format: EventFormat;
  readonly playoff: (typeof PLAYOFFS)[number];
  /** The number of rounds in a Schenkel. */
  readonly rounds?: number;
  /** The number of pools, unless that follows from the number of teams, and how many teams go on from each. */
  readonly pools?: number;
  readonly advance?: Advance;
  /** The order of entry takes the place of the lot. */
  readonly seeded?: boolean;
  /** A schedule makes the event a league. */
  readonly schedule?: Schedule;
  /** Whether the event is on the club's page of events. */
  readonly listed?: boolean;
  readonly settings: Settings;
}

/** A copy of an event with only the fields of its plan. */
export function planOf(event: Plan): Plan {
  const { name, format, playoff, rounds, pools, advance, seeded, schedule, listed, settings } =
    event;
  return { name, format, playoff, rounds, pools, advance, seeded, schedule, listed, settings };
}

/** The part of a plan that decides who plays whom. */
export type Shape = Pick<Plan, "format" | "playoff" | "rounds" | "pools" | "advance">;
type Formatted = Pick<Plan, "format">;

export const hasTable = ({ format }: Formatted): boolean =>
  format !== "knockout" && format !== "doubleKnockout";

export const canPlayOff = ({ format }: Formatted): boolean =>
  format === "roundRobin" || format === "schenkel";

/** A league needs all of its table's games to be known from the start. */
export const canBeLeague = ({ format }: Formatted): boolean =>
  format === "roundRobin" || format === "pools";

export const advanceIn = ({ advance }: Shape): Advance => advance ?? USUAL_ADVANCE;

/** The number of pools. Unless the organiser has chosen it, each pool has four teams or a few more. */
export const poolsFor = ({ pools }: Shape, teams: number): number =>
  pools ?? Math.max(2, Math.floor(teams / POOL_SIZE.usual));

export const poolLetter = (pool: number): string => String.fromCharCode(65 + pool);

export function fewestTeams(plan: Shape): number {
  if (plan.format === "pools")
    return poolsFor(plan, 0) * Math.max(POOL_SIZE.least, advanceIn(plan));
  return Math.max(TEAM_RANGE[plan.format].least, plan.playoff === "page" ? PLAYOFF_TEAMS : 0);
}

export const mostTeams = ({ format, pools = Infinity }: Shape): number =>
  Math.min(TEAM_RANGE[format].most, pools * POOL_SIZE.most);

export const knockoutRounds = (teams: number): number => Math.ceil(Math.log2(teams));

const roundRobinRounds = (teams: number): number => (teams % 2 === 0 ? teams - 1 : teams);

/** The number of rounds, not counting any playoff or a final that is played again. */
export function roundsFor(plan: Shape, teams: number): number {
  switch (plan.format) {
    case "knockout":
      return knockoutRounds(teams);
    case "doubleKnockout":
      return 2 * knockoutRounds(teams);
    case "roundRobin":
      return roundRobinRounds(teams);
    case "pools":
      return roundRobinRounds(Math.ceil(teams / poolsFor(plan, teams)));
    case "schenkel":
      return Math.min(roundRobinRounds(teams), plan.rounds ?? SCHENKEL_ROUNDS.usual);
  }
}
