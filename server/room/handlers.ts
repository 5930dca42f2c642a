import type { Client } from "@colyseus/core";
import type { Team } from "../../shared/curling/stones.ts";
import { malformed, Refused } from "../../shared/problems.ts";
import type { Messages } from "../../shared/protocol/messages.ts";
import { actsFor, seatOf } from "../../shared/protocol/room.ts";
import type { CurlingState } from "../../shared/protocol/state.ts";
import { shareOf } from "../colyseus/transport.ts";
import type { LiveMatch } from "../match/live-match.ts";
import { MOVES, type Move } from "../match/moves.ts";
import type { Crier } from "./crier.ts";
import type { Handler } from "./inbox.ts";
import type { Payers } from "./payers.ts";
import type { RematchVote } from "./rematch.ts";
import type { Member } from "./seats/member.ts";
import type { OpenSeats } from "./seats/open-seats.ts";
import type { ReservedSeats } from "./seats/reserved-seats.ts";
import type { Seats } from "./seats/seats.ts";
import type { Steward } from "./steward.ts";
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
  /** Which of these it has depends on the match's policy. */
  readonly open?: OpenSeats;
  readonly reserved?: ReservedSeats;
  readonly steward?: Steward;
  readonly umpire?: Umpire;
  peopleChanged(): void;
  /** Sends a small change, along with any that follow at once. */
  sendSoon(): void;
}

/** These take no sign-in, even in a reserved seat. */
const OPEN_TO_ALL = new Set<keyof Messages>(["aim", "badge", "configure", "name", "say"]);

/** Someone who has been removed may send only these. */
const FOR_REMOVED = new Set<keyof Messages>(["sit", "ask", "hide"]);

/** Gives each message to the part of the room that deals with it. */
export function handlerFor(room: Parts): Handler {
  const { state, live, seats, rematch, open, reserved, steward, umpire } = room;
  const withOwner =
    <Type extends "lockSeats" | "remove" | "ask" | "allow">(type: Type) =>
    async (member: Member, message: Messages[Type]): Promise<void> => {
      if (!open) throw new Refused({ code: "noOwner" });
      await open[type](member, message as never);
      room.peopleChanged();
    };
  const others: {
    [Type in Exclude<keyof Messages, Move | "sweep" | "hide">]: (
      member: Member,
      message: Messages[Type],
    ) => unknown;
  } = {
    async sit(member, message) {
      const { seat } = message;
      if (open) await open.sit(member, message);
      else if (reserved) {
        await live.act(undefined, () => reserved.sit(member, seat));
        if (seat !== "watch") live.markSeated();
      } else if (seat !== member.seat) throw new Refused({ code: "eventSeats" });
      room.peopleChanged();
    },
    lockSeats: withOwner("lockSeats"),
    remove: withOwner("remove"),
    ask: withOwner("ask"),
    allow: withOwner("allow"),
    async remedy(member, { matchId, choice }) {
      if (!umpire) throw new Refused({ code: "noPauses" });
      await live.act(matchId, () => umpire.remedy(member.seat, choice));
      room.peopleChanged();
    },
    async rematch(member, { matchId }) {
      if (open?.keepsOut(member)) throw new Refused({ code: "roomLocked" });
      await rematch.ask(member, matchId).finally(() => room.sendSoon());
    },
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
    if (member.rights.removed && !FOR_REMOVED.has(type)) throw new Refused({ code: "removed" });
    // What it changes goes out with the stone's next frame.
    if (type === "sweep") return live.sweep(member, message as Messages["sweep"]);
    if (type === "hide") {
      const { hidden } = message as Messages["hide"];
      seats.hide(client.sessionId, hidden);
      if (hidden) umpire?.noteHidden(member);
      return open ? room.crier.peopleChanged() : room.peopleChanged();
    }
    if (reserved && !OPEN_TO_ALL.has(type)) await reserved.vouch(client.auth?.session);
    // The organiser may have only just taken the sender off the team.
    if (steward && type in MOVES) await steward.catchUp(type === "concede");
    if (type === "throw" && actsFor(member.seat, live.match.turnTeam, live.match.settings))
      room.payers.play = shareOf(client);
    if (type in MOVES)
      return live.move(
        type as Move,
        {
          ...member,
          isHeld: (team) => isHeld(team, member),
          ownsRoom: open?.isFounder(member),
          permit: (action) => open?.permit(member, action),
        },
        message as never,
      );
    await others[type as keyof typeof others](member, message as never);
    room.sendSoon();
  };
}
