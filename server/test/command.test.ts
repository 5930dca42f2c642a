import assert from "node:assert/strict";
import { once } from "node:events";
import http from "node:http";
import { freshCode, join, secret } from "./support/players.ts";
import {
  assertStopsWith,
  BIN,
  needSignals,
  refusalToStart,
  runHogline,
  startHogline,
} from "./support/process.ts";
import { refusalOf, useServers } from "./support/rooms.ts";
import { until } from "./support/wait.ts";

const as = (login) => ({ headers: { authorization: `Basic ${btoa(login)}` } });

describe("the hogline command", () => {
  let server;
  before(async () => {
    server = await startHogline({ MONITOR_PASSWORD: "sheet a", TIME_SCALE: "1000" });
  });
  after(() => server.stop());
  const start = useServers();
  const get = (path, init) => server.get(path, init);

  it("serves the page and its health from any directory", async () => {
    assert.match(await (await get("/?room=ABCD")).text(), /<title>Hogline/);
    assert.equal((await get("/healthz")).status, 200);
  });

  it("answers a mistyped address with a page that leads back", async () => {
    const response = await get("/room/ABCD", { headers: { accept: "text/html" } });
    assert.equal(response.status, 404);
    assert.match(await response.text(), /<a href="\.\.\/">/);
  });

  it("sends a strict content policy with everything", async () => {
    for (const path of ["/", "/healthz", "/api/matches/none", "/nothing"]) {
      const { headers } = await get(path);
      assert.match(
        headers.get("content-security-policy"),
        /default-src 'none'.*frame-ancestors 'none'/,
      );
      // Rapier needs 'wasm-unsafe-eval', which allows no script.
      assert.doesNotMatch(headers.get("content-security-policy"), /'unsafe|\*/);
      assert.equal(headers.get("x-content-type-options"), "nosniff");
    }
  });

  it("lets only the monitor's own page, or a script, call a room", async () => {
    const code = freshCode();
    await join(server.url, { code });
    // Unlike `fetch`, this sends just the headers that it is given.
    const call = async (headers, method = "broadcast") => {
      const url = `${server.url}monitor/api/room/call?roomId=${code}&method=${method}&args=["refused"]`;
      const [response] = await once(http.get(url, { auth: "admin:sheet a", headers }), "response");
      return response.resume().statusCode;
    };
    for (const headers of [
      {},
      { "sec-fetch-site": "same-origin" },
      { referer: `${server.url}monitor/` },
    ]) {
      assert.equal(await call(headers), 200);
    }
    for (const headers of [
      { "sec-fetch-site": "cross-site" },
      { "sec-fetch-site": "same-site" },
      { "sec-fetch-site": "none" },
      { origin: "http://other.test" },
      { origin: "null" },
      { referer: "http://other.test/" },
      { "user-agent": "Mozilla/5.0" },
    ]) {
      assert.equal(await call(headers), 403, JSON.stringify(headers));
    }
    assert.equal(await call({}, "onDispose"), 403);
  });

  it("logs in JSON lines, without device secrets", async () => {
    const options = { code: freshCode(), device: secret("private") };
    await (await join(server.url, { ...options, seat: "both" })).play();
    await assert.rejects(join(server.url, { ...options, settings: { ends: 0 } }));
    const lines = server.stderr
      .trim()
      .split("\n")
      .map((line) => JSON.parse(line));
    assert.ok(lines.some(({ room, msg }) => room === options.code && msg === "Room loaded"));
    assert.doesNotMatch(server.stderr, /private-/);
  });

  it("keeps the monitor behind its password", async () => {
    for (const path of ["/monitor/", "/monitor/api"]) {
      assert.equal((await get(path)).status, 401);
      assert.equal((await get(path, as("admin:wrong"))).status, 401);
      assert.equal((await get(path, as("admin:sheet a"))).status, 200);
    }
  });

  it("shows each room's end, score and players in the monitor", async () => {
    const code = freshCode();
    const player = await join(server.url, { code, name: "Ann", seat: "both" });
    await player.play();
    await player.throwAway(15);
    const score = player.state.teams.map((team) => team.total).join("–");
    const row = await until(async () => {
      const { rooms } = await (await get("/monitor/api", as("admin:sheet a"))).json();
      return rooms.find((room) => room.roomId === code && room.metadata.end === "2 of 10");
    });
    assert.deepEqual([row.metadata.score, row.metadata.players], [score, "Ann (both)"]);
  });

  it("has no monitor without a password", async () => {
    assert.equal((await (await start()).get("monitor/", as("admin:"))).status, 404);
  });

  it("says in one line that its port is busy", async () => {
    assert.match(
      await refusalToStart({ PORT: server.port }),
      new RegExp(`Port ${server.port} is in use`),
    );
  });

  it("names the flag that is wrong, and a folder that is missing", async () => {
    const wrong = runHogline({}, [BIN, "--keep-days", "0"]);
    await wrong.exited;
    assert.match(wrong.stderr, /^hogline: --keep-days must be/);
    assert.match(await refusalOf({ DATABASE_URL: "file:no/such/a.db" }), /folder does not exist/);
  });

  it("says that a body has to be marked as JSON", async () => {
    const answer = await get("/api/practice/hint", { method: "POST", body: '{"team":1}' });
    assert.match((await answer.json()).error, /Content-Type: application\/json/);
  });

  it("stops when the npm that started it is stopped", function () {
    needSignals(this);
    return assertStopsWith("npm", ["start", "--ignore-scripts"]);
  });

  for (const env of [
    { PORT: "http" },
    { PORT: "70000" },
    { TIME_SCALE: "0" },
    { DATABASE_URL: "mysql://x" },
    { KEEP_DAYS: "0" },
    { RATE_LIMITS: "no" },
    { TRUST_PROXY: "yes" },
  ]) {
    it(`says in one line what is wrong with ${JSON.stringify(env)}`, async () => {
      assert.match(await refusalOf(env), new RegExp(`${Object.keys(env)[0]} must be`));
    });
  }
});
