import { render } from "preact";
import { codeIn, linkTo, readAddress } from "../../device/address.ts";
import { showAddress } from "../../device/history.ts";
import { keepAwake } from "../../device/preferences.ts";
import "../../common/event/event.css";
import { showFailure } from "../../sheet/page.tsx";
import { toLobby } from "../../ui/next-steps.ts";
import { EventScreen } from "./EventScreen.tsx";
import { Moments } from "./moments.ts";
import { replayCheers, RoomScreen } from "./RoomScreen.tsx";
// The order matters: each style sheet overrides those before it.
import "./screen.css";
import "./tile.css";
import "./panels.css";
import "./room.css";
import { Wall } from "./wall.ts";
import { Watcher } from "./watcher.ts";

/** The page is laid out for this size, in CSS pixels, and then all of it is made larger or smaller. */
const DESIGNED = { width: 1280, height: 720, rem: 16 } as const;

function fitScreen(): void {
  const scale = Math.min(innerWidth / DESIGNED.width, innerHeight / DESIGNED.height);
  const { style } = document.documentElement;
  style.fontSize = `${DESIGNED.rem * scale}px`;
  style.setProperty("--magnify", String(Math.max(1, scale)));
}

function take(): HTMLElement {
  fitScreen();
  addEventListener("resize", fitScreen);
  keepAwake(() => true);
  document.body.replaceChildren();
  return document.body;
}

export function start(query: URLSearchParams): void {
  const event = query.get("event");
  if (event) return render(<EventScreen wall={new Wall(codeIn(event) ?? "none")} />, take());

  const address = readAddress(location.search);
  if ("error" in address) return showFailure(address.error, toLobby());
  showAddress(`${linkTo(address.code, address.settings)}&tv`);
  const [watcher, moments] = [new Watcher(address.code, address.settings), new Moments()];
  replayCheers(watcher, moments);
  render(<RoomScreen watcher={watcher} moments={moments} />, take());
}
