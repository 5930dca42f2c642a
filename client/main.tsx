import { linkTo, readAddress } from "./address.ts";
import "./controls/controls.css";
import { Dock } from "./controls/Dock.tsx";
import { Game } from "./model/game.ts";
import { showFailure, showPage } from "./page.tsx";
import { showAddress } from "./storage.ts";
import { text } from "./strings.ts";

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
    connection: game.connection,
    onMenu: () => game.open(panel()?.kind === "seats" ? undefined : "seats"),
    onEnd(end) {
      const shown = panel();
      game.review(shown?.kind === "review" && shown.end === end ? undefined : end);
    },
  });
}

const query = new URLSearchParams(location.search);
const extra = query.has("practice") ? import("./practice/start.tsx") : undefined;
if (extra)
  extra.then(({ start }) => start(query)).catch(() => showFailure(text.connection.noPicture));
else startMatch();
