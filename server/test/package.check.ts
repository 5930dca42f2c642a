/** `npm run test:package`. It is apart from the suite because it installs from the registry. */
import assert from "node:assert/strict";
import { execFileSync, spawnSync } from "node:child_process";
import { existsSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { freshCode, join as joinRoom } from "./support/players.ts";
import { assertStopsWith, useHoglines } from "./support/process.ts";
import { tempFolder } from "./support/programs.ts";
import { until } from "./support/wait.ts";

const ROOT = join(import.meta.dirname, "../..");
const { version } = JSON.parse(readFileSync(join(ROOT, "package.json"), "utf8"));
const npm = (cwd, ...args) =>
  execFileSync("npm", [...args, "--loglevel=error"], { cwd, encoding: "utf8" });

/** The build is fresh, and the install from git shows that packing builds. */
const pack = (folder) =>
  join(
    folder,
    npm(ROOT, "pack", "--ignore-scripts", "--pack-destination", folder).trim().split("\n").at(-1),
  );

/** Into one folder, so that the second finds its dependencies there. */
const SOURCES = { "a git URL": () => `git+file://${ROOT}`, "its tarball": pack };

describe("the package", () => {
  const [start, folder] = [useHoglines(), tempFolder()];

  for (const [name, source] of Object.entries(SOURCES)) {
    it(`installed from ${name} serves the whole game`, async () => {
      rmSync(join(folder, "node_modules/hogline"), { recursive: true, force: true });
      writeFileSync(join(folder, "package.json"), "{}");
      npm(folder, "install", "--no-audit", "--no-fund", "--prefer-offline", source(folder));
      const bin = join(folder, "node_modules/.bin/hogline");
      const run = (...args) => spawnSync(bin, args, { encoding: "utf8" });
      assert.equal(run("--version").stdout, `${version}\n`);
      assert.match(run("--help").stdout, /--database-url/);
      assert.match(
        run("--colour").stderr,
        /^hogline: Unknown option '--colour'. Try hogline --help.\n$/,
      );

      const database = join(tempFolder(), "club.db");
      const env = { TIME_SCALE: "1000", MONITOR_PASSWORD: "a" };
      const server = await start(env, [bin, "--database-url", `file:${database}`]);
      const page = await (await server.get("")).text();
      for (const [, file] of page.matchAll(/(?:src|href)="\.\/(.*?)"/g))
        assert.equal((await server.get(file)).status, 200, file);
      assert.equal(
        (await server.get("monitor/", { headers: { authorization: `Basic ${btoa("admin:a")}` } }))
          .status,
        200,
      );

      const { state } = await joinRoom(server.url, {
        code: freshCode(),
        settings: { computer: { team: "both", level: "club" } },
      });
      await until(() => state.shot >= 3);
      assert.ok(existsSync(database));
      assert.doesNotMatch(server.stderr, /"level":"(warn|error)"/);
      await assertStopsWith("npx", ["--no", "hogline"], folder);
    });
  }
});
