/** Taking a player to their seat, once for each game, from whichever of the event's pages they are on. */
import type { EventGame, EventView } from "../../../shared/protocol/events.ts";
import { linkTo } from "../../device/address.ts";
import { moveTo } from "../../device/leaving.ts";
import { onLeave, pageListener } from "../../device/page-life.ts";
import { carriedPass, forgetful, shareSecret } from "../../device/storage.ts";
import { text } from "../../strings/text.ts";
import type { NextStep } from "../../ui/next-steps.ts";
import type { Notices } from "../../ui/notices.ts";
import { Following } from "./following.ts";
import { amendMembership, membershipOf } from "./membership.ts";
import { nextFor, ownTeam } from "./next.ts";

/** The time allowed after a game for its last stone and its result, in ms. */
const BREATHER_MS = 9000;

/** The game that has been called for this device, unless it has been there. A league calls nobody. */
export function newCall(view: EventView): EventGame | undefined {
  const own = membershipOf(view.id);
  const next = nextFor(view, ownTeam(view, own));
  return next.kind === "play" && !view.schedule && next.game.matchId !== own.led
    ? next.game
    : undefined;
}

export function goToGame(id: string, { code, matchId }: EventGame): void {
  const { pass = carriedPass() } = amendMembership(id, { led: matchId! });
  shareSecret(id, code!);
  moveTo(`${linkTo(code!)}${forgetful() && pass ? `#seat=${pass}` : ""}`);
}

/** Listens for a call on a match or replay page. A player who is `busy` in a game cannot have another. */
export function listenForCall(
  id: string,
  notices: Notices,
  busy: () => boolean = () => false,
): void {
  if (!membershipOf(id).team) return;
  let freeFrom = 0;
  const following = new Following(id, {
    scope: () => ({ ...membershipOf(id), part: "own" }),
    view() {
      if (busy()) freeFrom = performance.now() + BREATHER_MS;
      return performance.now() > freeFrom && following.view.peek()?.phase !== "over";
    },
  });
  let offered: NextStep | undefined;
  function answer(): void {
    const view = following.view.peek();
    const next = view && nextFor(view, ownTeam(view, membershipOf(id)));
    if (notices.nextStep.peek() === offered && offered) notices.clear();
    if (next?.kind !== "play") return;
    const go = (): void => goToGame(id, next.game);
    if (location.href.startsWith(linkTo(next.game.code!))) {
      amendMembership(id, { led: next.game.matchId! });
      if (shareSecret(id, next.game.code!)) location.reload();
    } else if (newCall(view!)) go();
    // Back has led away from the game, and must not be undone.
    else if (!view!.schedule)
      notices.warn(text.event.called, (offered = { label: text.event.playNow, go }));
  }
  onLeave(following.view.subscribe(answer));
  pageListener(["pageshow"], answer);
}
