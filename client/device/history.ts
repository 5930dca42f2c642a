/** The address bar, and the tab's history entry, which outlasts a reload. */
const ADDRESS_DELAY_MS = 300;

const { spare: openedOnSpare, ...kept } = (globalThis.history?.state ?? {}) as Record<
  string,
  string
>;

/** Goes into each entry along with its address. */
export const carried: Record<string, string> = kept;

/** The entry is a second one for this page, so that Back can be heard before the page is left. */
let spare = Boolean(openedOnSpare);
let address: string | undefined;

export function showAddress(url: string, how: "pushState" | "replaceState" = "replaceState"): void {
  address = url;
  try {
    history[how]({ ...carried, ...(spare && { spare }) }, "", url);
  } catch {
    // Safari allows only so many changes in a row. The next one catches up.
  }
}

/** For an address that changes as fast as a finger moves. Returns a function that calls it off. */
export function showAddressSoon(url: string): () => void {
  const timer = setTimeout(() => showAddress(url), ADDRESS_DELAY_MS);
  return () => clearTimeout(timer);
}

export function addSpareEntry(): void {
  if (spare) return;
  spare = true;
  showAddress(location.href, "pushState");
}

export function onBackFromSpare(listener: () => void): void {
  addEventListener("popstate", ({ state }) => {
    const wasSpare = spare;
    spare = Boolean(state?.spare);
    // The two entries are one page, and only the one in use was kept up to date.
    if (address && (wasSpare || spare)) showAddress(address);
    if (wasSpare && !spare) listener();
  });
}
