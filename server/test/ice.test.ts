import assert from "node:assert/strict";
import { callOn, CLASSIC_ICE, iceWith } from "../../shared/ice/conditions.ts";
import { forecast } from "../../shared/ice/forecast.ts";
import { wornBy } from "../../shared/ice/patches.ts";
import { NO_READING, readStone } from "../../shared/ice/reading.ts";
import { iceNamed } from "../../shared/ice/sheets.ts";
import { drawConditions, drawFlaw, trueConditions } from "../../shared/match/true-ice.ts";
import { simulate } from "../../shared/physics/slide.ts";
import { timelineOf } from "../../shared/record/timeline.ts";
import { readRecord } from "../../shared/test/support/records.ts";
import { WEIGHT_TARGETS, WEIGHTS } from "../../shared/weights.ts";
import { stopOnOpenIce } from "../training/calibration.ts";
import { near } from "./support/numbers.ts";
import { AWAY, call, freshCode } from "./support/players.ts";
import { useServer } from "./support/rooms.ts";
import { until } from "./support/wait.ts";

const STONE = { team: 1, n: 1 };
const atTee = (ice, weight, curl = "cw") => callOn(ice, { broom: { x: 0, y: 0 }, weight, curl });
const SEEDS = Array.from({ length: 40 }, (_, seed) => `seed ${seed}`);

for (const [name, hogToHog, curl] of [
  ["club", 13.3, 0.75],
  ["arena", 15, 1.5],
]) {
  describe(`${name} ice`, () => {
    const ice = iceNamed(name);

    it(`takes a draw ${hogToHog} s from hog to hog, and curls it ${curl} m either way`, () => {
      for (const [turn, side] of [
        ["cw", 1],
        ["ccw", -1],
      ]) {
        const outcome = simulate(ice, [], STONE, atTee(ice, "7", turn));
        near(outcome.hogToHog, hogToHog, 0.05);
        near(outcome.stones[0].x, side * curl, 0.02);
      }
    });

    it("stops or times each weight as classic ice does", () => {
      for (const weight of WEIGHTS) {
        const [target, shot] = [WEIGHT_TARGETS[weight], atTee(ice, weight)];
        if ("stopY" in target) near(stopOnOpenIce(ice, shot).y, target.stopY, 0.03, weight);
        else near(simulate(ice, [], STONE, shot).hogToHog, target.hogToHog, 0.1, weight);
      }
    });

    it("has a first broom that finds the button, by Rapier and by the forecast", () => {
      const shot = callOn(ice, { broom: ice.buttonBroom, weight: "7", curl: "cw" });
      for (const play of [simulate, forecast]) {
        const [{ x, y }] = play(ice, [], STONE, shot).stones;
        near(Math.hypot(x, y), 0, 0.05);
      }
    });
  });
}

describe("unknown ice", () => {
  it("stops a 7 within 0.9 m of the tee, and curls it 0.8 to 1.7 m, one turn up to 20% more", () => {
    const stops = SEEDS.map((seed) => {
      const ice = iceWith(drawConditions(seed));
      const [cw, ccw] = ["cw", "ccw"].map(
        (turn) => forecast(ice, [], STONE, atTee(ice, "7", turn)).stones[0],
      );
      for (const { x, y } of [cw, ccw]) {
        near(y, 0, 0.9, seed);
        near(Math.abs(x), 1.25, 0.45, seed);
      }
      near(Math.log(cw.x / -ccw.x), 0, Math.log(1.2), seed);
      return cw.y;
    });
    assert.ok(Math.min(...stops) < -0.5 && Math.max(...stops) > 0.5);
  });

  it("is read better with each stone, swept or not, and not at all from one thrown away", () => {
    const sweeps = [
      { step: 600, until: 2400, sweepers: [{ id: 1, team: 1, name: "", effort: 1 }] },
    ];
    for (const seed of SEEDS.slice(0, 4)) {
      const truth = drawConditions(seed);
      const read = (reading, shot, swept) =>
        readStone(
          reading,
          { team: 1, call: shot, sweeps: swept },
          simulate(iceWith(truth), [], STONE, shot, swept),
        );
      assert.deepEqual(read(NO_READING, AWAY), NO_READING);
      let reading = NO_READING;
      for (let stone = 0; stone < 16; stone++)
        reading = read(
          reading,
          call("3", stone % 2 ? 1 : -1, stone % 2 ? "ccw" : "cw"),
          stone % 3 ? undefined : sweeps,
        );
      near(reading.conditions.friction, truth.friction, 0.004, seed);
      for (const turn of ["cw", "ccw"]) near(reading.conditions[turn], truth[turn], 0.07, seed);
    }
  });
});

