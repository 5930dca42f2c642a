import assert from "node:assert/strict";
import { CLASSIC_ICE } from "../../shared/ice/conditions.ts";
import { simulate } from "../../shared/physics/slide.ts";
import { near } from "./support/numbers.ts";
import { AWAY, call, DRAW, freshCode } from "./support/players.ts";
import { useServer } from "./support/rooms.ts";
import { until } from "./support/wait.ts";

const picture = ({ state }) => ({ ...state.toJSON(), players: undefined });

const reasonFor = async (player, more) =>
  (await player.refusalOf("throw", { shot: 0, ...DRAW, ...more })).reason;

const aimed = (more) => ({ shot: 0, ...DRAW, ...more });

const watch = ({ room }) => {
  const frames = [];
  room.onStateChange(({ clock, stones }) => stones[0] && frames.push([clock, stones[0].y].join()));
  return frames;
};

describe("playing in a room", () => {
  const server = useServer();

  it("plays ten ends to a winner, and shows everyone the same", async () => {
    const { code, lead, hammer } = await server.pair();
    const onTurn = () => (lead.me.seat === `team${lead.state.turnTeam}` ? lead : hammer);
    for (let shot = 0; shot < 160; shot++) {
      await onTurn().play(shot % 16 === 15 && shot < 144 ? DRAW : AWAY);
      await until(() => lead.state.shot > shot && hammer.state.shot > shot);
    }
    const late = await server.join({ code });
    assert.deepEqual(picture(late), picture(lead));
    assert.deepEqual(picture(hammer), picture(lead));

    const { phase, winner, teams, scoreboard } = late.state;
    assert.deepEqual([phase, `team${winner}`, scoreboard.length], ["over", hammer.me.seat, 10]);
    assert.deepEqual([teams[winner - 1].total, teams[2 - winner].total], [5, 4]);
    assert.equal((await lead.refusalOf("throw", { shot: 160, ...DRAW })).reason, "over");
  });

  it("scores an end, clears the sheet and counts the shot in one patch", async () => {
    const player = await server.join({ code: freshCode(), seat: "both" });
    await player.throwAway(15);
    const { hammer } = player.state;
    const patches = [];
    player.room.onStateChange((state) => patches.push(state.toJSON()));
    await player.play();

    const [during, after] = [patches.at(-2), patches.at(-1)];
    assert.deepEqual(
      [during.phase, during.shot, during.end, during.scoreboard],
      ["sliding", 15, 1, []],
    );
    assert.deepEqual(
      during.teams.map((team) => team.stonesRemaining),
      [0, 0],
    );
    assert.deepEqual([after.phase, after.shot, after.end, after.stones], ["aiming", 16, 2, []]);
    assert.deepEqual([after.scoreboard[0][`team${hammer}`], after.turnTeam], [1, hammer]);
    assert.deepEqual(
      after.lastEnd.stones.map(({ team, n }) => [team, n]),
      [[hammer, 8]],
    );
  });

  it("turns away new rooms while it is overworked, but admits to those that it has", async () => {
    const { code } = await server.pair();
    const { load } = server;
    // From here on, the test says how busy the server is.
    load.close();
    load.weigh(0);
    load.slides += 100;
    try {
      load.weigh(0.79);
      for (let more = 0; more < 3; more++) await server.join({ code: freshCode() });

      load.weigh(0.9);
      await assert.rejects(server.join({ code: freshCode() }), /no space for another room/);
      await server.join({ code });

      // With a little to spare, those who are waiting are not all let in at once.
      load.weigh(0.849);
      await server.join({ code: freshCode() });
      await assert.rejects(server.join({ code: freshCode() }), /no space for another room/);
    } finally {
      load.slides -= 100;
    }
    await server.join({ code: freshCode() });
  });

  it("takes a weight's name in place of its speed", async () => {
    const player = await server.join({ code: freshCode(), seat: "both" });
    const { speed, ...line } = call("peel");
    const wrong = await player.refusalOf("throw", { shot: 0, ...line, weight: 7 });
    assert.match(wrong.message, /weight must be one of: "1", "2"/);
    await player.play({ ...line, weight: "peel" });
    assert.equal(player.state.lastShot.call.speed, speed);
  });

  it("removes a stone that is struck out, and says why", async () => {
    const player = await server.join({ code: freshCode(), seat: "both" });
    await player.play();
    await player.play(call("normal", -0.37));
    const { stones, lastShot, hammer } = player.state.toJSON();
    assert.deepEqual(
      stones.map(({ team }) => team),
      [hammer],
    );
    assert.deepEqual(
      lastShot.out.map(({ team, reason }) => [team, reason]),
      [[3 - hammer, "back"]],
    );
  });

  it("refuses a throw off turn, from a watcher, or for another shot or match", async () => {
    const { code, lead, hammer } = await server.pair();
    const watcher = await server.join({ code });
    assert.equal(await reasonFor(hammer), "notYourTurn");
    assert.equal(await reasonFor(watcher), "notYourTurn");
    assert.equal(await reasonFor(lead, { shot: 1 }), "stale");
    assert.equal(await reasonFor(lead, { matchId: "another" }), "stale");
    assert.deepEqual([lead.state.phase, lead.state.shot], ["aiming", 0]);
  });

  it("answers a malformed message with its cause, and plays on", async () => {
    const { lead } = await server.pair();
    for (const [type, message, cause] of [
      ["throw", undefined, /send an object/],
      ["throw", aimed({ speed: 4.51 }), /speed must be from 1.5 to 4.5/],
      ["throw", aimed({ speed: 1.49 }), /speed/],
      ["throw", aimed({ speed: NaN }), /speed/],
      ["throw", aimed({ speed: "2.4" }), /speed/],
      ["throw", aimed({ curl: "in" }), /cw, ccw/],
      ["throw", aimed({ broom: { x: 2.38, y: 0 } }), /broom's x/],
      ["throw", aimed({ broom: { x: 0, y: -37.5 } }), /broom's y/],
      ["throw", aimed({ broom: { x: 0, y: 5.5 } }), /broom's y/],
      ["throw", aimed({ shot: 0.5 }), /shot/],
      ["sit", { seat: "team3" }, /team1, team2, both, watch/],
      ["skate", {}, /no such message/],
    ]) {
      const refusal = await lead.refusalOf(type, message);
      assert.equal(refusal.reason, "invalid");
      assert.match(refusal.message, cause);
    }
    await lead.play({ ...DRAW, friction: 0 });
    near(lead.state.stones[0].y, 0, 0.05);
  });

  it("serves each end's calls, paths and stones, and the record without its seed", async () => {
    const player = await server.join({ code: freshCode(), seat: "both", name: "Ann" });
    await player.play();
    await player.throwAway(15);
    await player.play(call("2"));
    const base = `/api/matches/${player.state.matchId}`;

    const first = await server.json(`${base}/ends/1`);
    assert.deepEqual([first.shots.length, first.score], [16, player.state.scoreboard[0].toJSON()]);
    assert.deepEqual([first.shots[0].call, first.shots[0].by], [DRAW, "Ann"]);
    near(first.shots[0].paths[0].points.at(-1)[2], first.stones[0].y, 0.001);
    assert.equal((await server.json(`${base}/ends/1?from=14`)).shots.length, 2);

    const second = await server.json(`${base}/ends/2`);
    assert.deepEqual([second.shots.length, second.score], [1, null]);
    assert.equal(second.stones[0].y, player.state.stones[0].y);

    const record = await server.json(base);
    assert.deepEqual([record.version, record.actions.length, record.seed], [3, 34, undefined]);
    for (const path of [
      `${base}/ends/3`,
      `${base}/ends/0`,
      `${base}/ends/x`,
      "/api/matches/none",
    ]) {
      assert.equal((await server.get(path)).status, 404, path);
    }
  });
});

describe("a stone on its way", () => {
  const server = useServer({ TIME_SCALE: "5" });

  it("is one stone when two teammates throw at once, and the other is told why", async () => {
    const { code, lead } = await server.pair();
    const mate = await server.join({ code, seat: lead.me.seat });
    lead.release();
    mate.release();
    await until(() => lead.state.shot === 1);
    assert.deepEqual(
      [...lead.refusals, ...mate.refusals].map(({ reason }) => reason),
      ["moving"],
    );
    assert.equal(lead.state.stones.length, 1);
  });

  it("moves through the same places on every device, and for a late joiner", async () => {
    const { code, lead, hammer } = await server.pair();
    const [seen, alsoSeen] = [watch(lead), watch(hammer)];
    lead.release();
    await until(() => lead.state.stones[0]?.y > -30);
    const end = await server.json(`/api/matches/${lead.state.matchId}/ends/1`);
    assert.ok(end.shots[0].paths[0].points.length > 2);
    const lateSeen = watch(await server.join({ code }));

    await until(() => lateSeen.at(-1) === seen.at(-1) && lead.state.shot + hammer.state.shot === 2);
    assert.ok(new Set(seen).size > 5);
    assert.deepEqual(alsoSeen, seen);
    assert.deepEqual(lateSeen, seen.slice(-lateSeen.length));
  });

  it("stops in the same place after the server has stalled", async () => {
    const { lead } = await server.pair();
    lead.release();
    await until(() => lead.state.phase === "sliding");
    Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, 400);
    await until(() => lead.state.shot === 1);
    const [{ x, y }] = simulate(CLASSIC_ICE, [], { team: 1, n: 1 }, DRAW).stones;
    assert.deepEqual([lead.state.stones[0].x, lead.state.stones[0].y], [x, y]);
  });
});
