/** A Vite plugin: once the page has been built, this builds its service worker, with the list of files to keep. */
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { build, type Plugin } from "vite";
import { buildOf } from "../shared/protocol/pages.ts";

/** The rest are for other sites' previews, and for installing, which needs the network anyway. */
const BESIDE_ASSETS = ["icon.svg", "icon-192.png", "manifest.webmanifest"];

export const serviceWorker = (entry: string): Plugin => ({
  name: "service-worker",
  apply: "build",
  applyToEnvironment: ({ name }) => name === "client",
  async writeBundle({ dir }) {
    const assets = readdirSync(join(dir!, "assets")).filter((name) => !/\.(gz|br)$/.test(name));
    const kept = {
      build: buildOf(readFileSync(join(dir!, "index.html"), "utf8")),
      files: [...assets.map((name) => `assets/${name}`), ...BESIDE_ASSETS],
    };
    await build({
      configFile: false,
      logLevel: "warn",
      define: { KEPT: JSON.stringify(kept), "process.env.NODE_ENV": '"production"' },
      build: {
        outDir: dir,
        emptyOutDir: false,
        // Its address has to stay the same, and decides which pages it serves.
        lib: { entry, formats: ["iife"], name: "offline", fileName: () => "offline.js" },
      },
    });
  },
});
