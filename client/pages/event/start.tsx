import { codeIn, eventLink } from "../../device/address.ts";
import { moveTo } from "../../device/leaving.ts";
import { pageEffect } from "../../device/page-life.ts";
import { keepAwake } from "../../device/preferences.ts";
import { text } from "../../strings/text.ts";
import { showText } from "../../ui/Frame.tsx";
import { ListedPage } from "./ListedPage.tsx";
import { EventController } from "./controller.ts";
import { EventPage } from "./EventPage.tsx";
import { MakePage } from "./MakePage.tsx";
import "../../common/event/event.css";

function showEvent(id: string): void {
  const event = new EventController(id);
  const { view } = event.following;
  showText(<EventPage event={event} />);
  pageEffect(() => void (document.title = view.value?.name ?? text.appName));
  // A phone that sleeps would miss its call.
  keepAwake(
    () => event.team.value !== undefined && view.value?.phase !== "over" && !view.value?.schedule,
  );
}

export function start(query: URLSearchParams): void {
  if (!query.has("event")) return showText(<ListedPage />);
  const given = query.get("event")!.trim();
  if (given) showEvent(codeIn(given) ?? "none");
  else showText(<MakePage onMade={(id) => moveTo(eventLink(id), "replaceState")} />);
}
