/** Opens the page that an address names, in the place of the one before. */
import { PAGES } from "../../shared/protocol/pages.ts";
import { carried, dropSpareEntry, enter, listenToHistory, type Move } from "../device/history.ts";
import { leaveTo, routeWith, stepBack } from "../device/leaving.ts";
import { endPage } from "../device/page-life.ts";
import { isOutdated, reloadSoon } from "../device/updates.ts";
import { start as startMatch } from "../pages/match/start.tsx";
import { text } from "../strings/text.ts";

type Start = (query: URLSearchParams) => void;

/**
 * Each page's script is fetched when it opens. The match is part of this script, since most visits are
 * to it.
 */
const starts = import.meta.glob<Start>(["../pages/*/start.tsx", "!**/match/*"], {
  import: "start",
});

function pageAt(url: string): string | undefined {
  const { searchParams } = new URL(url);
  return Object.entries(PAGES).find(([word]) => searchParams.has(word))?.[1];
}

async function startOf(url: string): Promise<Start> {
  const page = pageAt(url);
  return page ? starts[`../pages/${page}/start.tsx`]!() : startMatch;
}

function run(start: Start): void {
  document.title = text.appName;
  start(new URLSearchParams(location.search));
}

/**
 * Whether `url` needs a full page load. An outdated build does, and so do the big screen, which sets
 * the size of all type, and a link with a pass, which is read as the script loads.
 */
const needsLoading = (url: string): boolean =>
  isOutdated() || url.includes("#seat=") || pageAt(url) === "screen";

/** Counts moves, so that a page that comes late does not replace a later one. */
let moves = 0;

/** The page that is up stays until the next one's script has come. */
async function open(url: string, how: Move): Promise<void> {
  const move = ++moves;
  const start = needsLoading(url) ? undefined : await startOf(url).catch(() => undefined);
  if (move !== moves) return;
  if (!start) return location[how === "pushState" ? "assign" : "replace"](url);
  endPage();
  const replaces = how === "replaceState" || url === location.href;
  if (replaces) await dropSpareEntry();
  if (move !== moves) return;
  enter(url, replaces ? "replaceState" : how);
  run(start);
}

async function openWhereBackHasLed(): Promise<void> {
  const [move, url] = [++moves, location.href];
  endPage();
  const start = needsLoading(url) ? undefined : await startOf(url).catch(() => undefined);
  if (move !== moves) return;
  if (start) run(start);
  else location.reload();
}

function followTab(event: MouseEvent): void {
  const link = (event.target as Element).closest<HTMLAnchorElement>("nav a");
  if (!link || event.ctrlKey || event.metaKey || event.shiftKey) return;
  event.preventDefault();
  const there = link.href === location.href || (link.search === "" && carried.home);
  if (!there) leaveTo(link.href);
}

export async function startRouter(): Promise<void> {
  if (pageAt(location.href) === "screen") {
    // Nobody is at a big screen to reload it.
    const start = await startOf(location.href).catch(reloadSoon);
    return start && run(start);
  }
  listenToHistory(stepBack, () => void openWhereBackHasLed());
  routeWith((url, how) => void open(url, how));
  addEventListener("click", followTab);
  const start = await startOf(location.href);
  if (moves === 0) run(start);
}
