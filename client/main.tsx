import { render } from "preact";
import { linkTo, readAddress } from "./address.ts";
import "./controls/controls.css";
import { Dock } from "./controls/Dock.tsx";
import { FailureCard } from "./controls/FailureCard.tsx";
import { HudButtons } from "./controls/HudButtons.tsx";
import { NoticeStack } from "./controls/NoticeStack.tsx";
import { Game } from "./model/game.ts";
import { showAddress } from "./storage.ts";
import { text } from "./strings.ts";

const box = (id: string): HTMLElement => document.getElementById(id)!;

// Safari ignores the viewport's ban on zooming.
document.addEventListener("gesturestart", (event) => event.preventDefault());

const address = readAddress(location.search);
if ("error" in address) {
  render(<FailureCard message={address.error} />, box("dock"));
} else {
  showAddress(linkTo(address.code, address.settings));
  const game = new Game(address);
  if (address.notes.length > 0) game.notices.warn(address.notes.join("\n"));

  render(<Dock game={game} />, box("dock"));
  render(<HudButtons game={game} box={box("hud")} />, box("hud"));
  render(<NoticeStack game={game} />, box("ice"));

  // Phaser is most of the download, so the first card does not wait for it.
  const boxes = { stage: box("stage"), hud: box("hud"), ice: box("ice"), rail: box("rail") };
  import("./scene/start.ts")
    .then(({ startScene }) => startScene(game, boxes))
    .catch(() => game.notices.warn(text.connection.noPicture));
}
