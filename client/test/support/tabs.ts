/** A tab is a browser context with one page. A used one loads the game at half the cost of a new one. */

export async function newTab(browser, options) {
  const context = await browser.newContext(options);
  context.setDefaultTimeout(20_000);
  const page = await context.newPage();
  return { context, page, cdp: await context.newCDPSession(page), close: () => context.close() };
}

/** Lends tabs for the server at `url`, each with no storage, history, routes or permissions from before. */
export class Tabs {
  idle = [];

  constructor(browser, url) {
    this.browser = browser;
    this.origin = new URL(url).origin;
  }

  /** Options that could not be undone, or another server, get a new tab. */
  async open(url, options) {
    const { viewport, reducedMotion, permissions, ...fixed } = options;
    const { deviceScaleFactor, isMobile, hasTouch, locale, ...others } = fixed;
    if (Object.keys(others).length > 0 || new URL(url).origin !== this.origin)
      return newTab(this.browser, options);

    const kind = [deviceScaleFactor, isMobile, hasTouch, locale].join();
    const at = this.idle.findIndex((each) => each.kind === kind);
    const [used] = at < 0 ? [] : this.idle.splice(at, 1);
    const tab = used ?? (await newTab(this.browser, { ...options, serviceWorkers: "block" }));
    const { context, page, cdp } = tab;
    if (used) {
      await Promise.all([
        page.evaluate(() => (localStorage.clear(), sessionStorage.clear())),
        cdp.send("Page.resetNavigationHistory"),
        page.setViewportSize(viewport),
        page.emulateMedia({ reducedMotion }),
        permissions && context.grantPermissions(permissions),
      ]);
    }

    let strayed = false;
    page.on("framenavigated", (frame) => {
      strayed ||= frame.url().startsWith("http") && !frame.url().startsWith(`${this.origin}/`);
    });
    const close = async (sound) => {
      if (!sound || strayed) return context.close();
      await page.unrouteAll({ behavior: "ignoreErrors" });
      await Promise.all([context.clearPermissions(), context.setOffline(false)]);
      // A page of the same site keeps the tab's process, and the scripts that it has compiled.
      const rested = await page.goto(`${this.origin}/healthz`).catch(() => undefined);
      for (const event of ["framenavigated", "pageerror", "console", "request"])
        page.removeAllListeners(event);
      // A page that was just then going elsewhere by itself may have won.
      if (rested && page.url().endsWith("/healthz")) this.idle.push({ ...tab, kind });
      else await context.close();
    };
    return { ...tab, close };
  }

  close = () => Promise.all(this.idle.splice(0).map(({ context }) => context.close()));
}
