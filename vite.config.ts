import { fileURLToPath } from "node:url";
import { defineConfig } from "vite";
import { compression } from "vite-plugin-compression2";
import { firstPaint } from "./.tools/first-paint.ts";

const here = (path: string): string => fileURLToPath(new URL(path, import.meta.url));

/** Phaser's own build switches. The game draws with the canvas renderer alone. */
const phaserFlags = {
  "typeof CANVAS_RENDERER": "true",
  "typeof WEBGL_RENDERER": "false",
  "typeof WEBGL_DEBUG": "false",
  "typeof FEATURE_SOUND": "false",
  "typeof PLUGIN_CAMERA3D": "false",
  "typeof PLUGIN_FBINSTANT": "false",
  global: "globalThis",
};

export default defineConfig({
  root: here("client"),
  // Relative addresses let a proxy serve the game under any path.
  base: "./",
  resolve: { alias: [{ find: /^(\.\.\/)+math\/?$/, replacement: here(".tools/phaser-math.cjs") }] },
  optimizeDeps: { rolldownOptions: { transform: { define: phaserFlags } } },
  plugins: [firstPaint(here("client/early.ts")), compression({ include: /assets\/.*\.(js|css)$/ })],
  environments: {
    client: {
      define: phaserFlags,
      build: {
        outDir: here("dist/client"),
        emptyOutDir: true,
        // The oldest browsers that the page lets in. Edge is Chrome, and iOS is Safari.
        target: ["chrome117", "firefox125", "safari16"],
        modulePreload: { polyfill: false },
        assetsInlineLimit: 0,
        chunkSizeWarningLimit: 600,
        rolldownOptions: {
          input: {
            index: here("client/index.html"),
            layout: here("client/layout.css"),
            offline: here("client/offline.ts"),
          },
          // A service worker's address has to stay the same, and decides which pages it serves.
          output: {
            entryFileNames: ({ name }) =>
              name === "offline" ? "offline.js" : "assets/[name]-[hash].js",
          },
        },
      },
    },
    ssr: {
      build: {
        outDir: here("dist/server"),
        emptyOutDir: true,
        copyPublicDir: false,
        target: "node20",
        rolldownOptions: {
          input: {
            main: here("server/main.ts"),
            worker: here("server/computer/worker.ts"),
            "sqlite-thread": here("server/store/sqlite/thread.ts"),
          },
          output: { chunkFileNames: "[name].js" },
        },
      },
    },
  },
});
