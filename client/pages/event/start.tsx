import { effect } from "@preact/signals";
import { render } from "preact";
import { codeIn, eventLink } from "../../device/address.ts";
import { showAddress } from "../../device/history.ts";
import { keepAwake } from "../../device/preferences.ts";
import { text } from "../../strings/text.ts";
import { EventController } from "./controller.ts";
import { EventPage } from "./EventPage.tsx";
import { MakePage } from "./MakePage.tsx";
import "../../common/event/event.css";

function showEvent(id: string): void {
  const event = new EventController(id);
  const { view } = event.following;
  render(<EventPage event={event} />, document.body);
  effect(() => void (document.title = view.value?.name ?? text.appName));
  // A phone that sleeps would miss its call.
  keepAwake(() => event.team.value !== undefined && view.value?.phase !== "over");
}

/** The page stays the same one, so that a device that keeps nothing still has the key. */
function showMade(id: string): void {
  showAddress(eventLink(id));
  showEvent(id);
}

export function start(query: URLSearchParams): void {
  const given = query.get("event")!.trim();
  document.body.replaceChildren();
  if (given) showEvent(codeIn(given) ?? "none");
  else render(<MakePage onMade={showMade} />, document.body);
}
