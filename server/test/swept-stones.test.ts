import assert from "node:assert/strict";
import * as fc from "fast-check";
import { DRILLS } from "../../shared/analysis/drills.ts";
import { effectOf } from "../../shared/analysis/effect.ts";
import { taskOf, verdictOn } from "../../shared/analysis/verdict.ts";
import { callForSweepers, sweepersOf } from "../../shared/computer/sweepers.ts";
import { delivered } from "../../shared/curling/calls.ts";
import { HOG_Y } from "../../shared/curling/sheet.ts";
import { MAX_STEPS } from "../../shared/curling/step.ts";
import { CLASSIC_ICE } from "../../shared/ice/conditions.ts";
import { released, speedOf, stepped, stopAhead } from "../../shared/ice/lone-stone.ts";
import { Brushes } from "../../shared/ice/sweeping.ts";
import { LINEUPS } from "../../shared/match/lineups.ts";
import { drawMiss } from "../../shared/match/misses.ts";
import { LEVELS } from "../../shared/match/options.ts";
import { mean } from "../../shared/math.ts";
import { simulate, Slide } from "../../shared/physics/slide.ts";
import { SEEDED, stone } from "../../shared/test/support/matches.ts";
import { near } from "./support/numbers.ts";
import { call } from "./support/players.ts";

const STONE = { team: 1, n: 1 };
const by = (efforts, step = 0, team = 1) => ({
  step,
  until: MAX_STEPS,
  sweepers: efforts.map((effort, id) => ({ id, team, name: "", effort })),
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
  const brushes = new Brushes(1, sweeps);
  let moving = released(shot);
  for (let step = 0; speedOf(moving) > 0; step++)
    moving = stepped(CLASSIC_ICE, moving, brushes.advance(step, moving.y));
  return moving;
}

const gain = (efforts) => stopOf(call("7", 0), [by(efforts)]).y - stopOf(call("7", 0)).y;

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

  it("leaves a struck stone alone, and with no effort changes not a bit", () => {
    const target = [stone(2, 1.2, -2, 1)];
    assert.deepEqual(play(SEVEN, [by([0])], target), play(SEVEN, undefined, target));
    const plain = play(SEVEN, undefined, target);
    const late = play(SEVEN, [by([1, 1], plain.contacts[0].step + 1)], target);
    assert.deepEqual(late.stones[0], plain.stones[0]);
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
      if (slide.steps % 200 === 0) guesses.push(stopAhead(CLASSIC_ICE, slide.thrown));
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
});

/** How far from the button its draws stop on average, all with the same misses. */
function errorOf(level) {
  const errors = Array.from({ length: 40 }, (_, shot) => {
    const miss = drawMiss("seed", shot, { speed: 0.012, line: 0.0018 });
    const called = level ? callForSweepers(CLASSIC_ICE, call(), LINEUPS[level]) : call();
    const judge = level
      ? sweepersOf(CLASSIC_ICE, { ...STONE, call: called, miss }, LINEUPS[level], Math.sin(shot))
      : () => [];
    const brushes = new Brushes(1);
    let moving = released(delivered(called, miss));
    for (let step = 0; speedOf(moving) > 0; step++) {
      if (step % 100 === 0)
        brushes.sweeps = [...brushes.sweeps, { step, until: MAX_STEPS, sweepers: judge(moving) }];
      moving = stepped(CLASSIC_ICE, moving, brushes.advance(step, moving.y));
    }
    return Math.hypot(moving.x, moving.y);
  });
  return mean(errors);
}

describe("the computer's sweepers", () => {
  it("bring a draw nearer at each level", () => {
    const errors = [undefined, ...LEVELS].map(errorOf);
    assert.deepEqual(
      errors,
      errors.toSorted((a, b) => b - a),
    );
    assert.ok(errors[3] < errors[0] / 2);
  });

  it("hold a narrow hit nearer its line, and leave a wide one", () => {
    const shot = call("normal", 0);
    const xWith = (line, level) => {
      const miss = { speed: 0, line };
      const sweepers = level
        ? sweepersOf(
            CLASSIC_ICE,
            { ...STONE, call: shot, miss },
            LINEUPS[level],
            0,
          )({ ...released(shot), y: -30 })
        : [];
      return crossing(play(delivered(shot, miss), [{ step: 180, until: MAX_STEPS, sweepers }]), 0)
        .x;
    };
    near(xWith(0.002, "champion"), xWith(0), 0.025);
    assert.equal(xWith(-0.002, "champion"), xWith(-0.002));
  });
});
