/** The address bar, and the tab's history entry, which outlasts a reload. */
const ADDRESS_DELAY_MS = 300;

type Entry = Record<string, string>;

const {
  spare: openedOnSpare,
  visit: openedOn,
  ...kept
} = (globalThis.history?.state ?? {}) as Entry;

/** Values that are stored in each history entry along with its address. */
export const carried: Entry = kept;
/** The keys of `carried` that belong to one page, and do not go on to the next. */
const OF_ONE_PAGE = ["home", "coach", "file"];

const newVisit = (): string => String(Math.random());

/** Tells this page's entries from those of the pages before and after it. */
let visit = openedOn ?? newVisit();
/** The entry is a second one for this page, so that Back can be heard before the page is left. */
let spare = Boolean(openedOnSpare);
let address: string | undefined;

export type Move = "pushState" | "replaceState";

export function showAddress(url: string, how: Move = "replaceState"): void {
  address = url;
  try {
    history[how]({ ...carried, visit, ...(spare && { spare }) }, "", url);
  } catch {
    // Safari allows only so many changes in a row. The next one catches up.
  }
}

/** Shows an address after a delay, since a drag may change it fast. Returns a function that cancels this. */
export function showAddressSoon(url: string): () => void {
  const timer = setTimeout(() => showAddress(url), ADDRESS_DELAY_MS);
  return () => clearTimeout(timer);
}

export function addSpareEntry(): void {
  if (spare) return;
  spare = true;
  showAddress(location.href, "pushState");
}

let onDropped: (() => void) | undefined;

/** Steps off the spare entry before a page is replaced, so that Back does not find the page's other entry. */
export function dropSpareEntry(): Promise<void> {
  if (!spare) return Promise.resolve();
  history.back();
  return new Promise((resolve) => (onDropped = resolve));
}

/** Starts another page's visit, in the `entry` that Back or Forward has reached, or else in a new one. */
export function enter(url: string, how: Move, entry: Entry = {}): void {
  visit = entry.visit ?? newVisit();
  spare = Boolean(entry.spare);
  for (const key of OF_ONE_PAGE) {
    if (entry[key]) carried[key] = entry[key];
    else delete carried[key];
  }
  showAddress(url, how);
}

export function listenToHistory(onBackFromSpare: () => void, onOtherPage: () => void): void {
  showAddress(location.href);
  addEventListener("popstate", ({ state }) => {
    if (onDropped) {
      onDropped();
      onDropped = undefined;
      spare = false;
      return;
    }
    if (state?.visit && state.visit !== visit) {
      enter(location.href, "replaceState", state as Entry);
      return onOtherPage();
    }
    const wasSpare = spare;
    spare = Boolean(state?.spare);
    // An entry with no state is a link to this page with another `#`.
    if (!state) return showAddress(location.href);
    // The two entries are one page, and only the one in use was kept up to date.
    if (address && (wasSpare || spare)) showAddress(address);
    if (wasSpare && !spare) onBackFromSpare();
  });
}
