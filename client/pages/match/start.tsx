import { computed } from "@preact/signals";
import type { VNode } from "preact";
import { isPairedGame } from "../../../shared/match/waiting.ts";
import { DEVICE } from "../../../shared/protocol/pages.ts";
import { playsFor, type Seat } from "../../../shared/protocol/room.ts";
import { offerUnfinished } from "../../common/matches/Ended.tsx";
import { keepLooking } from "../../common/matches/pairing.ts";
import { cheerFor } from "../../connection/cheers.ts";
import { fetchEngine } from "../../connection/engine.ts";
import { LocalConnection } from "../../connection/local.ts";
import { type Change, mySeat, myTurn, type Snapshot } from "../../connection/snapshot.ts";
import { SocketConnection } from "../../connection/socket.ts";
import { type Address, deviceLink, linkTo, readAddress, tidy } from "../../device/address.ts";
import { Failed } from "../../device/api.ts";
import { showAddress } from "../../device/history.ts";
import { joinOptionsFor } from "../../device/joining.ts";
import { moveTo } from "../../device/leaving.ts";
import { pageEffect, thisPage } from "../../device/page-life.ts";
import { visible } from "../../device/preferences.ts";
import { forgetful } from "../../device/storage.ts";
import type { Tune } from "../../device/synth.ts";
import { holdUpdates } from "../../device/updates.ts";
import { chime } from "../../sheet/feedback.ts";
import { sheetIsUp, showDock, showFailure, showPage } from "../../sheet/page.tsx";
import { text } from "../../strings/text.ts";
import { toLobby } from "../../ui/next-steps.ts";
import { Dock } from "./cards/Dock.tsx";
import { IceOverlay } from "./cards/IceOverlay.tsx";
import { guardRatedMatch } from "./cards/LeaveCard.tsx";
import { People } from "./cards/people/People.tsx";
import { Win } from "./cards/Win.tsx";
import { MatchController } from "./controller.ts";
import { offerToBring, withLastHome } from "./home/home.ts";
import { SpareCopy } from "./offline/spare-copy.ts";
import { onIce } from "./on-ice.ts";
import { takeOver } from "./home/served-card.ts";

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

/** Opens the match in a room, with a spare copy on the device. */
function inRoom(address: Address): { game: MatchController; spare: SpareCopy } {
  const { code, settings, generated } = address;
  showAddress(linkTo(code, settings));
  const game = new MatchController(
    address,
    (listener) => new SocketConnection(() => joinOptionsFor(code, settings), listener),
  );
  if (game.atHome) {
    offerUnfinished();
    offerToBring(game.notices);
  }
  guardRatedMatch(game);
  keepLooking(() => {
    const shown = game.view.peek();
    const waiting = shown?.hindrance === "paused" && !shown.state.locked && shown.seat !== "watch";
    return waiting && visible.peek() && isPairedGame(shown.state.settings) && game.visit.paired
      ? shown.state.code
      : undefined;
  });
  const neverReached = computed(() => game.connection.unreachable!.value && !game.view.value);
  // A new game against the computer does not wait for a server.
  pageEffect(() => {
    if (generated && settings.computer && neverReached.value)
      moveTo(deviceLink(undefined, settings), "replaceState");
  });
  const spare = new SpareCopy(game, code);
  pageEffect(() => {
    if (address.onward && spare.record.value && neverReached.value) void spare.carryOn();
  });
  return { game, spare };
}

function onDevice(address: Address, id: string): { game: MatchController; spare?: undefined } {
  const opening = import("./offline/on-device.ts").then(
    ({ openOnDevice }) => openOnDevice(id, address.settings),
    () => Promise.reject(new Failed(text.connection.unreachable, true)),
  );
  let connection!: LocalConnection;
  const game = new MatchController(
    { ...address, generated: false },
    (listener) => (connection = new LocalConnection(opening, listener)),
  );
  // The warning that the match is not being saved is given once in each end.
  const unsavedIn = computed(
    () => (!connection.saved.value || forgetful()) && game.feed.state.value?.end,
  );
  pageEffect(
    () => void (typeof unsavedIn.value === "number" && game.notices.warn(text.device.unsaved)),
  );
  holdUpdates(() => !connection.saved.peek());
  return { game };
}

export function start(query: URLSearchParams): void {
  const address = readAddress(location.search);
  if ("error" in address) return showFailure(address.error, toLobby());
  const { game, spare } = query.has(DEVICE)
    ? onDevice(address, tidy(query.get(DEVICE)!))
    : inRoom(withLastHome(address));
  const { notices, view, feed } = game;
  if (address.notes.length > 0) notices.warn(address.notes.join("\n"));

  const sheet = onIce(game);
  const Side = (): VNode | undefined => view.value && <People state={view.value.state} />;
  showPage(sheet, {
    notices,
    overIce: <IceOverlay game={game} sheet={sheet} spare={spare} />,
    side: <Side />,
    overSheet: <Win game={game} />,
    onMenu: () => game.open(view.peek()?.menuOpen ? undefined : "menu"),
    onEnd(end) {
      const { panel, reviewedEnd } = view.peek()!;
      if (panel.kind !== "missed") game.review(reviewedEnd === end ? undefined : end);
    },
    idle: () => !view.value?.seated,
  });
  takeOver(game, () => showDock(<Dock game={game} spare={spare} />));
  // Fetches the scripts for offline play, in case the signal goes and no service worker has kept them.
  sheetIsUp()
    .then(() => Promise.all([fetchEngine(), import("./offline/on-device.ts")]))
    .catch(() => {});

  const wanted = thisPage();
  feed.onChange((change) => {
    const tune = tuneFor(change, game.visit.playedAs);
    if (tune) chime(tune);
    const { event } = change.state;
    if (event && !change.before)
      void import("../../common/event/call.ts").then(
        ({ listenForCall }) =>
          wanted() && listenForCall(event.id, notices, () => isPlaying(feed.state.peek()!)),
      );
  });
  pageEffect(() => {
    const state = feed.state.value;
    document.title = state && myTurn(state) && !visible.value ? text.turnTitle : text.appName;
  });
}
