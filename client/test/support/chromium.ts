import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import { chromium } from "playwright-core";

const onPath = (...names: string[]) =>
  (process.env.PATH ?? "").split(delimiter).flatMap((dir) => names.map((name) => join(dir, name)));
const firstOf = (...paths: (string | undefined)[]) =>
  paths.find((path) => path && existsSync(path));

export const CHROMIUM = firstOf(
  process.env.CHROMIUM_PATH,
  ...onPath("chromium", "chromium-browser", "google-chrome", "google-chrome-stable"),
  "/Applications/Google Chrome.app/Contents/MacOS/Google Chrome",
);

/** Chromium without its windows. It is lighter, but shows no notifications and keeps no page for Back. */
const SHELL = firstOf(
  process.env.CHROMIUM_PATH,
  ...onPath("chromium-headless-shell", "chrome-headless-shell"),
  CHROMIUM,
);

export const launch = (args: string[] = [], options = {}) =>
  chromium.launch({
    executablePath: CHROMIUM,
    args: ["--disable-quic", "--disable-background-networking", "--disable-sync", ...args],
    ...options,
  });

const LEAN = [
  // Chromium loads pages for its own address bar, and a spare process, with every device that a
  // test opens. This flag replaces Playwright's, so it repeats what is needed.
  `--disable-features=${[
    "WebUIOmniboxPopup,WebUIOmniboxAimPopup,PreloadTopChromeWebUI,SpareRendererForSitePerProcess",
    "AvoidUnnecessaryBeforeUnloadCheckSync,DestroyProfileOnBrowserClose,PaintHolding",
    "HttpsUpgrades,HttpsFirstBalancedModeAutoEnable,LensOverlay,MediaRouter",
    "ThirdPartyStoragePartitioning,AvoidCorsURLLoaderRestartOnRedirect",
  ].join()}`,
  "--disable-gpu",
  "--disable-software-rasterizer",
  // A page does not live long enough to earn back the optimising of its scripts.
  "--js-flags=--no-opt --no-maglev --no-flush-bytecode --single-threaded",
];

/** A name for loopback at which a page is not a secure context. */
export const PLAIN_HOST = "home.test";

const launched = new Map();

/** One browser for all of this process's tests. Playwright kills it when the process exits. */
export async function sharedBrowser(full = false) {
  const executablePath = full ? CHROMIUM : SHELL;
  if (!launched.get(executablePath)?.isConnected()) {
    const names = [`--host-resolver-rules=MAP ${PLAIN_HOST} 127.0.0.1`, "--no-proxy-server"];
    // Playwright's answer to these signals would leave the process running.
    const options = { executablePath, handleSIGTERM: false, handleSIGHUP: false };
    launched.set(executablePath, await launch([...LEAN, ...names], options));
  }
  return launched.get(executablePath);
}
