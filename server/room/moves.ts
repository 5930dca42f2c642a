/** Turns a player's message into an action, if that player may ask for it. The rules come next. */
import { SPREAD } from "../../shared/delivery.ts";
import type { Match } from "../../shared/match.ts";
import { playsFor, type Messages } from "../../shared/protocol.ts";
import type { Action } from "../../shared/record.ts";
import { changed } from "../../shared/settings.ts";
import { otherTeam, type Team } from "../../shared/stones.ts";
import { drawMiss } from "./chance.ts";
import { Refused } from "./refused.ts";
import type { Member } from "./seats.ts";

export type Move = "throw" | "decide" | "configure" | "badge" | "concede";

export interface Mover {
  readonly player: Pick<Member, "name" | "seat">;
  readonly match: Match;
  readonly seed: string;
}

/** A watcher is answered like the team that is not on turn. */
const sideOf = ({ player, match: { turnTeam } }: Mover): Team =>
  playsFor(player.seat, turnTeam) ? turnTeam : otherTeam(turnTeam);

function own({ player, match }: Mover, team: Team): Team {
  if (playsFor(player.seat, team) || match.phase === "over") return team;
  throw new Refused({
    reason: "notYourTurn",
    message: `Only a player on Team ${team} can do that.`,
  });
}

export const MOVES: { readonly [Type in Move]: (mover: Mover, message: Messages[Type]) => Action } =
  {
    throw(mover, { shot, broom, speed, curl }) {
      const miss = drawMiss(mover.seed, shot, SPREAD[mover.match.settings.delivery]);
      const call = { broom, speed, curl };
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
        badge: { name: name ?? worn.name, crest: crest ?? worn.crest },
      };
    },

    concede: (mover, { team }) => ({ type: "concede", team: own(mover, team) }),
  };
