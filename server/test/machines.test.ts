import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { createHash } from "node:crypto";
import { once } from "node:events";
import { readFileSync, writeFileSync } from "node:fs";
import { join as joinPath, win32 } from "node:path";
import { fileURLToPath } from "node:url";
import express from "express";
import { builtPages } from "../pages/pages.ts";
import { databaseAddress } from "../process/config.ts";
import { MAX_RESTORED } from "../room/seats/store.ts";
import { ratedMatch } from "./support/accounts.ts";
import { useSqlite } from "./support/databases.ts";
import { AWAY, freshCode, join, secret } from "./support/players.ts";
import { BIN, JUMPING_CLOCK, useHoglines } from "./support/process.ts";
import { tempFolder } from "./support/programs.ts";
import { refusalOf, useServers } from "./support/rooms.ts";
import { until } from "./support/wait.ts";

const root = (path) => fileURLToPath(new URL(`../../${path}`, import.meta.url));
const CHECK = new URL("../../.tools/node-version.mjs", import.meta.url);
const preloading = (code) => `--import=data:text/javascript,${encodeURIComponent(code)}`;

const run = (version, ...args) =>
  spawnSync(
    process.execPath,
    [
      preloading(`Object.defineProperty(process.versions, "node", { value: "${version}" })`),
      ...args,
    ],
    { encoding: "utf8" },
  );

describe("the server", () => {
  const [spawn, start] = [useHoglines({ TIME_SCALE: "1000" }), useServers()];

  it("takes no time from a rated player when the system's clock is set on", async () => {
    const server = await spawn({ ...JUMPING_CLOCK, CALENDAR_ONLY: "1" });
    const { one, two } = await ratedMatch(server.url);
    two.drop();
    await until(() => one.state.pause);
    server.jump();
    const { seconds } = one.state.pause;
    await until(() => one.state.pause.seconds < seconds - 1);
    assert.deepEqual([...one.state.pause.choices], []);
  });

  it("gives the first player their seat back after a restart, however many have sat since", async () => {
    const database = await useSqlite().fresh();
    const first = await spawn({ DATABASE_URL: database.url });
    const options = { code: freshCode(), device: secret("first") };
    await (await join(first.url, { ...options, seat: "both", name: "Ann" })).play(AWAY);
    await first.stop("SIGKILL");
    const others = Array.from(
      { length: 10 * MAX_RESTORED },
      (_, n) => `('${options.code}', 'd${n}', ${n + 2}, '', 'team2', 1, ${Date.now() + n})`,
    );
    await database.query(
      `insert into seats (code, device, member, name, seat, listed, since) values ${others.join()}`,
    );

    const second = await start({ DATABASE_URL: database.url });
    assert.equal(
      (await join(second.url, { code: options.code, device: secret("early") })).state.owner,
      1,
    );
    const { me } = await join(second.url, options);
    assert.deepEqual([me.id, me.name, me.seat], [1, "Ann", "both"]);
    assert.equal((await join(second.url, { code: options.code })).me.id, others.length + 3);
  });

  it("says in one line that its database cannot be written to", async () => {
    const { url } = await useSqlite().fresh();
    await (await start({ DATABASE_URL: url })).stop();
    const path = url.slice("file:".length);
    // Permissions do not stop root. SQLite takes a file with a newer write version as read-only.
    const bytes = readFileSync(path);
    bytes[18] = 3;
    writeFileSync(path, bytes);
    assert.match(await refusalOf({ DATABASE_URL: url }), /Cannot open the database.*readonly/);
  });

  it("takes a broom at the very limits that its refusal names", async () => {
    const player = await join((await start()).url, { code: freshCode(), seat: "both" });
    for (const axis of ["x", "y"]) {
      const at = (value) => ({ ...AWAY, broom: { ...AWAY.broom, [axis]: value } });
      const { message } = await player.refusalOf("throw", { shot: player.state.shot, ...at(99) });
      for (const limit of message.match(/-?\d+\.\d+/g)) await player.play(at(Number(limit)));
    }
    assert.equal(player.state.shot, 4);
  });
});

describe("on Windows", () => {
  it("a file: address may have a drive", () => {
    for (const url of ["file:///C:/data/h.db", "file:C:/data/h.db", "file:C:\\data\\h.db"])
      assert.equal(databaseAddress(url, win32).target, "C:\\data\\h.db");
  });

  it("the page's own scripts are allowed, though its lines end in CRLF", async () => {
    const folder = tempFolder();
    writeFileSync(joinPath(folder, "index.html"), "<script>\r\n1;\r\n</script>");
    const http = express().use(builtPages(folder, {})).listen(0, "127.0.0.1");
    await once(http, "listening");
    const { headers } = await fetch(`http://127.0.0.1:${http.address().port}/`);
    http.close().closeAllConnections();
    const hash = createHash("sha256").update("\n1;\n").digest("base64");
    assert.ok(headers.get("content-security-policy").includes(hash));
  });
});

describe("Node's version", () => {
  it("is checked as engines and the README have it, by the server and before an install", () => {
    assert.equal(JSON.parse(readFileSync(root("package.json"))).engines.node, "^20.19 || >=22.12");
    assert.match(
      readFileSync(root("README.md"), "utf8"),
      /20\.19 or a later 20, or 22\.12 or later/,
    );
    assert.equal(run("20.19.0", BIN, "--version").status, 0);
    const check = `import(${JSON.stringify(CHECK)}).then((known) => known.requireKnownNode())`;
    for (const version of ["22.12.0", "24.0.0"])
      assert.equal(run(version, "--eval", check).status, 0, version);
    for (const version of ["18.20.0", "20.18.3", "21.7.0", "22.11.0"]) {
      for (const program of [BIN, root(".tools/ready.mjs")]) {
        const { status, stderr } = run(version, program);
        assert.deepEqual(
          [status, stderr],
          [1, `hogline: This is Node ${version}. Use 20.19 or a later 20, or 22.12 or later.\n`],
        );
      }
    }
  });
});
