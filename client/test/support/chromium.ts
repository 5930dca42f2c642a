import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import { chromium } from "playwright-core";

const NAMES = ["chromium", "chromium-browser", "google-chrome", "google-chrome-stable"];
export const CHROMIUM = [
  process.env.CHROMIUM_PATH,
  ...(process.env.PATH ?? "").split(delimiter).flatMap((dir) => NAMES.map((n) => join(dir, n))),
  "/Applications/Google Chrome.app/Contents/MacOS/Google Chrome",
].find((path) => path && existsSync(path));

export const launch = (args: string[] = [], options = {}) =>
  chromium.launch({
    executablePath: CHROMIUM,
    args: ["--disable-quic", "--disable-background-networking", "--disable-sync", ...args],
    ...options,
  });