describe("a match's ice", () => {
  const server = useServer();
  const solo = (settings) => server.join({ code: freshCode(), seat: "both", settings });
  const SEVEN = { broom: { x: 0, y: 0 }, weight: "7", curl: "cw" };

  it("gives a weight its own speed, in a room and on the practice sheet", async () => {
    const player = await solo({ ice: "arena" });
    await player.play(SEVEN);
    const body = JSON.stringify({ stones: [], team: 1, ice: "arena", call: SEVEN });
    const asked = await server.get("api/practice/throw", {
      method: "POST",
      headers: { "Content-Type": "application/json" },
      body,
    });
    for (const { x, y } of [player.state.stones[0], (await asked.json()).stones[0]])
      near(Math.hypot(x - 1.5, y), 0, 0.03);
  });

  it("is kept secret while it is unknown, and told when the match is over", async () => {
    const players = [await solo({ ice: "unknown" }), await solo({ ice: "unknown" })];
    const readable = ({ state }) =>
      Promise.all(
        ["", "/outline", "/ends/1"].map((route) =>
          server.json(`api/matches/${state.matchId}${route}`),
        ),
      );
    for (const player of players) {
      assert.doesNotMatch(
        JSON.stringify([player.state, await readable(player)]),
        /conditions|seed|friction|flaw/,
      );
      await player.play(SEVEN);
    }
    assert.notEqual(players[0].state.stones[0].x, players[1].state.stones[0].x);

    const [player] = players;
    const { matchId, stones } = player.state;
    const { record } = await server.store.matches.byId(matchId);
    const truth = { ...drawConditions(record.seed), flaw: drawFlaw(record.seed) };
    near(
      stones[0].x,
      simulate(iceNamed("unknown", truth), [], STONE, atTee(CLASSIC_ICE, "7")).stones[0].x,
      1e-5,
    );
    // All that is told meanwhile can be worked out from the record without its seed.
    const [open] = await readable(player);
    assert.deepEqual([open.seed, open.conditions, open.version], [undefined, undefined, 3]);
    assert.deepEqual(
      player.state.conditions.toJSON(),
      timelineOf(readRecord(open)).match.reading.conditions,
    );

    player.room.send("concede", { matchId, team: 1 });
    await until(() => player.state.winner);
    const [whole, outline] = await readable(player);
    assert.deepEqual(
      [player.state.conditions.toJSON(), whole.conditions, outline.conditions],
      [truth, truth, { ...truth, wear: timelineOf(readRecord(whole)).match.wear }],
    );
  });

  it("is classic in a rated match", () =>
    assert.rejects(solo({ rated: true, ice: "club" }), /classic ice/));
});

describe("the patches of unknown ice", () => {
  const EVEN = { friction: 1, cw: 1, ccw: 1 };
  const draw = (x, conditions) =>
    simulate(iceNamed("unknown", { ...EVEN, ...conditions }), [], STONE, {
      ...atTee(CLASSIC_ICE, "7"),
      broom: { x, y: 0 },
    });
  const moved = (x, conditions) => {
    const [even, patchy] = [draw(x), draw(x, conditions)].map(({ stones }) => stones[0]);
    return { x: patchy.x - even.x, y: patchy.y - even.y };
  };

  it("in a fall take a draw up to 15 cm downhill, and leave alone one that keeps clear", () => {
    const flaw = { kind: "fall", x: -0.5, pull: 0.002 };
    near(moved(-1.3, { flaw }).x, 0.12, 0.04);
    near(moved(0.5, { flaw }).x, 0, 0.001);
  });

  it("in a run draw stones toward it from both sides", () => {
    const flaw = { kind: "run", x: -0.2, pull: 0.002 };
    assert.ok(moved(-1.3, { flaw }).x > 0.05 && moved(-0.1, { flaw }).x < -0.05);
  });

  it("grow keener where stones have been, by some 10 cm of a draw, and nowhere else", () => {
    const flaw = { kind: "run", x: 0, pull: 0 };
    const [path] = draw(-1.3).paths;
    const wear = Array.from({ length: 30 }).reduce((worn) => wornBy(worn, path), undefined);
    near(moved(-1.3, { flaw, wear }).y, 0.1, 0.05);
    near(moved(0.5, { flaw, wear }).y, 0, 0.001);
  });

  it("are not in a match that an earlier release began", () => {
    const match = { settings: { ice: "unknown" } };
    const flaws = [2, 3].map((version) => trueConditions(match, { seed: "seed", version }).flaw);
    assert.deepEqual(flaws, [undefined, drawFlaw("seed")]);
  });
});
