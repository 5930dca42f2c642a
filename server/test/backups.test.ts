import assert from "node:assert/strict";
import { mkdirSync, readdirSync, readFileSync, statfsSync, statSync, writeFileSync } from "node:fs";
import promises from "node:fs/promises";
import { syncBuiltinESMExports } from "node:module";
import { join } from "node:path";
import { Backups } from "../club/backups.ts";
import { sqliteAt } from "./support/databases.ts";
import { BIN, runHogline } from "./support/process.ts";
import { tempFolder } from "./support/programs.ts";
import { answerTo, releasedSqlite } from "./support/released.ts";
import { useServers } from "./support/rooms.ts";

const DAY = 86_400_000;
const isPrivate = (path) => process.platform === "win32" || (statSync(path).mode & 0o077) === 0;

/** Has every disk report so many free bytes while `work` runs. */
async function withFree(bytes, work) {
  const { statfs } = promises;
  promises.statfs = async (path) => ({ ...statfsSync(path), bsize: 1, bavail: bytes() });
  syncBuiltinESMExports();
  await work().finally(() => ((promises.statfs = statfs), syncBuiltinESMExports()));
}

describe("backups", () => {
  const start = useServers({ MONITOR_PASSWORD: "sesame" });
  let folder, path, server;
  beforeEach(async () => {
    path = join((folder = tempFolder()), "it’s here.db");
    server = await start({ DATABASE_URL: `file:${path}` });
  });
  const backUp = async () =>
    (await answerTo(server.url, { path: "api/host/backup", body: {}, token: "sesame" })).body;
  async function hogline(...args) {
    const command = runHogline({}, [BIN, ...args, "--database-url", `file:${path}`]);
    return `${await command.exited} ${command.stdout}${command.stderr}`;
  }

  it("are made once a day, are private, and only the last seven are kept", async () => {
    let now = Date.parse("2027-01-01T12:00Z");
    const backups = new Backups(path, () => now);
    mkdirSync(backups.folder, { mode: 0o700 });
    for (const name of [1, 2, 3, 4, 5, 6, 7].map((day) => `2026-12-0${day}.db`).concat("mine.db"))
      writeFileSync(join(backups.folder, name), "");
    const { lead } = await server.pair();
    await Promise.all([backups.takeIfDue(), lead.play()]);
    const first = await backups.status();
    await backups.takeIfDue();
    assert.deepEqual(await backups.status(), first);
    now += DAY;
    await backups.takeIfDue();
    assert.deepEqual(
      readdirSync(backups.folder)
        .toSorted()
        .map((name) => name.slice(-8, -3)),
      ["12-03", "12-04", "12-05", "12-06", "12-07", "01-01", "01-02", "mine"],
    );
    const latest = join(backups.folder, "2027-01-02.db");
    assert.ok(isPrivate(latest));
    assert.equal((await sqliteAt(latest).query("select seq from actions")).length, 2);
  });

  it("are given up on a full disk, which the host is told, while the last one stays and play goes on", async () => {
    const { backups } = await backUp();
    assert.ok(isPrivate(backups.folder));
    writeFileSync(join(backups.folder, "2020-01-01.db"), "Too small to be worth deleting");
    const before = readdirSync(backups.folder);
    await withFree(
      () => 1e6,
      async () => {
        const status = await backUp();
        assert.match(status.backups.failure, /too little space/);
        assert.deepEqual(status.warnings.slice(0, 2), ["backupFailed", "diskLow"]);
        assert.equal(status.backups.at, backups.at);
        await (await server.pair()).lead.play();
      },
    );
    assert.deepEqual(readdirSync(backups.folder), before);
    assert.equal((await backUp()).backups.failure, undefined);
  });

  it("are taken by hand beside a running server, and put back once it has stopped, keeping what they replace", async () => {
    const { code, lead, hammer } = await server.pair();
    await lead.play();
    const copy = join(folder, "copy.db");
    assert.match(await hogline("backup", copy), /^0 Backed up/);
    assert.ok(isPrivate(copy));
    await hammer.play();
    assert.match(await hogline("backup", copy), /^1 hogline: .* is there already/);
    assert.match(await hogline("restore", copy), /^1 hogline: A server is running/);
    await server.stop();

    const [, kept] = /^0 Restored .*\nWhat it replaced is kept as (.*)/.exec(
      await hogline("restore", copy),
    );
    assert.equal((await sqliteAt(kept).query("select seq from actions")).length, 4);
    server = await start({ DATABASE_URL: `file:${path}` });
    assert.equal((await server.join({ code })).state.shot, 1);
  });

  it("are not restored from a file that is damaged, cut short or something else, and a release's is", async () => {
    await server.pair();
    await server.stop();
    const [whole, files] = [readFileSync(path), readdirSync(folder)];
    const bad = {
      scribbled: Buffer.from(whole).fill(7, 8192, 20_000),
      cut: whole.subarray(0, whole.length / 2),
      text: "Team,Skip",
      empty: "",
    };
    const elsewhere = tempFolder();
    for (const [name, bytes] of Object.entries(bad)) {
      writeFileSync(join(elsewhere, name), bytes);
      assert.match(
        await hogline("restore", join(elsewhere, name)),
        /^1 hogline: Nothing was restored[^\n]*\n$/,
        name,
      );
    }
    assert.ok(readFileSync(path).equals(whole));
    assert.deepEqual(
      readdirSync(folder).filter((name) => !files.includes(name)),
      [],
    );

    writeFileSync(path, "What a broken disk left");
    assert.match(
      await hogline("restore", releasedSqlite("tables-7").url.slice("file:".length)),
      /^0 Restored/,
    );
    server = await start({ DATABASE_URL: `file:${path}` });
    assert.ok((await server.json("api/ladder")).players.length > 0);
  });
});
