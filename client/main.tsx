import { CLUB_TABS, linkTo, readAddress } from "./address.ts";
import { Dock } from "./controls/Dock.tsx";
import { IceOverlay } from "./controls/IceOverlay.tsx";
import { prepareForChange } from "./device/updates.ts";
import { Game } from "./model/game.ts";
import { showFailure, showPage } from "./page.tsx";
import { showAddress } from "./history.ts";
import { chooseLanguage, text } from "./strings.ts";

// Safari ignores the viewport's ban on zooming.
document.addEventListener("gesturestart", (event) => event.preventDefault());

function startMatch(): void {
  const address = readAddress(location.search);
  if ("error" in address) return showFailure(address.error);
  showAddress(linkTo(address.code, address.settings));
  const game = new Game(address);
  if (address.notes.length > 0) game.notices.warn(address.notes.join("\n"));

  const panel = () => game.view.peek()?.panel;
  showPage(game, {
    dock: <Dock game={game} />,
    overIce: <IceOverlay game={game} />,
    onMenu: () => game.open(panel()?.kind === "seats" ? undefined : "seats"),
    onEnd(end) {
      const shown = panel();
      game.review(shown?.kind === "review" && shown.end === end ? undefined : end);
    },
  });
}

async function start(): Promise<void> {
  document.documentElement.lang = await chooseLanguage(navigator.languages);
  prepareForChange();
  const query = new URLSearchParams(location.search);
  if (query.has("practice")) (await import("./practice/start.tsx")).start(query);
  else if (query.has("replay")) (await import("./replay/start.tsx")).start(query);
  else if (CLUB_TABS.some((tab) => query.has(tab))) (await import("./club/start.tsx")).start();
  else startMatch();
}

start().catch(() => showFailure(text.connection.unreachable));
