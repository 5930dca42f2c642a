import { keepTrying, SYSTEM_CLOCK } from "../../shared/clock.ts";
import { text } from "../strings/text.ts";
import { siteUrl } from "./address.ts";
import { ask } from "./api.ts";
import { recall, remember } from "./storage.ts";

const RELOAD_GAP_MS = 30_000;

/** Sets up what happens with no network, and after the server has been upgraded. */
export function prepareForChange(): void {
  const words = new URLSearchParams({ lang: text.language, ...text.offline });
  if (import.meta.env.PROD)
    navigator.serviceWorker?.register(siteUrl(`offline.js?${words}`)).catch(() => {});

  // An old page asks for parts that the new build no longer has. A reload loses nothing.
  addEventListener("vite:preloadError", () => {
    if (!navigator.onLine || Date.now() - Number(recall("reloaded") ?? 0) < RELOAD_GAP_MS) return;
    remember("reloaded", String(Date.now()));
    location.reload();
  });
}

/** For a page that nobody is there to reload. It waits for the server, or the browser's error page would stay. */
export async function reloadSoon(): Promise<void> {
  await SYSTEM_CLOCK.sleep(10_000);
  await keepTrying(() => ask("daily"), { every: 10_000 });
  location.reload();
}
