import type { Client } from "@colyseus/core";
import { Refused } from "../../shared/problems.ts";
import type { Handlers } from "./inbox.ts";
import type { Play } from "./play.ts";
import type { Rink } from "./rink.ts";
import type { Member, Seats } from "./seats.ts";
import { callShot, say } from "./talk.ts";
import type { Umpire } from "./umpire.ts";

export const memberOf = (client: Client): Member => client.userData as Member;

interface Parts {
  readonly play: Play;
  readonly seats: Seats;
  /** Only a rated room has one. */
  readonly umpire: Umpire | undefined;
}

/** Which part of the room deals with each message. */
const plainHandlers = (rink: Rink, { play, seats, umpire }: Parts): Handlers => ({
  throw: (client, message) => play.move("throw", memberOf(client), message),
  decide: (client, message) => play.move("decide", memberOf(client), message),
  configure: (client, message) => play.move("configure", memberOf(client), message),
  badge: (client, message) => play.move("badge", memberOf(client), message),
  concede: (client, message) => play.move("concede", memberOf(client), message),
  rematch: (client, message) => play.askRematch(memberOf(client), message),

  async sit(client, { seat }) {
    if (umpire) await play.ask(undefined, () => umpire.sit(memberOf(client), seat));
    else seats.sit(memberOf(client), seat);
    if (seat !== "watch") play.markSeated();
    rink.peopleChanged();
  },
  async remedy(client, { matchId, choice }) {
    if (!umpire) throw new Refused({ code: "noPauses" });
    await play.ask(matchId, async () => umpire.remedy(memberOf(client).seat, choice));
    umpire.look();
  },
  name(client, { name }) {
    seats.rename(memberOf(client), name);
    rink.announceSoon();
  },
  aim(client, message) {
    callShot(rink.state, play.match, memberOf(client), message);
    rink.announceSoon();
  },
  say(client, { phrase }) {
    say(rink.state, memberOf(client), phrase);
    rink.announceSoon();
  },
});

export function handlersFor(rink: Rink, parts: Parts): Handlers {
  const handlers = plainHandlers(rink, parts);
  const { umpire } = parts;
  if (!umpire) return handlers;
  const vouched = (["sit", "throw", "decide", "concede", "remedy", "rematch"] as const).map(
    (type) => [
      type,
      async (client: Client, message: never) => {
        await umpire.vouch((client.auth as { session?: string } | undefined)?.session);
        return handlers[type](client, message);
      },
    ],
  );
  return { ...handlers, ...Object.fromEntries(vouched) };
}
