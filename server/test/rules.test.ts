import assert from "node:assert/strict";
import { delivered, SPREAD } from "../../shared/curling/calls.ts";
import { CLASSIC_ICE } from "../../shared/ice/conditions.ts";
import { drawMiss } from "../../shared/match/skill/misses.ts";
import { simulate } from "../../shared/physics/slide.ts";
import { useSqlite } from "./support/databases.ts";
import { near } from "./support/numbers.ts";
import { AWAY, DRAW, freshCode, GUARDED, join, PEEL, secret, TICK } from "./support/players.ts";
import { useHoglines } from "./support/process.ts";
import { useServer, useServers } from "./support/rooms.ts";
import { until } from "./support/wait.ts";

const places = ({ state }) => state.stones.map(({ team, x, y }) => [team, x, y]);
const reasonFor = async (player, type, message) => (await player.refusalOf(type, message)).reason;
const concede = async (player, team) => {
  player.room.send("concede", { matchId: player.state.matchId, team });
  await until(() => player.state.phase === "over");
};
const askRematch = ({ room, state }) => room.send("rematch", { matchId: state.matchId });

describe("world and doubles rules in a room", () => {
  const server = useServer();

  it("puts a peeled guard back, and says what happened", async () => {
    const { hammer } = await server.pair({ settings: GUARDED });
    await hammer.play(PEEL);
    const { lastShot, phase, turnTeam, teams } = hammer.state.toJSON();
    assert.deepEqual(
      [places(hammer), phase, turnTeam, teams[1].stonesRemaining],
      [[[1, 0, -3]], "aiming", 1, 7],
    );
    assert.deepEqual(
      [lastShot.violation.rule, lastShot.violation.restored, lastShot.violation.after.length],
      ["takeout", true, 2],
    );
  });

  it("lets only the ticked team decide, once", async () => {
    const { lead, hammer } = await server.pair({ settings: GUARDED });
    await hammer.play(TICK);
    assert.deepEqual(
      [hammer.state.phase, hammer.state.turnTeam, [...hammer.state.choices]],
      ["deciding", 1, ["restore", "leave"]],
    );
    const left = places(hammer);
    assert.equal(await reasonFor(hammer, "decide", { shot: 1, choice: "restore" }), "notYourTurn");
    assert.equal(await reasonFor(lead, "decide", { shot: 0, choice: "restore" }), "stale");
    assert.equal(await reasonFor(lead, "decide", { shot: 1, choice: "hammer" }), "invalid");
    assert.equal(await reasonFor(lead, "throw", { shot: 1, ...DRAW }), "notYourTurn");
    lead.room.send("decide", { shot: 1, choice: "leave" });
    assert.equal(await reasonFor(lead, "decide", { shot: 1, choice: "restore" }), "stale");
    assert.deepEqual(
      [lead.state.phase, places(lead), lead.state.choices.length],
      ["aiming", left, 0],
    );
  });

  it("refuses a join with a position that cannot be", () =>
    assert.rejects(
      server.join({
        code: freshCode(),
        settings: { position: { ...GUARDED.position, thrown: 0 } },
      }),
      /there can be only 0/,
    ));
});

describe("a room through a restart", () => {
  const [spawn, start] = [useHoglines({ TIME_SCALE: "1000" }), useServers()];

  it("keeps a decision waiting through kill -9, and then takes it", async () => {
    const env = { DATABASE_URL: (await useSqlite().fresh()).url };
    const first = await spawn(env);
    const options = [GUARDED, { rules: "doubles" }].map((settings) => ({
      code: freshCode(),
      device: secret("skip"),
      seat: "both",
      settings,
    }));
    const [ticked, paired] = await Promise.all(options.map((each) => join(first.url, each)));
    await ticked.play(TICK);
    await paired.decide("powerRight");
    await paired.throwAway(10);
    await first.stop("SIGKILL");

    const { url } = await start(env);
    const [tickedAgain, pairedAgain] = await Promise.all(options.map((each) => join(url, each)));
    for (const [again, before] of [
      [tickedAgain, ticked],
      [pairedAgain, paired],
    ]) {
      const ignored = { players: undefined, clock: undefined };
      assert.deepEqual(
        { ...again.state.toJSON(), ...ignored },
        { ...before.state.toJSON(), ...ignored },
      );
      assert.equal(again.state.phase, "deciding");
    }
    await tickedAgain.decide("restore");
    assert.deepEqual(places(tickedAgain), [[1, 0, -3]]);
    await pairedAgain.decide("first");
    assert.deepEqual(
      pairedAgain.state.stones.map(({ n }) => n),
      [6, 6],
    );
  });

  it("does not take its own shutdown for the other team's leaving a rematch to one", async () => {
    const env = { DATABASE_URL: (await useSqlite().fresh()).url };
    const [first, code] = [await start(env), freshCode()];
    const one = await join(first.url, { code, seat: "team1" });
    await join(first.url, { code, seat: "team2" });
    await concede(one, 1);
    askRematch(one);
    await until(() => one.state.teams[0].wantsRematch);
    await first.stop();
    assert.equal((await join((await start(env)).url, { code })).state.matchId, one.state.matchId);
  });
});

