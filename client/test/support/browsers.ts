import { freshCode, join } from "../../../server/test/support/players.ts";
import { startHogline } from "../../../server/test/support/process.ts";
import { freePort } from "../../../server/test/support/programs.ts";
import { until } from "../../../server/test/support/wait.ts";
import { skip } from "../../../shared/test/support/skip.ts";
import { CHROMIUM, launch, Phone } from "./phone.ts";

/**
 * Chromium loads pages for its own address bar, and a spare process, with every device that a test
 * opens: a third of the tests' CPU. This flag replaces Playwright's, so it repeats what is needed.
 */
const LEAN = `--disable-features=${[
  "WebUIOmniboxPopup,WebUIOmniboxAimPopup,PreloadTopChromeWebUI,SpareRendererForSitePerProcess",
  "AvoidUnnecessaryBeforeUnloadCheckSync,DestroyProfileOnBrowserClose,PaintHolding",
  "HttpsUpgrades,HttpsFirstBalancedModeAutoEnable,LensOverlay,MediaRouter",
  "ThirdPartyStoragePartitioning,AvoidCorsURLLoaderRestartOnRedirect",
].join()}`;

/** Gives the enclosing suite the built server and a browser. Phones are closed after each test. */
export function useBrowser(env = { TIME_SCALE: "200" }, args = []) {
  const phones = [];
  const world = {
    async open(path = "", options) {
      const phone = await Phone.open(world.browser, new URL(path, world.server.url).href, options);
      phones.push(phone);
      return phone;
    },

    /** A phone that plays both teams in a fresh room, and a bot that can throw for it. */
    async solo(options = {}) {
      const code = freshCode();
      const bot = await join(world.server.url, { code, seat: "both", settings: options.settings });
      const phone = await world.open(`?room=${code}`, { ...options, settings: undefined });
      await phone.tap("Both teams");
      await until(() => phone.canThrow());
      return { code, bot, phone };
    },
  };

  before(async function () {
    if (!CHROMIUM && process.env.CI) throw new Error("Chromium is missing.");
    if (!CHROMIUM) skip(this, "no Chromium on the PATH; install it, or set CHROMIUM_PATH");
    // Without it, a page on loopback would offer no link to others.
    const PORT = String(await freePort());
    const site = { PORT, PUBLIC_URL: `http://127.0.0.1:${PORT}/` };
    world.server = await startHogline({ ...site, ...(typeof env === "function" ? env() : env) });
    world.browser = await launch([LEAN, ...args]);
  });
  afterEach(() => Promise.all(phones.splice(0).map((phone) => phone.close())));
  after(() => Promise.all([world.browser?.close(), world.server?.stop()]));
  return world;
}
