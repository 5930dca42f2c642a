/** The address bar, and the tab's history entry, which outlasts a reload. */
const ADDRESS_DELAY_MS = 300;

/** Goes into each entry along with its address. */
export const carried: Record<string, string> = { ...(globalThis.history?.state as object) };

export function showAddress(url: string, how: "pushState" | "replaceState" = "replaceState"): void {
  try {
    history[how](carried, "", url);
  } catch {
    // Safari allows only so many changes in a row. The next one catches up.
  }
}

/** For an address that changes as fast as a finger moves. Returns a function that calls it off. */
export function showAddressSoon(url: string): () => void {
  const timer = setTimeout(() => showAddress(url), ADDRESS_DELAY_MS);
  return () => clearTimeout(timer);
}
