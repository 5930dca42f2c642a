import assert from "node:assert/strict";
import { freshCode, join } from "./support/players.ts";
import { runHogline, startHogline } from "./support/process.ts";
import { until } from "./support/wait.ts";

const as = (login) => ({ headers: { authorization: `Basic ${btoa(login)}` } });

async function failure(env) {
  const server = runHogline(env);
  assert.equal(await server.exited, 1);
  assert.equal(server.stderr.trim().split("\n").length, 1, server.stderr);
  return server.stderr;
}

describe("the hogline command", () => {
  let server;
  before(async () => {
    server = await startHogline({ MONITOR_PASSWORD: "sheet a", TIME_SCALE: "1000" });
  });
  after(() => server.stop());
  const get = (path, init) => fetch(new URL(path, server.url), init);

  it("serves the page and its health from any directory", async () => {
    assert.match(await (await get("/?room=ABCD")).text(), /<title>Hogline/);
    assert.equal((await get("/healthz")).status, 200);
    assert.equal((await get("/nothing")).status, 404);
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
    const plain = await startHogline();
    assert.equal((await fetch(`${plain.url}monitor/`, as("admin:"))).status, 404);
    await plain.stop();
  });

  it("says in one line that its port is busy", async () => {
    assert.match(await failure({ PORT: server.port }), new RegExp(`Port ${server.port} is in use`));
  });

  for (const env of [{ PORT: "http" }, { PORT: "70000" }, { TIME_SCALE: "0" }]) {
    it(`says in one line what is wrong with ${JSON.stringify(env)}`, async () => {
      assert.match(await failure(env), new RegExp(`${Object.keys(env)[0]} must be`));
    });
  }
});
