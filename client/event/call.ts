/** Taking a player to their seat, once for each game, from whichever of the event's pages they are on. */
import type { EventGame, EventView } from "../../shared/protocol/events.ts";
import { linkTo } from "../device/address.ts";
import { carriedPass, forgetful } from "../device/storage.ts";
import { Following } from "./following.ts";
import { amendMembership, membershipOf } from "./membership.ts";
import { nextFor, ownTeam } from "./next.ts";

/** After a game, so much time is left for its last stone and its result, in ms. */
const BREATHER_MS = 9000;

/** The game that has been called for this device, unless it has been there. */
export function newCall(view: EventView): EventGame | undefined {
  const own = membershipOf(view.id);
  const next = nextFor(view, ownTeam(view, own));
  return next.kind === "play" && next.game.matchId !== own.led ? next.game : undefined;
}

export function goToGame(id: string, { code, matchId }: EventGame): void {
  const { pass = carriedPass() } = amendMembership(id, { led: matchId! });
  location.assign(`${linkTo(code!)}${forgetful() && pass ? `#seat=${pass}` : ""}`);
}

/** For a match's page or a replay's. While the player is `busy` in a game, there can be no other. */
export function listenForCall(id: string, busy: () => boolean = () => false): void {
  if (!membershipOf(id).team) return;
  let freeFrom = 0;
  const following = new Following(id, {
    view() {
      if (busy()) freeFrom = performance.now() + BREATHER_MS;
      return performance.now() > freeFrom && following.view.peek()?.phase !== "over";
    },
  });
  following.view.subscribe((view) => {
    const game = view && newCall(view);
    if (!game) return;
    if (location.href.startsWith(linkTo(game.code!))) amendMembership(id, { led: game.matchId! });
    else goToGame(id, game);
  });
}
