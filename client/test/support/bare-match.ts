/** The match page's controller with no sheet and no cards, for a test to drive through `window.game`. */
import { effect } from "@preact/signals";
import { SocketConnection } from "../../connection/socket.ts";
import { readAddress } from "../../device/address.ts";
import { joinOptionsFor } from "../../device/joining.ts";
import { MatchController } from "../../pages/match/controller.ts";
import { matchResult } from "../../sheet/words/results.ts";

const address = readAddress(location.search);
const connect = (listener) =>
  new SocketConnection(() => joinOptionsFor(address.code, address.settings), listener);
const game = (window.game = new MatchController(address, connect));

/** What the card in the dock is about, each time that anything changes. */
effect(() => {
  const view = game.view.value;
  if (!view) return;
  const { kind, end } = view.panel;
  const sheet = kind === "missed" ? game.missed.first.value.sheet : view.state;
  const { matchId, shot, scoreboard, winner } = sheet;
  const result = ["final", "missed"].includes(kind) && matchResult(sheet);
  window.report({
    kind,
    end,
    matchId,
    shot,
    scoreboard,
    winner,
    result,
    news: view.news,
    seat: view.seat,
  });
});
