/** What players show one another. None of it is part of the match, and none is stored. */
import type { Match } from "../../shared/match/match.ts";
import { Refused } from "../../shared/problems.ts";
import type { Messages } from "../../shared/protocol/messages.ts";
import { actsFor, SHOUTS, type Phrase } from "../../shared/protocol/room.ts";
import { SaidState, type CurlingState } from "../../shared/protocol/state.ts";
import { publishAim } from "./publish.ts";
import type { Member } from "./seats/member.ts";

/** In ms. A skip shouts more often than anyone chats. */
const GAP = { phrase: 2000, shout: 400 } as const;
const spokeAt = new WeakMap<Member, number>();

/** A call that crosses the throw on its way is no fault, so it is dropped without a word. */
export function callShot(
  state: CurlingState,
  match: Match,
  member: Member,
  aim: Messages["aim"],
): void {
  if (aim.shot !== match.shot || match.phase !== "aiming" || (aim.opening && state.aim)) return;
  if (!actsFor(member.seat, match.turnTeam, match.settings))
    throw new Refused({ code: "otherTurn", team: match.turnTeam });
  publishAim(state, aim.opening ? 0 : member.id, aim);
}

export function say(state: CurlingState, member: Member, phrase: Phrase): void {
  const now = performance.now();
  const since = now - (spokeAt.get(member) ?? -Infinity);
  const shout = SHOUTS.some((each) => each === phrase);
  if (shout && !state.settings.sweeping) throw new Refused({ code: "noSweeping" });
  if (shout && (since < GAP.shout || state.phase !== "sliding" || member.seat === "watch")) return;
  if (!shout && since < GAP.phrase) throw new Refused({ code: "tooManyPhrases" });
  spokeAt.set(member, now);
  state.said = new SaidState({ serial: (state.said?.serial ?? 0) + 1, by: member.id, phrase });
}