describe("delivery", () => {
  const server = useServer();

  for (const [delivery, speed, line] of [
    ["pro", 0.0076, 0.0018],
    ["club", 0.0152, 0.0036],
  ]) {
    it(`${delivery} misses by independent Gaussians of ${speed} m/s and ${line} rad`, () => {
      const misses = Array.from({ length: 20_000 }, (_, shot) =>
        drawMiss("seed", shot, SPREAD[delivery]),
      );
      const mean = (of) =>
        misses.reduce((sum, miss) => sum + of(miss.speed / speed, miss.line / line), 0) /
        misses.length;
      for (const [of, expected] of [
        [(a) => a, 0],
        [(_, b) => b, 0],
        [(a) => a * a, 1],
        [(_, b) => b * b, 1],
        [(a, b) => a * b, 0],
        [(a) => Math.abs(a) < 1, 0.683],
      ]) {
        near(mean(of), expected, 0.03, String(of));
      }
    });
  }

  it("throws the stone as it came out, from a seed that shows only after the match", async () => {
    const player = await server.join({
      code: freshCode(),
      seat: "both",
      settings: { delivery: "club" },
    });
    await player.play();
    const { call, miss } = player.state.lastShot.toJSON();
    const [{ x, y }] = simulate(CLASSIC_ICE, [], { team: 1, n: 1 }, delivered(DRAW, miss)).stones;
    assert.deepEqual([call, places(player)[0].slice(1)], [DRAW, [x, y]]);

    const path = `/api/matches/${player.state.matchId}`;
    const live = JSON.stringify([
      await server.json(path),
      await server.json(`${path}/ends/1`),
      player.state,
    ]);
    await concede(player, 1);
    const { seed } = await server.json(path);
    assert.ok(!live.includes(seed));
    assert.deepEqual(miss, drawMiss(seed, 0, SPREAD.club));
  });
});

describe("setting up", () => {
  const server = useServer();

  it("lets any player change the settings until the first stone, for all to see", async () => {
    const { code, lead, hammer } = await server.pair();
    const watcher = await server.join({ code });
    const settle = async (change) => {
      const before = JSON.stringify(lead.state.settings);
      hammer.room.send("configure", change);
      await until(() => JSON.stringify(lead.state.settings) !== before);
      return [lead.state.settings.ends, lead.state.phase, lead.state.teams[0].stonesRemaining];
    };
    assert.deepEqual(await settle({ rules: "doubles" }), [8, "deciding", 5]);
    await lead.sit("both");
    await lead.decide("hammer");
    assert.deepEqual(await settle({ ends: 2 }), [2, "aiming", 5]);
    assert.deepEqual(
      [await settle({ rules: "world", pace: "real" }), lead.state.stones.length],
      [[2, "aiming", 8], 0],
    );

    assert.match((await watcher.refusalOf("configure", { ends: 0 })).message, /"ends"/);
    await lead.play(AWAY);
    assert.match((await watcher.refusalOf("configure", { ends: 4 })).message, /first stone/);
  });

  it("takes a position away again, and refuses rules that it does not fit", async () => {
    const position = {
      hammer: 1,
      thrown: 12,
      stones: [{ team: 1, x: 0, y: 0 }],
      scoreboard: [{ team1: 1, team2: 0 }],
    };
    const player = await server.join({ code: freshCode(), settings: { position } });
    assert.deepEqual([player.state.end, player.state.teams[0].total], [2, 1]);
    assert.match((await player.refusalOf("configure", { rules: "doubles" })).message, /at most 9/);
    player.room.send("configure", { position: null });
    await until(() => player.state.end === 1);
    assert.deepEqual([player.state.scoreboard.length, player.state.stones.length], [0, 0]);
  });

  it("lets a player take a name, and a team a name and a crest, even while a stone moves", async () => {
    const player = await server.join({
      code: freshCode(),
      seat: "team1",
      settings: { pace: "real", position: { hammer: 2, thrown: 0, stones: [] } },
    });
    player.room.send("name", { name: " <b>Zoë</b> " });
    player.release();
    player.room.send("badge", { team: 1, name: "=1+1", crest: "thistle" });
    await until(() => player.state.shot === 1);
    const { name, crest } = player.state.teams[0];
    assert.deepEqual(
      [name, crest, player.me.name, player.state.lastShot.by],
      ["=1+1", "thistle", "<b>Zoë</b>", "<b>Zoë</b>"],
    );
    assert.equal(await reasonFor(player, "badge", { team: 2, name: "Losers" }), "notYourTurn");
    player.room.send("badge", { team: 1, name: "" });
    await until(
      () => player.state.teams[0].name === "Team 1" && player.state.teams[0].crest === "thistle",
    );
  });
});

