import assert from "node:assert/strict";
import * as fc from "fast-check";
import { sweptOut } from "../../loadtest/benchmarks/computer/game.ts";
import { COMPETITORS } from "../../loadtest/benchmarks/computer/players.ts";
import { DRILLS } from "../../shared/analysis/tasks/drills.ts";
import { effectOf } from "../../shared/analysis/effect.ts";
import { faultIn } from "../../shared/analysis/tasks/goals.ts";
import { taskOf, verdictOn } from "../../shared/analysis/tasks/verdict.ts";
import { delivered, likelyMisses } from "../../shared/curling/calls.ts";
import { distanceToTee, HOG_Y } from "../../shared/curling/sheet.ts";
import { MAX_STEPS } from "../../shared/curling/step.ts";
import { CLASSIC_ICE } from "../../shared/ice/conditions.ts";
import { released, speedOf, stepped, stopAhead } from "../../shared/ice/lone-stone.ts";
import { Brushes, stoneToSweep } from "../../shared/ice/sweeping.ts";
import { advance, startMatch } from "../../shared/match/advance.ts";
import { changed, DEFAULT_SETTINGS } from "../../shared/match/settings.ts";
import { LEVELS } from "../../shared/match/options.ts";
import { mean } from "../../shared/math.ts";
import { simulate, Slide } from "../../shared/physics/slide.ts";
import { SEEDED, stone } from "../../shared/test/support/matches.ts";
import { near } from "./support/numbers.ts";
import { call } from "./support/players.ts";

const STONE = { team: 1, n: 1 };
const by = (efforts, step = 0, team = 1, more = {}) => ({
  step,
  until: MAX_STEPS,
  sweepers: efforts.map((effort, id) => ({ id, team, name: "", effort, ...more })),
});
const play = (shot, sweeps, stones = []) => simulate(CLASSIC_ICE, stones, STONE, shot, sweeps);

/** The step at which, and the x at which, the thrown stone reaches `y`. */
function crossing({ paths: [{ points }] }, y) {
  const next = points.findIndex((point) => point[2] >= y);
  if (next < 0) return undefined;
  const [from, to] = [points[next - 1], points[next]];
  const share = (y - from[2]) / (to[2] - from[2]);
  return {
    step: Math.round(from[0] + share * (to[0] - from[0])),
    x: from[1] + share * (to[1] - from[1]),
  };
}

/** Where it would stop if the sheet had no lines. */
function stopOf(shot, sweeps) {
  const brushes = new Brushes(STONE, sweeps);
  let moving = released(shot);
  for (let step = 0; speedOf(moving) > 0; step++) {
    brushes.advance(step, [{ ...STONE, ...moving }]);
    moving = stepped(CLASSIC_ICE, moving, brushes.on(STONE));
  }
  return moving;
}

const gain = (efforts) => stopOf(call("7", 0), [by(efforts)]).y - stopOf(call("7", 0)).y;

const choice = (team, ...stones) => stoneToSweep(CLASSIC_ICE, team, stones);

const moving = (team, y, vy) => ({ team, n: 1, x: 0, y, vx: 0, vy });

/** How much further a yellow stone at `y` runs once it is struck, if `team` sweeps it. */
const gainOf = (y, team) => {
  const target = stone(2, 1.05, y, 1);
  const sweeps = [by([1, 1], 0, team, { stone: { team: 2, n: 1 } })];
  const shot = call(y < -2 ? "5" : "10", y < -2 ? 0.12 : 0);
  const [left, swept] = [undefined, sweeps].map((each) => play(shot, each, [target]).stones[0]);
  assert.ok(left.y > y + 0.5, "it was struck");
  return swept.y - left.y;
};

