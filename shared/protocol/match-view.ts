import type { Miss } from "../curling/calls.ts";
import { DEFAULT_NAME } from "../curling/names.ts";
import { type Team, TEAMS } from "../curling/stones.ts";
import type { Badge } from "../curling/teams.ts";
import { stonesRemaining } from "../match/advance.ts";
import type { Choice, Finish, Lapse, Match } from "../match/match.ts";
import { choicesOf } from "../match/objections.ts";
import { pointsOf, totals } from "../match/scoring.ts";
import { conditionsOf } from "../match/settings.ts";
import { throwersPlace } from "../match/skill/crews.ts";
import { LINEUPS } from "../match/skill/lineups.ts";
import type { Curler, FrozenRink, TourGame } from "../match/skill/rink-schema.ts";
import { nextThrower, spreadWith } from "../match/skill/throwers.ts";
import { isLocked } from "../match/waiting.ts";

export interface TeamView extends Badge {
  readonly total: number;
  readonly stonesRemaining: number;
  readonly powerPlayUsed: boolean;
}

/** A game on the Tour, as far as the sheet shows it. */
interface TourView extends Pick<TourGame, "tier" | "round"> {
  /** Each rink has its four curlers, from lead to skip. */
  readonly rinks: readonly (Pick<FrozenRink, "colour"> & {
    readonly curlers: readonly Pick<Curler, "name" | "face">[];
  })[];
  /** Whoever throws next: their place, and their error at draw weight, which grows by `heavy` at peel weight. */
  readonly thrower: Miss & { readonly place: number; readonly heavy: number };
}

type AsInMatch =
  | "settings"
  | "phase"
  | "shot"
  | "end"
  | "hammer"
  | "turnTeam"
  | "scoreboard"
  | "hammers"
  | "stones"
  | "lastShot"
  | "lastEnd"
  | "clockChose"
  | "conditions"
  | "buttonDraw"
  | "event";

/** All that it takes to draw a match, and to tell its result. Rooms, routes and pages share it. */
export interface MatchView extends Pick<Match, AsInMatch> {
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
  readonly teams: readonly TeamView[];
  readonly tour?: TourView;
}

/** A match for someone who is not in its room. */
export interface Scoresheet extends MatchView {
  readonly matchId: string;
  readonly createdAt: string;
  /** What the winner of a rated match gained, and the loser lost. */
  readonly ratingChange: number;
}

function tourViewOf(match: Match, { tier, round, rinks }: TourGame): TourView {
  const { turnTeam, settings } = match;
  const lineup = match.lineups?.[turnTeam] ?? LINEUPS.champion;
  const { shakiness, line, heavy = 0 } = nextThrower(match, turnTeam, lineup);
  const place = throwersPlace(match, turnTeam, lineup.throwers.length);
  return {
    tier,
    round,
    rinks: TEAMS.map((team) => ({
      colour: rinks[team].colour,
      curlers: rinks[team].curlers.slice(0, -1).map(({ name, face }) => ({ name, face })),
    })),
    thrower: { ...spreadWith(settings, shakiness, line), place, heavy },
  };
}

export function matchViewOf(match: Match): MatchView {
  const { settings, phase, shot, end, hammer, turnTeam, scoreboard, stones, badges } = match;
  return {
    settings,
    phase,
    shot,
    end,
    hammer,
    turnTeam,
    scoreboard,
    hammers: match.hammers,
    stones,
    lastShot: match.lastShot,
    lastEnd: match.lastEnd,
    clockChose: match.clockChose,
    buttonDraw: match.buttonDraw,
    event: match.event,
    ...(match.tour && { tour: tourViewOf(match, match.tour) }),
    conditions: conditionsOf(match),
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
      total: pointsOf(totals(scoreboard), team),
      stonesRemaining: stonesRemaining(match, team),
      powerPlayUsed: match.powerPlays[team] > 0,
    })),
  };
}
