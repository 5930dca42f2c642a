import assert from "node:assert/strict";
import { DRILLS } from "../../shared/analysis/tasks/drills.ts";
import { chancesFrom, secondTry } from "../../shared/analysis/tasks/second-try.ts";
import { thrower } from "../../shared/analysis/tasks/thrower.ts";
import { gapBetween, nearestCall, taskOf, verdictOn } from "../../shared/analysis/tasks/verdict.ts";
import { hint } from "../../shared/computer/advice.ts";
import { delivered } from "../../shared/curling/calls.ts";
import { RINGS } from "../../shared/curling/sheet.ts";
import { forecast } from "../../shared/ice/forecast.ts";
import { LINEUPS } from "../../shared/match/skill/lineups.ts";
import { practiceMatch, withScore } from "../../shared/match/practice.ts";
import { PUZZLES } from "../../shared/puzzles/collection.ts";
import { aimOf, layoutOf } from "../../shared/puzzles/puzzle.ts";
import { seeded } from "../../shared/random.ts";
import { WEIGHTS } from "../../shared/weights.ts";

const SHEET = { stones: [], team: 1, left: 1, rules: "classic" };
const aim = (weight, curl, x) => ({ weight, curl, broom: { x, y: 0 } });
const drill = (name) =>
  taskOf(
    { ...SHEET, stones: DRILLS[name].stones, ice: DRILLS[name].ice },
    DRILLS[name],
    DRILLS[name].answer,
  );
const puzzle = (each) => taskOf(layoutOf(each), each.goal, aimOf(each.answer));

function attempt(task, called, miss) {
  const play = thrower(task.layout, (ice, stones, thrown, call) =>
    forecast(ice, stones, thrown, delivered(call, miss)),
  );
  const effect = play(called);
  return { effect, ...verdictOn(task, { aim: called, miss, effect }) };
}

const heavier = (from, to) => WEIGHTS.indexOf(to.weight) - WEIGHTS.indexOf(from.weight);

/** By one weight and one nudge of the broom, or the `whole` way. */
function following(called, { otherTurn, weight, broom }, whole) {
  const step = (all, least) => (whole ? all : Math.sign(all) * Math.min(Math.abs(all), least));
  return aim(
    WEIGHTS[WEIGHTS.indexOf(called.weight) + step(weight, 1)],
    otherTurn ? { cw: "ccw", ccw: "cw" }[called.curl] : called.curl,
    called.broom.x + step(broom, 0.02),
  );
}

describe("a verdict", () => {
  const tasks = {
    "every drill": Object.keys(DRILLS)
      .filter((name) => !DRILLS[name].sweptAfter)
      .map(drill),
    "a sample of puzzles": PUZZLES.filter((_, at) => at % 70 === 0).map(puzzle),
  };
  for (const [what, all] of Object.entries(tasks))
    it(`leads toward the goal and never contradicts the weight, in ${what}`, () => {
      const random = seeded(7);
      let missed = 0;
      for (const task of all.flatMap((each) => Array(4).fill(each))) {
        const weight = WEIGHTS[Math.floor(random() * WEIGHTS.length)];
        const called = aim(weight, random() < 0.5 ? "cw" : "ccw", 4 * random() - 2);
        const { fault, change, effect } = attempt(task, called);
        if (!fault) continue;
        missed++;
        const away = (from) => gapBetween(from, nearestCall(task, from));
        assert.ok(away(following(called, change)) < away(called), "a small step gets nearer");
        assert.equal(attempt(task, following(called, change, true)).fault, undefined);
        if (!change.plain) continue;
        assert.equal(Math.sign(change.weight), Math.sign(heavier(called, task.answer)));
        if (effect.lost?.reason === "back") assert.ok(change.weight < 0, "light, and through");
        if (effect.shooter?.y < -RINGS.twelve) assert.ok(change.weight > 0, "heavy, and short");
      }
      assert.ok(missed > 3 * all.length);
    });

  it("blames the line of a raise at the right weight, and says which way to move the broom", () => {
    for (const [x, way] of [
      [1.3, -1],
      [1.6, -1],
      [0.7, 1],
    ]) {
      const { weight, otherTurn, broom } = attempt(drill("raise"), aim("7", "ccw", x)).change;
      assert.deepEqual([weight, otherTurn, Math.sign(broom)], [0, false, way], `${x}`);
    }
  });

  it("never asks for more weight for that raise from a stone that was heavier", () => {
    for (const weight of ["9", "10"])
      assert.ok(attempt(drill("raise"), aim(weight, "ccw", 1.3)).change.weight <= 0, weight);
    const { weight, plain } = attempt(drill("raise"), aim("board", "ccw", 1.3)).change;
    assert.deepEqual([Math.sign(weight), plain], [-1, true]);
  });

  it("says that a light freeze met a stone on the way, and calls none heavy that is lighter than its answer", () => {
    const { fault, change } = attempt(puzzle(PUZZLES[30]), aim("4", "cw", -1.2));
    assert.deepEqual([fault, Math.sign(change.weight)], ["wrecked", 1]);
    const opening = aim("7", "cw", -1.3);
    for (const task of PUZZLES.filter(({ theme }) => theme === "freeze").map(puzzle)) {
      const { weight, plain } = attempt(task, opening).change;
      assert.ok(!plain || weight * heavier(opening, task.answer) > 0);
    }
  });

  it("blames the release, and not the call, where the call would have done it", () => {
    const [task, miss] = [drill("release"), { speed: 0.05, line: 0 }];
    const { release, change } = attempt(task, task.answer, miss);
    assert.deepEqual([release, change], [miss, undefined]);
  });

  it("says whether a second try is better than the match's own stone", () => {
    const layout = { ...SHEET, stones: [{ team: 2, x: 1.5, y: 0 }], score: [3, 3], endsLeft: 1 };
    const [draw, short] = [aim("7", "cw", -1.3), aim("2", "cw", -1.3)];
    const task = secondTry(layout, draw, chancesFrom(layout)(thrower(layout)(short).outcome));
    const [better, same] = [draw, short].map((each) => attempt(task, each));
    assert.deepEqual([better.fault, better.chance], [undefined, 1]);
    assert.deepEqual([same.fault, same.chance, same.change.weight > 0], ["noBetter", 0, true]);
  });
});

describe("a hint for an end's last stone", () => {
  it("tells five from six, when it takes six to win", () => {
    const stones = [
      [-1.2, 0.9],
      [1.2, 0.9],
      [0, 1.4],
      [-0.6, 1.3],
      [0.6, 1.3],
    ].map(([x, y]) => ({ team: 1, x, y }));
    const match = withScore(practiceMatch({ ...SHEET, stones, byHand: true }), [0, 5], 1);
    const [{ lies, chance }] = hint({
      match,
      lineup: LINEUPS.champion,
      variety: 1,
      quick: true,
    }).shots;
    assert.equal(lies, 6);
    assert.ok(chance > 0.95, `${chance}`);
  });
});
