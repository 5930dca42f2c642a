import { PAGES } from "../../shared/protocol/pages.ts";
import { listenToBack } from "../device/leaving.ts";
import { visible } from "../device/preferences.ts";
import { renewPush } from "../device/push.ts";
import { prepareForChange, reloadSoon } from "../device/updates.ts";
import { start as startMatch } from "../pages/match/start.tsx";
import { showFailure } from "../sheet/page.tsx";
import { chooseLanguage, text } from "../strings/text.ts";
import { manageFocus } from "../ui/focus.ts";
import { reload } from "../ui/next-steps.ts";
import { hearSecondThumb } from "../ui/second-thumb.ts";
import { steadyButtons, steadyKeys } from "../ui/steady.ts";

// Safari ignores the viewport's ban on zooming.
document.addEventListener("gesturestart", (event) => event.preventDefault());

/** Each is fetched when it is opened. The match is part of this script, since most visits are to it. */
const starts = import.meta.glob<(query: URLSearchParams) => void>(
  ["../pages/*/start.tsx", "!**/match/*"],
  { import: "start" },
);

async function start(): Promise<void> {
  document.documentElement.lang = await chooseLanguage(navigator.languages);
  prepareForChange();
  visible.subscribe((inSight) => void (inSight && renewPush()));
  listenToBack();
  steadyButtons();
  steadyKeys();
  hearSecondThumb();
  manageFocus();
  const query = new URLSearchParams(location.search);
  const [, page] = Object.entries(PAGES).find(([word]) => query.has(word)) ?? [];
  if (!page) return startMatch();
  const loading = starts[`../pages/${page}/start.tsx`]!();
  // Nobody is at a big screen to reload it.
  (await (page === "screen" ? loading.catch(reloadSoon) : loading))?.(query);
}

if (!document.documentElement.classList.contains("too-old"))
  start().catch(() => showFailure(text.connection.unreachable, reload()));
