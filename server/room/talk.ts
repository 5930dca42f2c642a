import { Refused } from "../../shared/problems.ts";
import type { RoomView } from "../../shared/protocol/room-view.ts";
import { type Phrase, SHOUTS } from "../../shared/protocol/room.ts";
import type { HostedMatch } from "./hosted-match.ts";
import type { Handlers, RoomPart } from "./parts.ts";
import type { Member } from "./seats/member.ts";

/** The least time between one member's phrases, in ms. A skip shouts more often than anyone chats. */
const GAP = { phrase: 2000, shout: 400 } as const;

/** What players show one another: names, calls and phrases. None of it is in the match's record. */
export class Talk implements RoomPart {
  readonly handlers: Handlers = {
    name: (member, { name }) => this.room.seats.rename(member, name),
    aim: (member, aim) => this.room.live.call(member, aim),
    say: (member, { phrase }) => this.say(member, phrase),
  };
  private said: RoomView["said"];
  private readonly spokeAt = new WeakMap<Member, number>();

  constructor(private readonly room: HostedMatch) {}

  show(): Partial<RoomView> {
    return { said: this.said };
  }

  private say(member: Member, phrase: Phrase): void {
    const { settings, phase } = this.room.live.match;
    const now = performance.now();
    const since = now - (this.spokeAt.get(member) ?? -Infinity);
    const shout = SHOUTS.some((each) => each === phrase);
    if (shout && !settings.sweeping) throw new Refused({ code: "noSweeping" });
    if (shout && (since < GAP.shout || phase !== "sliding" || member.seat === "watch")) return;
    if (!shout && since < GAP.phrase) throw new Refused({ code: "tooManyPhrases" });
    this.spokeAt.set(member, now);
    this.said = { serial: (this.said?.serial ?? 0) + 1, by: member.id, phrase };
  }
}
