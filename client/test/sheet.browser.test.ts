import assert from "node:assert/strict";
import { execFile } from "node:child_process";
import { fileURLToPath } from "node:url";
import { promisify } from "node:util";
import { preview } from "vite";
import { tempFolder } from "../../server/test/support/programs.ts";
import { TEAM_COLOUR } from "../sheet/scene/theme.ts";
import { useBrowser } from "./support/browsers.ts";
import { until } from "./support/wait.ts";

describe("two sheets on one page", () => {
  const world = useBrowser();
  let site;

  before(async () => {
    const outDir = tempFolder();
    const root = fileURLToPath(new URL("support/two-sheets", import.meta.url));
    const vite = fileURLToPath(new URL("../../node_modules/vite/bin/vite.js", import.meta.url));
    await promisify(execFile)(process.execPath, [vite, "build", root, "--outDir", outDir]);
    const at = { host: "127.0.0.1", port: 0 };
    site = await preview({ configFile: false, build: { outDir }, preview: at });
  });
  after(() => site?.close());

  it("each show their own stones, and pan by themselves", async () => {
    const phone = await world.open(site.resolvedUrls.local[0], { width: 760, isMobile: false });
    const { page } = phone;
    const teamsOn = async (index) => {
      const sheet = `#sheet${index}`;
      const found = await Promise.all(
        [1, 2].map((team) => phone.find(TEAM_COLOUR[team].stone, sheet)),
      );
      return [1, 2].filter((team) => found[team - 1]).join();
    };
    await until(async () => (await page.locator("canvas").count()) === 2);

    await page.evaluate(() => window.show(0, [{ team: 1, x: 1, y: -1 }]));
    await until(async () => (await teamsOn(0)) === "1");
    assert.equal(await teamsOn(1), "");
    await page.evaluate(() => window.show(1, [{ team: 2, x: -1, y: -1 }]));
    await until(async () => (await teamsOn(1)) === "2");
    assert.equal(await teamsOn(0), "1");

    const [left, right] = await Promise.all(
      [1, 2].map((team) => phone.find(TEAM_COLOUR[team].stone, `#sheet${team - 1}`)),
    );
    await page.mouse.move(right.x, right.y);
    await page.mouse.wheel(0, 120);
    await until(async () => (await phone.find(TEAM_COLOUR[2].stone, "#sheet1")).y < right.y - 30);
    assert.deepEqual(await phone.find(TEAM_COLOUR[1].stone, "#sheet0"), left);
  });
});
