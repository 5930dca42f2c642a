/** Turns a player's message into an action, if that player may ask for it. The rules are checked later. */
import { dequal } from "dequal";
import { DEFAULT_NAME, keyOf } from "../curling/names.ts";
import { otherTeam, type Team, TEAMS } from "../curling/stones.ts";
import { callOn } from "../ice/conditions.ts";
import type { Action } from "../match/actions.ts";
import { advance } from "../match/advance.ts";
import { lineupsFor } from "../match/skill/lineups.ts";
import type { Match } from "../match/match.ts";
import { missFor } from "../match/skill/misses.ts";
import type { Account } from "../match/parties.ts";
import { policyOf } from "../match/policy.ts";
import { rulesOf } from "../match/rule-sets.ts";
import { changed, computerPlays, iceOf } from "../match/settings.ts";
import { nextThrower } from "../match/skill/throwers.ts";
import { awaitsPlayers } from "../match/waiting.ts";
import { Refused } from "../problems.ts";
import { matchViewOf } from "../protocol/match-view.ts";
import { type Messages, parse, stroke } from "../protocol/messages.ts";
import { actsFor, type Seat, seatOf } from "../protocol/room.ts";
import { weightOf } from "../weights.ts";

export interface Mover {
  readonly name: string;
  readonly seat: Seat | "computer";
  /** Where seats are reserved, this counts in place of `seat`. */
  readonly account?: Account;
  /** Set when the clock makes the move, for a team whose time has run out. */
  readonly timedOut?: true;
  /** Whether someone else holds `team`. Nobody holds it while another player is playing both teams. */
  isHeld?(team: Team): boolean;
  readonly ownsRoom?: boolean;
  /** Called with an action that the rules allow. Throws `Refused` if the room forbids it. */
  permit?(action: Action): void;
}

type Asker = Mover & { readonly match: Match; readonly seed: string; readonly took?: number };

const mayActFor = ({ seat, match: { settings } }: Asker, team: Team): boolean =>
  seat === "computer" ? computerPlays(settings, team) : actsFor(seat, team, settings);

/** A watcher is answered like the team that is not on turn. */
function sideOf(asker: Asker): Team {
  const { turnTeam } = asker.match;
  return mayActFor(asker, turnTeam) ? turnTeam : otherTeam(turnTeam);
}

function own(asker: Asker, team: Team): Team {
  // Once the match is over, the rules refuse the action with a better reason.
  if (mayActFor(asker, team) || asker.match.phase === "over") return team;
  throw new Refused({ code: "notOnTeam", team });
}

const openingChosen = (match: Match): boolean =>
  rulesOf(match).placed !== undefined && !match.settings.position && match.phase !== "deciding";

const readsLike = (name: string, match: Match, team: Team): boolean =>
  [DEFAULT_NAME.team(team), matchViewOf(match).teams[team - 1]!.name].some(
    (taken) => keyOf(taken) === keyOf(name),
  );

/** An action that changes nothing is not stored, so it does not count towards the limit on changes. */
export const changesNothing = (match: Match, action: Action): boolean =>
  (action.type === "configure" && dequal(action.settings, match.settings)) ||
  (action.type === "badge" && dequal(action.badge, match.badges[action.team]));

/** The messages that ask for the action of the same name. Sweeps are gathered first, in `sweeps.ts`. */
export type Move = Exclude<keyof Messages & Action["type"], "sweep">;

export const MOVES: { [Type in Move]: (asker: Asker, message: Messages[Type]) => Action } = {
  throw(asker, message) {
    const { match, seed, name, timedOut, took } = asker;
    const { shot } = message;
    const call = callOn(iceOf(match), message);
    if (policyOf(match).fixedSettings && !weightOf(call.speed, iceOf(match).speeds))
      throw new Refused({ code: "weightsOnly" });
    const byHand = match.settings.delivery === "hand" && message.miss !== undefined;
    const miss = byHand ? parse(stroke, message.miss) : missFor(seed, match, call.speed);
    const lineup = match.lineups?.[match.turnTeam];
    const by = (lineup && nextThrower(match, match.turnTeam, lineup).name) ?? name;
    return { type: "throw", shot, team: sideOf(asker), by, call, miss, timedOut, took };
  },

  decide: (asker, { shot, choice }) => ({
    type: "decide",
    shot,
    team: sideOf(asker),
    choice,
    timedOut: asker.timedOut,
    took: asker.took,
  }),

  configure(asker, change) {
    const { match } = asker;
    const settings = changed(match.settings, change);
    const action = { type: "configure", settings, lineups: lineupsFor(settings) } as const;
    const others = (team: Team): boolean =>
      asker.seat !== seatOf(team) && asker.isHeld?.(team) === true;
    if (
      policyOf(match).reservedSeats &&
      asker.seat === "watch" &&
      !match.players &&
      TEAMS.some(others)
    )
      throw new Refused({ code: "playersOnly" });
    if (awaitsPlayers(match) && TEAMS.some(others)) throw new Refused({ code: "fixedByRival" });
    const theirs = others(match.lot) && !computerPlays(match.settings, match.lot);
    // This check is not in the rules, because some stored matches have choices that were undone.
    if (theirs && openingChosen(match) && !openingChosen(advance(match, action)))
      throw new Refused({ code: "fixedByChoice", team: match.lot });
    return action;
  },

  badge(asker, message) {
    const worn = asker.match.badges[own(asker, message.team)];
    const { team, name = worn.name, crest = worn.crest } = message;
    // A reserved team goes by its player's name, and an event's by the one that it entered with.
    const { reservedSeats, organised } = policyOf(asker.match);
    const badge = { name: reservedSeats || organised ? worn.name : name, crest };
    if (badge.name !== worn.name && readsLike(badge.name, asker.match, otherTeam(team)))
      throw new Refused({ code: "otherTeamsName" });
    return { type: "badge", team, badge };
  },

  concede: (asker, { team }) => ({ type: "concede", team: own(asker, team), by: asker.name }),
};
