import { DEFAULT_NAME } from "../curling/names.ts";
import { TEAMS, type Team } from "../curling/stones.ts";
import type { Badge } from "../curling/teams.ts";
import { stonesRemaining } from "../match/advance.ts";
import type { Choice, Finish, Lapse, Match } from "../match/match.ts";
import { choicesOf } from "../match/objections.ts";
import { isLocked } from "../match/policy.ts";
import { pointsOf, totals } from "../match/scoring.ts";
import { conditionsOf } from "../match/settings.ts";

export interface TeamOutline extends Badge {
  readonly total: number;
  readonly stonesRemaining: number;
  readonly powerPlayUsed: boolean;
}

/** The plain facts of a match, as the synced state gives them. */
export interface Outline extends Pick<Match, "phase" | "shot" | "end" | "hammer" | "turnTeam"> {
  readonly winner: Team | 0;
  readonly finish: Finish | "";
  readonly concededBy: string;
  readonly lapse: Lapse | "";
  readonly lapseTeam: Team | 0;
  readonly firstEnd: number;
  readonly fromPosition: boolean;
  readonly powerPlay: boolean;
  /** Reserved seats have their two players or teams, and nobody can change seats. */
  readonly locked: boolean;
  readonly choices: readonly Choice[];
  readonly teams: readonly TeamOutline[];
}

/** All that it takes to draw a match, and to tell its result. */
export type MatchState = Outline &
  Pick<
    Match,
    | "settings"
    | "scoreboard"
    | "stones"
    | "lastShot"
    | "lastEnd"
    | "conditions"
    | "buttonDraw"
    | "event"
  >;

/** A match for someone who is not in its room. */
export interface Scoresheet extends MatchState {
  readonly matchId: string;
  readonly createdAt: string;
  /** What the winner of a rated match gained, and the loser lost. */
  readonly ratingChange: number;
}

export function outlineOf(match: Match): Outline {
  const { phase, shot, end, hammer, turnTeam, settings, badges } = match;
  return {
    phase,
    shot,
    end,
    hammer,
    turnTeam,
    winner: match.winner ?? 0,
    finish: match.finish ?? "",
    concededBy: match.concededBy ?? "",
    lapse: match.lapse ?? "",
    lapseTeam: match.lapseTeam ?? 0,
    firstEnd: (settings.position?.scoreboard?.length ?? 0) + 1,
    fromPosition: settings.position !== undefined,
    powerPlay: end > 0 && match.powerPlays[hammer] === end,
    locked: isLocked(match),
    choices: choicesOf(match),
    teams: TEAMS.map((team) => ({
      name:
        badges[team].name ||
        (settings.computer?.team === team ? DEFAULT_NAME.computer : DEFAULT_NAME.team(team)),
      crest: badges[team].crest,
      total: pointsOf(totals(match.scoreboard), team),
      stonesRemaining: stonesRemaining(match, team),
      powerPlayUsed: match.powerPlays[team] > 0,
    })),
  };
}

export function matchStateOf(match: Match): MatchState {
  const { settings, scoreboard, stones, lastShot, lastEnd, buttonDraw, event } = match;
  return {
    ...outlineOf(match),
    settings,
    scoreboard,
    stones,
    lastShot,
    lastEnd,
    buttonDraw,
    event,
    conditions: conditionsOf(match),
  };
}
