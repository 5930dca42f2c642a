// Installs and builds whatever is missing or stale, so that the scripts that run it work in a fresh clone.
// Plain JavaScript, because it runs before anything that could compile TypeScript is installed.
import { spawnSync } from "node:child_process";
import { createHash } from "node:crypto";
import {
  accessSync,
  constants,
  existsSync,
  readdirSync,
  readFileSync,
  statSync,
  writeFileSync,
} from "node:fs";
import { join } from "node:path";
import { requireKnownNode } from "./node-version.mjs";

const LOCKFILE = "package-lock.json";
const SOURCES = [
  LOCKFILE,
  "package.json",
  "tsconfig.json",
  "vite.config.ts",
  ".tools/first-paint.ts",
  ".tools/node-version.mjs",
  ".tools/phaser-math.cjs",
];
const SOURCE_FOLDERS = ["client", "server", "shared"];

/** @type {(path: string) => string[]} */
function filesUnder(path) {
  if (!statSync(path).isDirectory()) return [path];
  return readdirSync(path)
    .filter((name) => name !== "test")
    .toSorted()
    .flatMap((name) => filesUnder(join(path, name)));
}

/**
 * Runs `command` unless `stamp` shows that it last ran on these very `inputs`.
 * @type {(stamp: string, inputs: string[], command: string) => void}
 */
function refresh(stamp, inputs, command) {
  // Which native packages npm installs depends on these.
  const hash = createHash("sha256").update(
    [process.version, process.platform, process.arch].join(),
  );
  for (const file of inputs.flatMap(filesUnder)) hash.update(file).update(readFileSync(file));
  const digest = hash.digest("hex");
  if (existsSync(stamp) && readFileSync(stamp, "utf8") === digest) return;

  try {
    accessSync(".", constants.W_OK);
  } catch {
    console.error("hogline: This folder is read-only, and has yet to be installed or built.");
    process.exit(1);
  }
  console.log(`> ${command}`);
  const { status } = spawnSync(command, { shell: true, stdio: "inherit" });
  if (status !== 0) process.exit(status ?? 1);
  writeFileSync(stamp, digest);
}

requireKnownNode();
const install = "npm ci --include=dev --ignore-scripts --no-audit --no-fund --loglevel=error";
refresh("node_modules/.installed", [LOCKFILE], install);
if (process.argv.includes("--build")) {
  refresh(
    "dist/.built",
    [...SOURCES, ...SOURCE_FOLDERS],
    "npm run --silent build -- --logLevel warn",
  );
}