describe("sweeping", () => {
  const SEVEN = call("7", 0);
  const HIT = { ...SEVEN, speed: 2.95 };

  it("all the way carries a draw 2.9 m further, and holds it to 0.68 m of curl at the tee line", () => {
    near(stopOf(SEVEN, [by([1, 1])]).y, 2.9, 0.1);
    near(crossing(play(SEVEN, [by([1, 1])]), 0).x, 0.68, 0.02);
    const guard = call("1", 0);
    const [rapier, lone] = [play(guard, [by([1, 1])]).stones[0], stopOf(guard, [by([1, 1])])];
    near(Math.hypot(rapier.x - lone.x, rapier.y - lone.y), 0, 0.005);
  });

  it("from the far hog line carries it nearly half a metre, with 1.17 m of curl", () => {
    const swept = play(SEVEN, [by([1, 1], crossing(play(SEVEN), HOG_Y).step)]);
    near(swept.stones[0].y, 0.45, 0.05);
    near(crossing(swept, 0).x, 1.17, 0.02);
  });

  it("holds a hit from 0.39 m of curl to 0.25 m", () => {
    near(crossing(play(HIT), 0).x, 0.39, 0.01);
    near(crossing(play(HIT, [by([1, 1])]), 0).x, 0.25, 0.01);
  });

  it("by one alone does about 80%, by two who share the work all, and by a crowd no more", () => {
    near(gain([1]) / gain([1, 1]), 0.8, 0.02);
    for (const efforts of [[0.5, 0.5], Array(12).fill(1)]) near(gain(efforts), gain([1, 1]), 1e-9);
  });

  it("by the other team counts only past the tee line", () => {
    const theirs = [by([1, 1], 0, 2)];
    assert.deepEqual(play(call("6"), theirs), play(call("6")));
    near(play(call("10"), theirs).stones[0].y - play(call("10")).stones[0].y, 0.11, 0.02);
  });

  it("the thrown stone leaves a struck one alone, and with no effort changes not a bit", () => {
    const target = [stone(2, 1.2, -2, 1)];
    assert.deepEqual(play(SEVEN, [by([0])], target), play(SEVEN, undefined, target));
    const plain = play(SEVEN, undefined, target);
    const late = play(SEVEN, [by([1, 1], plain.contacts[0].step + 1)], target);
    assert.deepEqual(late.stones[0], plain.stones[0]);
  });

  it("on the curl side carries a stone as far, and adds 25 cm of curl to a draw to the tee", () => {
    const light = { ...SEVEN, speed: 2.3244 };
    const [straight, curled] = [{}, { side: "curl" }].map((side) =>
      stopOf(light, [by([1, 1], 0, 1, side)]),
    );
    near(curled.y, 0, 0.1);
    near(curled.y, straight.y, 0.1);
    near(curled.x - stopOf(SEVEN).x, 0.25, 0.03);
    const { stones } = play(light, [by([1, 1], 0, 1, { side: "curl" })]);
    near(Math.hypot(stones[0].x - curled.x, stones[0].y - curled.y), 0, 0.005);
  });

  it("on both sides at once comes out halfway between", () => {
    const mixed = {
      step: 0,
      until: MAX_STEPS,
      sweepers: [
        { id: 0, team: 1, effort: 0.5 },
        { id: 1, team: 1, effort: 0.5, side: "curl" },
      ],
    };
    const [straight, curled] = [{}, { side: "curl" }].map(
      (side) => stopOf(SEVEN, [by([1, 1], 0, 1, side)]).x,
    );
    near(stopOf(SEVEN, [mixed]).x, (straight + curled) / 2, 0.01);
  });

  it("carries a struck stone: for its own team anywhere, and for the other only past the tee line", () => {
    assert.ok(gainOf(-3, 2) > 0.08);
    assert.equal(gainOf(-3, 1), 0);
    assert.ok(gainOf(0.05, 1) > 0.04);
  });

  it("goes to the fastest stone that a team may sweep and that will stay in play", () => {
    const [rolling, flying, raised, behind] = [
      moving(1, -1, 0.3),
      moving(2, 0.2, 2),
      moving(2, -3, 0.5),
      moving(2, 0.2, 0.4),
    ];
    assert.equal(choice(1, rolling, flying), rolling);
    assert.equal(choice(1, rolling, raised), rolling);
    assert.equal(choice(1, rolling, behind), behind);
    assert.equal(choice(2, rolling, raised), raised);
    assert.equal(choice(2, rolling), undefined);
  });

  it("with more effort never shortens a slide, or adds curl at the tee line", () => {
    const stretch = fc.record({
      steps: fc.integer({ min: 50, max: 1200 }),
      less: fc.nat(10),
      more: fc.nat(10),
    });
    fc.assert(
      fc.property(
        fc.constantFrom("2", "7", "10", "board", "peel"),
        fc.boolean(),
        fc.array(stretch, { minLength: 1, maxLength: 6 }),
        (weight, alone, stretches) => {
          const sweepsBy = (pick) => {
            let step = 0;
            return stretches.map(({ steps, less, more }) => {
              const effort = pick(less, more) / 10;
              return by(alone ? [effort] : [effort / 2, effort / 2], (step += steps) - steps);
            });
          };
          const [lazy, keen] = [sweepsBy(Math.min), sweepsBy(Math.max)];
          const shot = call(weight, 0);
          assert.ok(stopOf(shot, keen).y >= stopOf(shot, lazy).y - 1e-9);
          const [bent, held] = [lazy, keen].map((sweeps) => crossing(play(shot, sweeps), 0));
          // A path is stored to within 5 mm.
          if (bent) assert.ok(held.x <= bent.x + 0.005 && held.x > 0);
        },
      ),
      { ...SEEDED, numRuns: 60 },
    );
  });

  it("is told where a stone will stop to 15 cm, from anywhere on its way", () => {
    const slide = new Slide(CLASSIC_ICE, [], STONE, call());
    const guesses = [];
    while (slide.moving) {
      if (slide.steps % 200 === 0) guesses.push(stopAhead(CLASSIC_ICE, slide.thrown).y);
      slide.step();
    }
    for (const guess of guesses) near(guess, slide.thrown.y, 0.15);
    slide.free();
  });

  it("makes its drill, which is missed without it", () => {
    const { answer, sweptAfter } = DRILLS.sweep;
    const shot = call(answer.weight, answer.broom.x);
    const layout = { stones: [], team: 1, left: 1, rules: "classic", sweeping: true };
    function verdict(sweeps) {
      const outcome = play(delivered(shot, sweptAfter), sweeps);
      const effect = effectOf(CLASSIC_ICE, [], { ...STONE, call: shot, sweeps }, outcome);
      const task = taskOf(layout, DRILLS.sweep, answer);
      const { fault, change } = verdictOn(task, { aim: answer, miss: sweptAfter, effect });
      return [fault, change && Math.sign(change.weight)];
    }
    assert.deepEqual([[], [by([0.1])], [by([0.5])], [by([1, 1])]].map(verdict), [
      ["unswept", undefined],
      ["offRing", 1],
      [undefined, undefined],
      ["offRing", -1],
    ]);
  });

  it("for curl makes its drill, and the same effort held straight does not", () => {
    const { answer, sweptAfter } = DRILLS.sweepCurl;
    const shot = call(answer.weight, answer.broom.x);
    const [straight, curled] = [{}, { side: "curl" }].map((side) => {
      const sweeps = [by([0.5], 0, 1, side)];
      return effectOf(
        CLASSIC_ICE,
        [],
        { ...STONE, call: shot, sweeps },
        play(delivered(shot, sweptAfter), sweeps),
      );
    });
    assert.deepEqual(
      [straight, curled].map((effect) => faultIn(DRILLS.sweepCurl, effect)),
      ["heldStraight", undefined],
    );
    assert.ok(Math.abs(curled.shooter.x) < Math.abs(straight.shooter.x) - 0.25);
  });
});

