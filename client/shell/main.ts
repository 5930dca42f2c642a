import { visible } from "../device/preferences.ts";
import { renewPush } from "../device/push.ts";
import { recall } from "../device/storage.ts";
import { watchForUpdates } from "../device/updates.ts";
import { showFailure } from "../sheet/page.tsx";
import { chooseLanguage, text } from "../strings/text.ts";
import { manageFocus } from "../ui/focus.ts";
import { reload } from "../ui/next-steps.ts";
import { hearSecondThumb } from "../ui/second-thumb.ts";
import { steadyButtons, steadyKeys } from "../ui/steady.ts";
import { startRouter } from "./router.ts";

// Safari ignores the viewport's ban on zooming.
document.addEventListener("gesturestart", (event) => event.preventDefault());

async function start(): Promise<void> {
  document.documentElement.lang = await chooseLanguage(navigator.languages);
  watchForUpdates();
  visible.subscribe((inSight) => void (inSight && renewPush()));
  steadyButtons();
  steadyKeys();
  hearSecondThumb();
  manageFocus();
  await startRouter();
  // Only a coach's device has lessons of its own, whose changes may not have been sent.
  if (recall("lessons"))
    void import("../common/lessons/draft.ts").then(
      ({ Draft }) => Draft.resume(),
      () => {},
    );
}

if (!document.documentElement.classList.contains("too-old"))
  start().catch(() => showFailure(text.connection.unreachable, reload()));
