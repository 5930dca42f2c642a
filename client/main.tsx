import { CLUB_TABS, linkTo, readAddress } from "./device/address.ts";
import { showAddress } from "./device/history.ts";
import { prepareForChange } from "./device/updates.ts";
import { Dock } from "./match/cards/Dock.tsx";
import { IceOverlay } from "./match/cards/IceOverlay.tsx";
import { MatchController } from "./match/controller.ts";
import { showFailure, showPage } from "./sheet/page.tsx";
import { chooseLanguage, text } from "./strings/text.ts";

// Safari ignores the viewport's ban on zooming.
document.addEventListener("gesturestart", (event) => event.preventDefault());

function startMatch(): void {
  const address = readAddress(location.search);
  if ("error" in address) return showFailure(address.error);
  showAddress(linkTo(address.code, address.settings));
  const game = new MatchController(address);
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
