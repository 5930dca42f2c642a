/** Turns a player's message into an action, if that player may ask for it. The rules come next. */
import { otherTeam, type Team } from "../../shared/curling/stones.ts";
import { callOn } from "../../shared/ice/conditions.ts";
import type { Action } from "../../shared/match/actions.ts";
import type { Match } from "../../shared/match/match.ts";
import { changed, computerPlays, iceOf } from "../../shared/match/settings.ts";
import { Refused } from "../../shared/problems.ts";
import type { Messages } from "../../shared/protocol/messages.ts";
import { actsFor, type Seat } from "../../shared/protocol/room.ts";
import { weightOf } from "../../shared/weights.ts";
import { spreadOf } from "../computer/levels.ts";
import { drawMiss } from "./chance.ts";

export type Move = "throw" | "decide" | "configure" | "badge" | "concede";

export interface Player {
  readonly name: string;
  readonly seat: Seat | "computer";
}

export interface Mover {
  readonly player: Player;
  readonly match: Match;
  readonly seed: string;
}

const mayActFor = ({ player: { seat }, match: { settings } }: Mover, team: Team): boolean =>
  seat === "computer" ? computerPlays(settings, team) : actsFor(seat, team, settings);

/** A watcher is answered like the team that is not on turn. */
function sideOf(mover: Mover): Team {
  const { turnTeam } = mover.match;
  return mayActFor(mover, turnTeam) ? turnTeam : otherTeam(turnTeam);
}

function own(mover: Mover, team: Team): Team {
  // Once the match is over, the rules have the better objection.
  if (mayActFor(mover, team) || mover.match.phase === "over") return team;
  throw new Refused({ code: "notOnTeam", team });
}

export const MOVES: { readonly [Type in Move]: (mover: Mover, message: Messages[Type]) => Action } =
  {
    throw(mover, message) {
      const { shot } = message;
      const ice = iceOf(mover.match);
      const call = callOn(ice, message);
      if (mover.match.settings.rated && !weightOf(call.speed, ice.speeds))
        throw new Refused({ code: "weightsOnly" });
      const miss = drawMiss(mover.seed, shot, spreadOf(mover.match.settings, mover.match.turnTeam));
      return { type: "throw", shot, team: sideOf(mover), by: mover.player.name, call, miss };
    },

    decide: (mover, { shot, choice }) => ({ type: "decide", shot, team: sideOf(mover), choice }),

    configure: ({ match }, change) => ({
      type: "configure",
      settings: changed(match.settings, change),
    }),

    badge(mover, { team, name, crest }) {
      const worn = mover.match.badges[own(mover, team)];
      return {
        type: "badge",
        team,
        badge: {
          name: mover.match.settings.rated ? worn.name : (name ?? worn.name),
          crest: crest ?? worn.crest,
        },
      };
    },

    concede: (mover, { team }) => ({ type: "concede", team: own(mover, team) }),
  };
