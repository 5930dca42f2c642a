import { PAGES, type PageName } from "../shared/protocol/pages.ts";
import { listenToBack } from "./device/leaving.ts";
import { visible } from "./device/preferences.ts";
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

function load(page: PageName): Promise<{ start(query: URLSearchParams): void } | void> {
  if (page === "tv") return import("./screen/start.tsx").catch(reloadSoon);
  if (page === "event") return import("./event/start.tsx");
  if (page === "practice") return import("./practice/start.tsx");
  if (page === "daily" || page === "puzzles") return import("./puzzles/start.tsx");
  if (page === "replay") return import("./replay/start.tsx");
  if (page === "carry") return import("./carry/start.tsx");
  return import("./club/start.tsx");
}

async function start(): Promise<void> {
  document.documentElement.lang = await chooseLanguage(navigator.languages);
  prepareForChange();
  visible.subscribe((inSight) => void (inSight && renewPush()));
  listenToBack();
  steadyButtons();
  manageFocus();
  const query = new URLSearchParams(location.search);
  const page = PAGES.find((name) => query.has(name));
  if (page) (await load(page))?.start(query);
  else startMatch();
}

if (!document.documentElement.classList.contains("too-old"))
  start().catch(() => showFailure(text.connection.unreachable, reload()));
