import type { Client } from "@colyseus/core";
import { TEAMS, type Team } from "../../shared/curling/stones.ts";
import { policyOf } from "../../shared/match/policy.ts";
import { malformed, Refused } from "../../shared/problems.ts";
import type { Messages } from "../../shared/protocol/messages.ts";
import { actsFor, playsFor, seatOf } from "../../shared/protocol/room.ts";
import type { CurlingState } from "../../shared/protocol/state.ts";
import { shareOf } from "../colyseus/transport.ts";
import type { LiveMatch } from "../match/live-match.ts";
import { MOVES, type Move } from "../match/moves.ts";
import type { Crier } from "./crier.ts";
import type { Handler } from "./inbox.ts";
import type { Payers } from "./payers.ts";
import type { RematchVote } from "./rematch.ts";
import type { ReservedSeats } from "./reserved-seats.ts";
import type { Member, Seats } from "./seats.ts";
import { isTaken } from "./summary.ts";
import { callShot, say } from "./talk.ts";
import type { Umpire } from "./umpire.ts";

export const memberOf = (client: Client): Member => client.userData as Member;

export interface Parts {
  readonly state: CurlingState;
  readonly live: LiveMatch;
  readonly seats: Seats;
  readonly rematch: RematchVote;
  readonly payers: Payers;
  readonly crier: Crier;
  /** Only where the match's policy has reserved seats, and time limits. */
  readonly reserved?: ReservedSeats;
  readonly umpire?: Umpire;
  peopleChanged(): void;
  /** Sends a small change, along with any that follow at once. */
  sendSoon(): void;
}

/** These take no sign-in, even in a reserved seat. */
const OPEN_TO_ALL = new Set<keyof Messages>(["aim", "badge", "configure", "name", "say"]);

/** Gives each message to the part of the room that deals with it. */
export function handlerFor(room: Parts): Handler {
  const { state, live, seats, rematch, reserved, umpire } = room;
  const others: {
    [Type in Exclude<keyof Messages, Move | "sweep" | "hide">]: (
      member: Member,
      message: Messages[Type],
    ) => unknown;
  } = {
    async sit(member, { seat, ifVacant }) {
      if (policyOf(live.match).organised) {
        if (seat !== member.seat) throw new Refused({ code: "eventSeats" });
      } else if (reserved) await live.act(undefined, () => reserved.sit(member, seat));
      else if (
        ifVacant &&
        TEAMS.some((team) => playsFor(seat, team) && isTaken(state, team, member.id))
      )
        throw new Refused({ code: "seatTaken" });
      else seats.sit(member, seat);
      if (seat !== "watch") live.markSeated();
      room.peopleChanged();
    },
    async remedy(member, { matchId, choice }) {
      if (!umpire) throw new Refused({ code: "noPauses" });
      await live.act(matchId, () => umpire.remedy(member.seat, choice));
      room.peopleChanged();
    },
    rematch: (member, { matchId }) => rematch.ask(member, matchId).finally(() => room.sendSoon()),
    name: (member, { name }) => seats.rename(member, name),
    aim: (member, message) => callShot(state, live.match, member, message),
    say: (member, { phrase }) => say(state, member, phrase),
  };
  function isHeld(team: Team, asker: Member): boolean {
    const taken = [...state.players.values()]
      .filter(({ id }) => id !== asker.id)
      .map(({ seat }) => seat);
    return taken.includes(seatOf(team)) && !taken.includes("both");
  }

  return async (client, type, message) => {
    const member = memberOf(client);
    if (!member) throw malformed("A screen only watches.");
    // What it changes goes out with the stone's next frame.
    if (type === "sweep") return live.sweep(member, message as Messages["sweep"]);
    if (type === "hide") {
      seats.hide(client.sessionId, (message as Messages["hide"]).hidden);
      return room.crier.peopleChanged();
    }
    if (reserved && !OPEN_TO_ALL.has(type)) await reserved.vouch(client.auth?.session);
    if (type === "throw" && actsFor(member.seat, live.match.turnTeam, live.match.settings))
      room.payers.play = shareOf(client);
    if (type in MOVES)
      return live.move(
        type as Move,
        { ...member, isHeld: (team) => isHeld(team, member) },
        message as never,
      );
    await others[type as keyof typeof others](member, message as never);
    room.sendSoon();
  };
}
