import { sleep } from "../../../server/test/support/wait.ts";

/** Gives the enclosing suite just enough of a page for a controller to run in Node. */
export function useBlankPage() {
  const stored = new Map();
  const quiet = { addEventListener() {} };
  const page = {
    ...quiet,
    document: { ...quiet, hidden: false, querySelector: () => null },
    location: { href: "", hash: "" },
    history: { replaceState() {} },
    matchMedia: () => quiet,
    localStorage: {
      getItem: (key) => stored.get(key),
      setItem: (key, value) => stored.set(key, value),
    },
    ...(globalThis.navigator ? {} : { navigator: {} }),
  };
  before(() => Object.assign(globalThis, page));
  after(async () => {
    // A controller's last timers still look at the page.
    await sleep(1000);
    for (const name of Object.keys(page)) delete globalThis[name];
  });
  return {
    /** As on another device. */
    open(url) {
      stored.clear();
      page.location.href = url;
    },
  };
}
