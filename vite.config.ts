import { fileURLToPath } from "node:url";
import { constants } from "node:zlib";
import { defineConfig } from "vite";
import { compression, defineAlgorithm } from "vite-plugin-compression2";
import { firstPaint } from "./.tools/first-paint.ts";
import { serviceWorker } from "./.tools/service-worker.ts";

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

/** As Phaser's files name them: its input, animations, effects, and what only WebGL needs. */
const UNUSED =
  /^[./]+(input\/InputManager|animations\/AnimationManager|fx\/?|renderer\/webgl\/(RenderTarget|wrappers\/WebGLTextureWrapper)|(PVR|KTX)Parser)$/;

/** The script that holds Rapier, which the page runs in a worker. */
const RAPIER = /assets\/worker-.*\.js$/;

/** The input beside the page. */
const ALONE = /layout\.css/;

export default defineConfig({
  root: here("client"),
  // Relative addresses let a proxy serve the game under any path.
  base: "./",
  resolve: {
    alias: [
      { find: /^(\.\.\/)+math\/?$/, replacement: here(".tools/phaser-math.cjs") },
      { find: UNUSED, replacement: here(".tools/phaser-unused.cjs") },
    ],
  },
  optimizeDeps: { rolldownOptions: { transform: { define: phaserFlags } } },
  worker: { format: "es" },
  plugins: [
    firstPaint(here("client/shell/early.ts")),
    serviceWorker(here("client/shell/offline.ts")),
    compression({ include: /assets\/.*\.(js|css)$/, exclude: RAPIER }),
    // Brotli at its best would take ten seconds over this one file.
    compression({
      include: RAPIER,
      algorithms: [
        "gzip",
        defineAlgorithm("brotliCompress", { params: { [constants.BROTLI_PARAM_QUALITY]: 7 } }),
      ],
    }),
  ],
  environments: {
    client: {
      define: phaserFlags,
      build: {
        outDir: here("dist/client"),
        emptyOutDir: true,
        // The oldest browsers that the page lets in. Edge is Chrome, and iOS is Safari.
        target: ["chrome117", "firefox125", "safari16"],
        modulePreload: {
          polyfill: false,
          // The page has these already, and Firefox logs an error if one is preloaded as well.
          resolveDependencies: (_, files) =>
            files.filter((file) => !/-runtime-|\/index-/.test(file)),
        },
        assetsInlineLimit: 0,
        chunkSizeWarningLimit: 600,
        rolldownOptions: {
          input: {
            index: here("client/index.html"),
            layout: here("client/layout.css"),
          },
          output: {
            // The first script comes in one piece, since each more would cost a round trip.
            codeSplitting: {
              groups: [{ name: "index", tags: ["$initial"], test: (id) => !ALONE.test(id) }],
            },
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
            "sqlite-copy-thread": here("server/store/sqlite/copy-thread.ts"),
          },
          output: { chunkFileNames: "[name].js" },
        },
      },
    },
  },
});