describe("finishing", () => {
  const server = useServer();

  it("lets a team concede for itself alone", async () => {
    const { code, lead, hammer } = await server.pair();
    const { matchId, turnTeam } = lead.state;
    assert.equal(await reasonFor(hammer, "concede", { matchId, team: turnTeam }), "notYourTurn");
    assert.equal(
      await reasonFor(await server.join({ code }), "concede", { matchId, team: turnTeam }),
      "notYourTurn",
    );
    assert.equal(await reasonFor(lead, "concede", { matchId: "other", team: turnTeam }), "stale");
    await concede(lead, turnTeam);
    assert.deepEqual(
      [lead.state.winner, lead.state.finish, lead.state.scoreboard.length],
      [3 - turnTeam, "conceded", 0],
    );
    assert.equal(await reasonFor(hammer, "concede", { matchId, team: 3 - turnTeam }), "over");
  });

  it("starts a rematch when both teams have asked, with the same settings, seats and names", async () => {
    const { lead, hammer } = await server.pair({ settings: { ends: 3 } });
    const [first, seat, team] = [lead.state.matchId, lead.me.seat, lead.state.turnTeam];
    assert.equal(await reasonFor(lead, "rematch", { matchId: first }), "invalid");
    lead.room.send("badge", { team, name: "Rocks" });
    await lead.sit("both");
    await lead.play();
    await lead.throwAway(16);
    await lead.sit(seat);
    await concede(lead, team);

    askRematch(lead);
    await until(() => hammer.state.teams[team - 1].wantsRematch);
    assert.equal(hammer.state.phase, "over");
    askRematch(hammer);
    await until(() => lead.state.matchId !== first);
    const { phase, shot, end, winner, scoreboard, stones, lastShot, lastEnd, settings, teams } =
      lead.state.toJSON();
    assert.deepEqual(
      [phase, shot, end, winner, scoreboard, stones, lastShot, lastEnd],
      ["aiming", 0, 1, 0, [], [], undefined, undefined],
    );
    assert.deepEqual(
      [settings.ends, lead.me.seat, teams[team - 1].name, teams[team - 1].wantsRematch],
      [3, seat, "Rocks", false],
    );
    assert.equal(await reasonFor(hammer, "rematch", { matchId: first }), "stale");
    assert.equal((await server.json(`/api/matches/${first}/ends/1`)).shots.length, 16);
    lead.room.send("configure", { ends: 2 });
    await until(() => lead.state.settings.ends === 2);
  });

  it("does not wait for a team that has gone, and lets a newcomer restart an empty room", async () => {
    const { code, lead, hammer } = await server.pair();
    const watcher = await server.join({ code });
    await concede(lead, lead.state.turnTeam);
    assert.equal(
      await reasonFor(watcher, "rematch", { matchId: lead.state.matchId }),
      "notYourTurn",
    );
    askRematch(lead);
    await until(() => lead.state.teams.some((team) => team.wantsRematch));
    hammer.drop();
    await until(() => lead.state.phase === "aiming");

    await concede(lead, Number(lead.me.seat.at(-1)));
    await lead.room.leave();
    askRematch(watcher);
    await until(
      () => watcher.state.phase === "aiming" && watcher.state.matchId !== lead.state.matchId,
    );
  });
});