const SWEPT = changed(DEFAULT_SETTINGS, { sweeping: true });

/** What Team 1's stone does, with these two teams at the brushes. */
function sweptBy(level, rival, shot, miss, stones = []) {
  const position = { hammer: 2, thrown: 10, stones };
  const match = startMatch({ settings: { ...SWEPT, position }, hammer: 2 });
  const sides = { 1: COMPETITORS[level] ?? {}, 2: COMPETITORS[rival] ?? {} };
  const called = sides[1].allowForSweeping?.(match, shot) ?? shot;
  const thrown = advance(match, { type: "throw", shot: 0, team: 1, by: "", call: called, miss });
  return sweptOut(thrown, sides, Math.round(1e4 * Math.abs(miss?.speed ?? 0))).at(-1).outcome;
}

describe("the computer's sweepers", () => {
  it("bring a draw nearer at each level", () => {
    const misses = likelyMisses({ speed: 0.012, line: 0.0018 }, 20);
    const errors = [undefined, ...LEVELS].map((level) =>
      mean(misses.map((miss) => distanceToTee(sweptBy(level, undefined, call(), miss).stones[0]))),
    );
    assert.deepEqual(
      errors,
      errors.toSorted((a, b) => b - a),
    );
    assert.ok(errors[3] < errors[0] / 2);
  });

  it("bring a hit back to its line, from narrow and from wide", () => {
    const shot = call("normal", 0);
    const meant = crossing(play(shot), 1.5).x;
    for (const line of [0.002, -0.0015])
      near(crossing(sweptBy("champion", undefined, shot, { speed: 0, line }), 1.5).x, meant, 0.02);
  });

  it("take the other team's stone further once it is past the tee, unless they are Beginner's", () => {
    const [left, beginner, club] = [undefined, "beginner", "club"].map(
      (rival) => sweptBy(undefined, rival, call("10")).stones[0].y,
    );
    assert.equal(beginner, left);
    assert.ok(club > left + 0.04);
  });

  it("carry a stone of their own that has been raised toward the tee", () => {
    const guard = [{ team: 2, x: -0.22, y: -3 }];
    const [left, swept] = [undefined, "champion"].map(
      (rival) => sweptBy(undefined, rival, call("6"), undefined, guard).stones[0],
    );
    assert.ok(left.y > -2.5 && distanceToTee(swept) < distanceToTee(left) - 0.03);
  });
});

const sweepFor = (team, step) => ({
  step,
  until: step + 1,
  sweepers: [{ id: 1, team, effort: 0.5 }],
});

describe("a sweeper who changes team during a stone", () => {
  it("sweeps by the rules for the team that they are on at that step", () => {
    const own = STONE.team;
    const brushes = new Brushes(STONE, [
      sweepFor(3 - own, 0),
      sweepFor(own, 1),
      sweepFor(3 - own, 2),
    ]);
    const efforts = [0, 1, 2].map((step) => {
      brushes.advance(step, [{ ...STONE, x: 0, y: -10 }]);
      return brushes.on(STONE).effort;
    });
    assert.deepEqual(efforts, [0, 0.5, 0]);
  });
});
