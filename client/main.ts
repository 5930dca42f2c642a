import { CLUB_TABS } from "./device/address.ts";
import { listenToBack } from "./device/leaving.ts";
import { renewPush } from "./device/push.ts";
import { prepareForChange, reloadSoon } from "./device/updates.ts";
import { start as startMatch } from "./match/start.tsx";
import { showFailure } from "./sheet/page.tsx";
import { chooseLanguage, text } from "./strings/text.ts";
import { manageFocus } from "./ui/focus.ts";
import { steadyButtons } from "./ui/steady.ts";
import { reload } from "./ui/ways.ts";

// zod would otherwise try `eval`, which the content policy blocks and the browser then reports.
Object.assign(globalThis, { __zod_globalConfig: { jitless: true } });

// Safari ignores the viewport's ban on zooming.
document.addEventListener("gesturestart", (event) => event.preventDefault());

async function start(): Promise<void> {
  document.documentElement.lang = await chooseLanguage(navigator.languages);
  prepareForChange();
  void renewPush();
  listenToBack();
  steadyButtons();
  manageFocus();
  const query = new URLSearchParams(location.search);
  if (query.has("tv"))
    await import("./screen/start.tsx").then((screen) => screen.start(query), reloadSoon);
  else if (query.has("event")) (await import("./event/start.tsx")).start(query);
  else if (query.has("practice")) (await import("./practice/start.tsx")).start(query);
  else if (query.has("daily") || query.has("puzzles"))
    (await import("./puzzles/start.tsx")).start(query);
  else if (query.has("replay")) (await import("./replay/start.tsx")).start(query);
  else if (CLUB_TABS.some((tab) => query.has(tab))) (await import("./club/start.tsx")).start();
  else startMatch();
}

if (!document.documentElement.classList.contains("too-old"))
  start().catch(() => showFailure(text.connection.unreachable, reload()));
