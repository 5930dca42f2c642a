import { DEFAULT_NAME } from "../curling/names.ts";
import { TEAMS, type Team } from "../curling/stones.ts";
import type { Badge } from "../curling/teams.ts";
import { stonesRemaining } from "../match/advance.ts";
import type { Choice, Finish, Match } from "../match/match.ts";
import { choicesOf } from "../match/objections.ts";
import { isLocked } from "../match/policy.ts";
import { pointsOf, totals } from "../match/scoring.ts";

export interface TeamOutline extends Badge {
  readonly total: number;
  readonly stonesRemaining: number;
  readonly powerPlayUsed: boolean;
}

/** The plain facts of a match, as the synced state gives them. */
export interface Outline extends Pick<Match, "phase" | "shot" | "end" | "hammer" | "turnTeam"> {
  readonly winner: Team | 0;
  readonly finish: Finish | "";
  readonly firstEnd: number;
  readonly fromPosition: boolean;
  readonly powerPlay: boolean;
  /** Reserved seats have their two players, and nobody can change seats. */
  readonly locked: boolean;
  readonly choices: readonly Choice[];
  readonly teams: readonly TeamOutline[];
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
    firstEnd: (settings.position?.scoreboard?.length ?? 0) + 1,
    fromPosition: settings.position !== undefined,
    powerPlay: match.powerPlays[hammer] === end,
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
