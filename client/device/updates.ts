/** After the server has been upgraded, an open page is replaced by the new one, at a moment when that costs nothing. */
import { keepTrying, SYSTEM_CLOCK } from "../../shared/clock.ts";
import { BUILD } from "../../shared/protocol/pages.ts";
import { siteUrl, toldByServer } from "./address.ts";
import { cardIsOpen } from "./leaving.ts";
import { onLeave } from "./page-life.ts";
import { recall, remember } from "./storage.ts";

/**
 * The least time between reloads, in ms. During an upgrade, a cluster's processes may serve different
 * builds.
 */
const RELOAD_GAP = 30_000;
const LOOK_MS = 250;

const holds = new Set<() => boolean>();
let outdated = false;
let timer: ReturnType<typeof setInterval> | undefined;

export const isOutdated = (): boolean => outdated;

/** While `busy` says so, this page is not reloaded. */
export function holdUpdates(busy: () => boolean): void {
  holds.add(busy);
  onLeave(() => holds.delete(busy));
}

const isBeingTyped = (): boolean =>
  [
    ...document.querySelectorAll<HTMLInputElement>(
      "input:not([type=range], [type=checkbox]), textarea",
    ),
  ].some(
    (field) => field === document.activeElement || (field.value !== "" && field.closest(".club")),
  );

function reloadWhenCalm(): void {
  outdated = true;
  timer ??= setInterval(() => {
    const soon = Math.abs(Date.now() - Number(recall("reloaded") ?? 0)) < RELOAD_GAP;
    if (soon || cardIsOpen() || isBeingTyped() || [...holds].some((busy) => busy())) return;
    clearInterval(timer);
    remember("reloaded", String(Date.now()));
    location.reload();
  }, LOOK_MS);
}

/** Every answer names the build that the server has. */
export function noteBuild({ headers }: Response): void {
  const [own, served] = [toldByServer(BUILD.tag), headers.get(BUILD.header)];
  if (own && served && served !== own) reloadWhenCalm();
}

export function watchForUpdates(): void {
  // An old page has asked for a part that the new build no longer has.
  addEventListener("vite:preloadError", () => {
    if (navigator.serviceWorker?.controller) reloadWhenCalm();
    // With neither a server nor a kept copy, a reload would leave the browser's error page.
    else fetch(siteUrl("healthz")).then(reloadWhenCalm, () => {});
  });
}

async function isUp(): Promise<void> {
  if (!(await fetch(siteUrl("healthz"))).ok) throw new Error("The server is not up.");
}

/** Reloads an unattended page. It waits for the server first, or the browser's error page would stay. */
export async function reloadSoon(): Promise<undefined> {
  await SYSTEM_CLOCK.sleep(10_000);
  await keepTrying(isUp, { every: 10_000 });
  location.reload();
}
