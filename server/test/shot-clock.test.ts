import assert from "node:assert/strict";
import { SPEED_TABLE } from "../../shared/weights.ts";
import { useSqlite } from "./support/databases.ts";
import { playTurn } from "./support/events.ts";
import { AWAY, call, DRAW, freshCode, GUARDED, join, secret, TICK } from "./support/players.ts";
import { useServer, useServers } from "./support/rooms.ts";
import { until, untilServed } from "./support/wait.ts";

describe("the clock", () => {
  const start = useServers();

  /** `jump` moves the server on by a minute. */
  async function match(settings, env) {
    const server = await start(env);
    const code = freshCode();
    const sit = (team, url = server.url) =>
      join(url, {
        code,
        seat: `team${team}`,
        device: secret(team),
        settings: { clock: 50, ...settings },
      });
    const players = [await sit(1), await sit(2)];
    const { state } = players[0];
    return { server, sit, players, state, onTurn: () => players[state.turnTeam - 1] };
  }

  it("throws the call as it stands, and says that it did", async () => {
    const { server, state, onTurn } = await match({ delivery: "hand" });
    const aim = { broom: { x: 0.5, y: -1 }, weight: "3", curl: "ccw" };
    onTurn().room.send("aim", { shot: 0, ...aim });
    await until(() => state.aim && state.timeLeft > 40);
    server.jump();
    await until(() => state.shot === 1);
    const { call: thrown, timedOut, miss } = state.lastShot.toJSON();
    assert.deepEqual(
      [thrown, timedOut],
      [{ broom: aim.broom, curl: "ccw", speed: SPEED_TABLE["3"] }, true],
    );
    assert.notEqual(miss.speed, 0);

    // A page offers the call that it has kept from its last turn.
    onTurn().room.send("aim", { shot: 1, ...aim, weight: "peel", opening: true });
    await until(() => state.aim && state.timeLeft > 40);
    server.jump();
    await until(() => state.shot === 2);
    assert.deepEqual(state.lastShot.call.toJSON(), DRAW);
  });

  it("shows no time while the stone that it threw is sliding", async () => {
    const { server, state } = await match({}, { TIME_SCALE: "1" });
    await until(() => state.timeLeft > 40);
    server.jump();
    await until(() => state.phase === "sliding" && state.clock > 500);
    assert.equal(state.timeLeft, undefined);
  });

  it("counts each team's thinking time only on its own turns, and keeps it through a restart", async () => {
    const database = await useSqlite().fresh();
    const { server, sit, state, onTurn } = await match(
      { clock: 0, thinking: 3 },
      { DATABASE_URL: database.url },
    );
    await until(() => state.thinkingLeft.length === 2);
    const first = state.turnTeam - 1;
    server.jump();
    await until(() => state.thinkingLeft[first] < 120);
    assert.deepEqual(
      [state.thinkingLeft[1 - first], state.timeLeft, state.shot],
      [180, undefined, 0],
    );
    await onTurn().play(DRAW);
    const left = state.thinkingLeft[first];
    await server.stop();

    const back = await sit(1, (await start({ DATABASE_URL: database.url })).url);
    assert.ok(left > 100 && left < 120);
    assert.equal(back.state.thinkingLeft[first], left);
  });

  it("gives no thinking time back when it stops for want of anyone there", async () => {
    const { server, players, state } = await match({ clock: 0, thinking: 3 });
    await until(() => state.thinkingLeft.length === 2);
    server.jump();
    await until(() => Math.min(...state.thinkingLeft) < 120);
    for (const player of players) await player.sit("watch");
    await players[0].sit("team1");
    assert.ok(Math.min(...state.thinkingLeft) < 120);
  });

  it("throws for a team whose thinking time is gone, and then gives it ten seconds a stone", async () => {
    const { server, state, onTurn } = await match({ clock: 0, thinking: 1 });
    await until(() => state.thinkingLeft.length === 2);
    const slow = state.turnTeam;
    server.jump();
    await until(() => state.shot === 1);
    assert.deepEqual([state.lastShot.timedOut, state.thinkingLeft[slow - 1]], [true, 0]);
    await onTurn().play(AWAY);
    await until(() => state.timeLeft > 0 && state.timeLeft <= 10);
    assert.deepEqual([state.turnTeam, state.phase], [slow, "aiming"]);
  });

  it("takes the usual decision", async () => {
    const { server, state, onTurn } = await match(GUARDED);
    await onTurn().play(TICK);
    await until(() => state.phase === "deciding" && state.timeLeft);
    server.jump();
    await until(() => state.phase === "aiming");
    assert.equal(state.lastShot.violation.restored, true);
  });

  it("counts real seconds, whatever the time scale", async () => {
    const { state } = await match({ clock: 10 });
    const seen = new Set();
    await until(() => seen.add(state.timeLeft).has(7));
    assert.equal(state.shot, 0);
  });

  it("waits for both teams to have someone, and then no longer for either", async () => {
    const server = await start();
    const code = freshCode();
    const one = await join(server.url, { code, seat: "team1", settings: { clock: 50 } });
    server.jump();
    const watcher = await join(server.url, { code });
    assert.deepEqual([watcher.state.timeLeft, watcher.state.shot], [undefined, 0]);
    await watcher.sit("team2");
    await watcher.room.leave();
    await until(() => one.state.timeLeft > 40 && one.state.players.size === 1);
    server.jump();
    await until(() => one.state.shot === 1);
  });

  it("waits for stones, and for a look at an end's result", async () => {
    const position = { hammer: 1, thrown: 15, stones: [] };
    const { server, state, onTurn } = await match({ clock: 60, position }, { TIME_SCALE: "4" });
    onTurn().release();
    await until(() => state.phase === "sliding");
    assert.equal(state.timeLeft, undefined);
    await until(() => state.end === 2 && state.timeLeft === 60);
    server.jump();
    await until(() => state.timeLeft < 10 || state.lastShot.timedOut);
    assert.equal(state.lastShot.timedOut, undefined);
  });

  it("stands still with nobody playing, and starts afresh after a restart", async () => {
    const DATABASE_URL = (await useSqlite().fresh()).url;
    const { server, sit, players } = await match({ clock: 100 }, { DATABASE_URL });
    await playTurn(players);
    server.jump();
    await until(() => players[0].state.timeLeft < 50);
    await server.stop();

    const again = await start({ DATABASE_URL });
    const watcher = await join(again.url, { code: players[0].state.code });
    assert.equal(watcher.state.timeLeft, undefined);
    const back = await sit(1, again.url);
    assert.ok((await until(() => back.state.timeLeft)) > 90);
    assert.equal(back.state.shot, 1);
  });
});

