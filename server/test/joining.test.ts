import assert from "node:assert/strict";
import { freshCode, secret } from "./support/players.ts";
import { useServer } from "./support/rooms.ts";
import { until } from "./support/wait.ts";

describe("joining", () => {
  const server = useServer();

  it("starts a classic match of ten ends, with the newcomer watching", async () => {
    const { state, me } = await server.join({ code: freshCode() });
    const { phase, shot, end, winner, teams, scoreboard, stones, settings } = state.toJSON();
    assert.deepEqual([phase, shot, end, winner, scoreboard, stones], ["aiming", 0, 1, 0, [], []]);
    const fresh = {
      crest: "",
      total: 0,
      stonesRemaining: 8,
      powerPlayUsed: false,
      wantsRematch: false,
    };
    assert.deepEqual(teams, [
      { name: "Team 1", ...fresh },
      { name: "Team 2", ...fresh },
    ]);
    assert.deepEqual([settings.rules, settings.ends, settings.pace], ["classic", 10, "brisk"]);
    assert.deepEqual(me.toJSON(), { id: 1, name: "Player 1", seat: "watch", connected: true });
  });

  it("draws the first hammer at random, and has the other team lead", async () => {
    const hammers = new Set();
    for (let rooms = 0; rooms < 40 && hammers.size < 2; rooms++) {
      const { state } = await server.join({ code: freshCode() });
      assert.equal(state.turnTeam, 3 - state.hammer);
      hammers.add(state.hammer);
    }
    assert.equal(hammers.size, 2);
  });

  it("reads a code in any case, with spaces around it", async () => {
    const first = await server.join({ code: " k7m2qx " });
    const second = await server.join({ code: "K7M2QX" });
    const third = await server.colyseus.sdk.joinById("k7m2qx");
    assert.deepEqual([first.room.roomId, first.state.code, third.roomId], Array(3).fill("K7M2QX"));
    assert.equal(second.state.matchId, first.state.matchId);
  });

  it("puts 60 devices that open one new code at once in one room", async () => {
    const code = freshCode();
    const all = await Promise.all(
      Array.from({ length: 60 }, () => server.join({ code, seat: "team1" })),
    );
    assert.equal(new Set(all.map(({ state }) => state.matchId)).size, 1);
    await until(() => all.every(({ state }) => state.players.size === 60));
  });

  it("takes settings only from the join that creates the match", async () => {
    const code = freshCode();
    await server.join({ code, settings: { ends: 2, pace: "real" } });
    const { state } = await server.join({ code, settings: { ends: 6 } });
    assert.deepEqual([state.settings.ends, state.settings.pace], [2, "real"]);
  });

  it("counts a setting that is undefined as left out", async () => {
    const room = await server.colyseus.createRoom("curling", {
      code: freshCode(),
      settings: { ends: undefined },
    });
    assert.equal(room.state.settings.ends, 10);
  });

  for (const [options, cause] of [
    [{ code: undefined }, /room code/],
    [{ code: "abc" }, /4 to 24/],
    [{ code: "a".repeat(25) }, /4 to 24/],
    [{ code: "no spaces" }, /letters, digits or hyphens/],
    [{ code: "straße" }, /letters, digits or hyphens/],
    [{ code: 123456 }, /room code/],
    [{ device: "short" }, /16 to 128/],
    [{ name: "x".repeat(25) }, /at most 24/],
    [{ name: "two\nlines" }, /one line/],
    [{ settings: { ends: 11 } }, /"ends"/],
    [{ settings: { ends: "4" } }, /"ends"/],
    [{ settings: { pace: "fast" } }, /"pace" must be one of: brisk, real/],
    [{ settings: { skates: true } }, /no setting "skates"/],
  ]) {
    it(`refuses ${JSON.stringify(options)} with the cause`, () =>
      assert.rejects(server.join({ code: freshCode(), ...options }), cause));
  }

  it("refuses to make a second room with one code", () =>
    assert.rejects(server.colyseus.sdk.create("curling", { code: freshCode() }), /joinOrCreate/));

  it("keeps names as they were typed", async () => {
    const code = freshCode();
    for (const name of ["<b>Zoë</b>", "=1+1", "李雷", "👨‍👩‍👧‍👦".repeat(24)]) {
      assert.equal((await server.join({ code, name })).me.name, name);
    }
  });

  it("seats two tabs of one device together, and never shows the secret", async () => {
    const options = { code: freshCode(), device: secret("tabs") };
    const first = await server.join({ ...options, seat: "team2" });
    const second = await server.join(options);
    assert.equal(second.me.seat, "team2");
    await second.sit("team1");
    await until(() => first.me.seat === "team1");
    assert.deepEqual([first.me.connected, first.me.id], [true, second.me.id]);
    assert.doesNotMatch(JSON.stringify(first.state), /tabs-0123/);
  });

  it("shows a dropped player as away, and gives the seat back without a ghost", async () => {
    const options = { code: freshCode(), device: secret("away"), name: "Eve" };
    const friend = await server.join({ code: options.code });
    let player = await server.join({ ...options, seat: "team1" });
    for (let reload = 0; reload < 20; reload++) {
      const { sessionId } = player.room;
      player.drop();
      await until(() => friend.state.players.get(sessionId)?.connected === false);
      player = await server.join(options);
      assert.deepEqual([player.me.seat, player.state.players.size], ["team1", 2]);
    }
  });

  it("lists only the latest 16 players who are away, and still keeps the others' seats", async () => {
    const code = freshCode();
    const friend = await server.join({ code });
    for (let count = 0; count < 20; count++) {
      const player = await server.join({ code, device: secret(count), seat: "team2" });
      player.drop();
      await until(() => friend.state.players.get(player.room.sessionId)?.connected === false);
    }
    assert.equal(friend.state.players.size, 17);
    assert.equal((await server.join({ code, device: secret(0) })).me.seat, "team2");
  });

  it("stays one room when it is closed while a dropped player may still reconnect", async () => {
    const { code, lead, hammer } = await server.pair();
    lead.drop();
    await until(() => !hammer.state.players.get(lead.room.sessionId).connected);
    const old = server.room(code);
    const closed = old.disconnect();
    const back = await server.join({ code });
    await closed;
    await until(() => !old["_autoDisposeTimeout"] && !Object.keys(old["_reservedSeats"]).length);
    await server.join({ code });
    await until(() => back.state.players.size === 2);
  });

  it("lets the SDK reconnect with its token", async () => {
    const code = freshCode();
    const friend = await server.join({ code });
    const player = await server.join({ code, seat: "team2" });
    const { sessionId, reconnectionToken } = player.room;
    player.drop();
    await until(() => friend.state.players.get(sessionId)?.connected === false);
    await server.colyseus.sdk.reconnect(reconnectionToken);
    await until(() => friend.state.players.get(sessionId).connected);
    assert.equal(friend.state.players.get(sessionId).seat, "team2");
  });

  it("takes a player who leaves off the list, and keeps the match in the empty room", async () => {
    const { code, lead, hammer } = await server.pair();
    await lead.play();
    await lead.room.leave();
    await until(() => hammer.state.players.size === 1);
    await hammer.room.leave();

    server.pass(code, 59 * 60);
    const { state } = await server.join({ code });
    assert.deepEqual([state.matchId, state.shot], [lead.state.matchId, 1]);
  });
});
