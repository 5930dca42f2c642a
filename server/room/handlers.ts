import type { Client } from "@colyseus/core";
import type { Team } from "../../shared/curling/stones.ts";
import { type Move, MOVES } from "../../shared/engine/moves.ts";
import type { Action } from "../../shared/match/actions.ts";
import { malformed, Refused } from "../../shared/problems.ts";
import type { Messages } from "../../shared/protocol/messages.ts";
import { actsFor, seatOf } from "../../shared/protocol/room.ts";
import { shareOf } from "../colyseus/transport.ts";
import type { HostedMatch } from "./hosted-match.ts";
import { memberOf } from "./seats/member.ts";

/** Someone who has been removed may send only these. */
const FOR_REMOVED = new Set<keyof Messages>(["sit", "ask", "hide"]);

/** The refusal for a message that no part of this room answers. */
function refusalOf(type: keyof Messages): Refused {
  if (type === "sit") return new Refused({ code: "eventSeats" });
  return new Refused({ code: type === "remedy" ? "noPauses" : "noOwner" });
}

/** Gives a checked message to the engine, or to the part of the room that answers it. */
export async function handle(
  room: HostedMatch,
  client: Client,
  type: keyof Messages,
  message: unknown,
): Promise<void> {
  const member = memberOf(client);
  if (!member) throw malformed("A screen only watches.");
  if (member.rights.removed && !FOR_REMOVED.has(type)) throw new Refused({ code: "removed" });
  // A sweep's changes are sent with the stone's next frame.
  if (type === "sweep") return room.live.sweep(member, message as Messages["sweep"]);
  if (type === "hide") return hide(room, client, message as Messages["hide"]);
  for (const part of room.parts) {
    const checking = part.check?.(client, type);
    if (checking) await checking;
  }
  if (type in MOVES) return move(room, client, type as Move, message);

  const handler = room.parts.find(({ handlers }) => handlers?.[type])?.handlers![type];
  if (type === "sit" && !handler && (message as Messages["sit"]).seat === member.seat) return;
  if (!handler) throw refusalOf(type);
  try {
    await handler(member, message as never);
  } finally {
    room.showSoon();
  }
}

function hide(room: HostedMatch, client: Client, { hidden }: Messages["hide"]): void {
  room.seats.hide(client.sessionId, hidden);
  room.tell((part) => part.sightChanged?.(memberOf(client), hidden));
  if (room.timed) room.update();
}

function move(room: HostedMatch, client: Client, type: Move, message: unknown): Promise<void> {
  const { live, seats, seating } = room;
  const member = memberOf(client);
  if (type === "throw" && actsFor(member.seat, live.match.turnTeam, live.match.settings))
    room.billing.play = shareOf(client);
  function isHeld(team: Team): boolean {
    const taken = seats.listed.filter(({ id }) => id !== member.id).map(({ seat }) => seat);
    return taken.includes(seatOf(team)) && !taken.includes("both");
  }
  const permit = (action: Action): void => seating.permit?.(member, action);
  return live.move(
    type,
    { ...member, isHeld, permit, ownsRoom: seating.ownsRoom?.(member) },
    message as never,
  );
}