describe("a draw to the button in a room", () => {
  const server = useServer();

  it("publishes each distance, and gives the nearer team hammer", async () => {
    const { lead, hammer } = await server.pair({ settings: { firstHammer: "draw" } });
    await lead.play(DRAW);
    await until(() => hammer.state.shot === 1);
    await hammer.play(call("5"));
    const { throws, winner } = hammer.state.buttonDraw.toJSON();
    assert.deepEqual(
      throws.map(({ distance }) => Math.round(10 * distance)),
      [0, 9],
    );
    assert.deepEqual(
      [`team${winner}`, hammer.state.hammer, hammer.state.end],
      [lead.me.seat, winner, 1],
    );
    assert.equal((await server.json(`api/matches/${lead.state.matchId}/ends/0`)).shots.length, 2);
  });

  it("goes by a lot of its own after three level tries, which the record keeps", async () => {
    const firsts = new Set();
    while (firsts.size < 2) {
      const solo = await server.join({
        code: freshCode(),
        seat: "both",
        settings: { firstHammer: "draw" },
      });
      const first = solo.state.turnTeam;
      for (let stone = 0; stone < 6; stone++) await solo.play(AWAY);
      const { hammer, buttonDraw } = await server.json(`api/matches/${solo.state.matchId}/outline`);
      assert.deepEqual([hammer, buttonDraw.byLot], [solo.state.hammer, true]);
      firsts.add(first === hammer);
    }
  });

  it("cannot be swept by the other team", async () => {
    const { lead, hammer } = await server.pair({
      settings: { firstHammer: "draw", sweeping: true },
    });
    hammer.room.send("sweep", { shot: 0, effort: 1 });
    await Promise.all([hammer.sweep(), lead.play(call("10"))]);
    const { actions } = await server.json(`api/matches/${lead.state.matchId}`);
    assert.deepEqual(
      actions.flatMap(({ sweepers = [] }) => sweepers),
      [],
    );
  });

  it("has the champion near the pin on any ice, and can be analysed", async () => {
    for (const ice of ["classic", "club", "arena"]) {
      const settings = { ice, firstHammer: "draw", computer: { team: 2, level: "champion" } };
      const player = await server.join({ code: freshCode(), seat: "team1", settings });
      await until(() => player.state.turnTeam === 1 && player.state.phase === "aiming");
      await player.play(AWAY);
      await until(() => player.state.end === 1);
      assert.ok(player.state.buttonDraw.throws.find(({ team }) => team === 2).distance < 0.05, ice);

      player.room.send("concede", { matchId: player.state.matchId, team: 1 });
      await until(() => player.state.phase === "over");
      const { advice } = await untilServed(async () => {
        const response = await server.get(`api/matches/${player.state.matchId}/analysis`);
        return response.status === 200 && response.json();
      });
      assert.deepEqual(
        advice.map(({ intent, chance }) => [intent, chance > 0 && chance < 1]),
        [
          ["draw", true],
          ["draw", true],
        ],
      );
    }
  });
});
