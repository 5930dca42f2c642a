import { effect } from "@preact/signals";
import type { VNode } from "preact";
import { isPairedGame } from "../../../shared/match/waiting.ts";
import { playsFor, type Seat } from "../../../shared/protocol/room.ts";
import { offerUnfinished } from "../../common/matches/Ended.tsx";
import { keepLooking } from "../../common/matches/pairing.ts";
import { cheerFor } from "../../connection/cheers.ts";
import { type Change, mySeat, myTurn, type Snapshot } from "../../connection/snapshot.ts";
import { SocketConnection } from "../../connection/socket.ts";
import { linkTo, readAddress } from "../../device/address.ts";
import { showAddress } from "../../device/history.ts";
import { joinOptionsFor } from "../../device/joining.ts";
import { visible } from "../../device/preferences.ts";
import type { Tune } from "../../device/synth.ts";
import { chime } from "../../sheet/feedback.ts";
import { showDock, showFailure, showPage } from "../../sheet/page.tsx";
import { text } from "../../strings/text.ts";
import { toLobby } from "../../ui/next-steps.ts";
import { Dock } from "./cards/Dock.tsx";
import { IceOverlay } from "./cards/IceOverlay.tsx";
import { guardRatedMatch } from "./cards/LeaveCard.tsx";
import { People } from "./cards/people/People.tsx";
import { Win } from "./cards/Win.tsx";
import { MatchController } from "./controller.ts";
import { offerToBring, opensOnHome } from "./home.ts";
import { onIce } from "./on-ice.ts";
import { takeOver } from "./served-card.ts";

/** The one thing worth a chime in going from one patch to the next. */
function tuneFor(change: Change, side: Seat = "watch"): Tune | undefined {
  const { state, earlier } = change;
  if (!earlier) return undefined;
  const seat = mySeat(state);
  if (state.winner && !earlier.winner) return playsFor(side, state.winner) ? "win" : "score";
  if (cheerFor(change)) return "cheer";
  if (state.scoreboard.length > earlier.scoreboard.length) return "score";
  return myTurn(state) && !myTurn(earlier) && seat !== "both" && mySeat(earlier) === seat
    ? "turn"
    : undefined;
}

const isPlaying = (state: Snapshot): boolean => state.locked && mySeat(state) !== "watch";

export function start(): void {
  const address = readAddress(location.search);
  if ("error" in address) return showFailure(address.error, toLobby());
  showAddress(linkTo(address.code, address.settings));
  const game = new MatchController(
    address,
    (listener) =>
      new SocketConnection(() => joinOptionsFor(address.code, address.settings), listener),
  );
  const { notices, view, feed } = game;
  if (address.notes.length > 0) notices.warn(address.notes.join("\n"));
  // Someone who opened the site and asked for nothing is offered their other matches.
  if (opensOnHome(address) && Object.keys(address.settings).length === 0) void offerUnfinished();
  if (opensOnHome(address)) offerToBring(notices);
  guardRatedMatch(game);
  keepLooking(() => {
    const shown = view.peek();
    const waiting = shown?.hindrance === "paused" && !shown.state.locked && shown.seat !== "watch";
    return waiting && visible.peek() && isPairedGame(shown.state.settings) && game.visit.paired
      ? shown.state.code
      : undefined;
  });

  const sheet = onIce(game);
  const Side = (): VNode => <People state={view.value!.state} />;
  showPage(sheet, {
    notices,
    overIce: <IceOverlay game={game} sheet={sheet} />,
    side: <Side />,
    overSheet: <Win game={game} />,
    onMenu: () => game.open(view.peek()?.menuOpen ? undefined : "seats"),
    onEnd(end) {
      const { panel, reviewedEnd } = view.peek()!;
      if (panel.kind !== "missed") game.review(reviewedEnd === end ? undefined : end);
    },
    idle: () => !view.value?.seated,
  });
  takeOver(game, () => showDock(<Dock game={game} />));
  feed.onChange((change) => {
    const tune = tuneFor(change, game.visit.playedAs);
    if (tune) chime(tune);
    const { event } = change.state;
    if (event && !change.before)
      void import("../../common/event/call.ts").then(({ listenForCall }) =>
        listenForCall(event.id, notices, () => isPlaying(feed.state.peek()!)),
      );
  });
  effect(() => {
    const state = feed.state.value;
    document.title = state && myTurn(state) && !visible.value ? text.turnTitle : text.appName;
  });
}
