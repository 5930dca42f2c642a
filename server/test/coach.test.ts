import assert from "node:assert/strict";
import { costliest, sheetOf } from "../../shared/analysis/coaching.ts";
import { gradeOf } from "../../shared/analysis/grades.ts";
import { reportOf } from "../../shared/analysis/report.ts";
import { advise } from "../../shared/computer/advice.ts";
import { driftOf } from "../../shared/computer/candidates.ts";
import { delivered } from "../../shared/curling/calls.ts";
import { CLASSIC_ICE } from "../../shared/ice/conditions.ts";
import { advance, nextStone } from "../../shared/match/advance.ts";
import { simulate } from "../../shared/physics/slide.ts";
import { start, throwBy } from "../../shared/test/support/matches.ts";
import { call } from "./support/players.ts";

const us = (x, y) => ({ team: 1, x, y });
const them = (x, y) => ({ team: 2, x, y });

/** Team 1 calls a shot that would finish at `x`, or meet a stone on the tee line there. */
function thrown(
  stones,
  weight,
  x,
  { speed = 0, line = 0, side = 1, by = "Ann", ...settings } = {},
) {
  const curl = side > 0 ? "cw" : "ccw";
  const mirrored = stones.map((stone) => ({ ...stone, x: side * stone.x }));
  const position = { hammer: 1, thrown: 13, stones: mirrored };
  const before = start(1, { rules: "world", delivery: "club", ends: 2, position, ...settings });
  const drift = driftOf(CLASSIC_ICE, weight, curl) * (Number(weight) ? 1 : 0.88);
  const [made, miss] = [call(weight, side * x - drift, curl), { speed, line: side * line }];
  const outcome = simulate(CLASSIC_ICE, before.stones, nextStone(before), delivered(made, miss));
  const sliding = advance(before, { ...throwBy(before), by, call: made, miss });
  return { before, sliding, outcome, after: advance(sliding, { type: "rest", outcome }) };
}

const GRADES = [
  ["a draw to its place", [], "7", 0, {}, "draw", 4],
  ["a draw a foot wide", [], "7", 0, { line: 0.009 }, "draw", 3],
  ["a draw through the house", [], "7", 0, { speed: 0.1 }, "draw", 0],
  ["a draw that is hogged", [], "7", 0, { speed: -0.3 }, "draw", 0],
  ["a guard half a metre long", [], "2", 0, { speed: 0.015 }, "draw", 4],
  [
    "a guard that slips into the house, and does better there",
    [],
    "2",
    0,
    { speed: 0.12 },
    "draw",
    3,
  ],
  ["a hit and stay", [them(0, 0)], "normal", 0, {}, "hit", 4],
  ["a hit whose shooter rolls out", [them(0, 0)], "normal", 0, { line: 0.005 }, "hit", 2],
  ["a hit on one's own stone", [us(0, 0)], "normal", 0, {}, "hit", 4],
  ["a hit that flashes", [them(0, 0)], "normal", 0, { line: 0.015 }, "hit", 0],
  ["a hit that was aimed at nothing", [them(0, 0)], "normal", 1, {}, "hit", 0],
];

function blame(moment) {
  const { chance, playedChance } = advise({
    match: moment.before,
    played: moment.sliding.lastShot.call,
  });
  return [chance - playedChance, gradeOf(moment).cost].map((cost) => cost > 0.1);
}

const listed = (moments, costs) => costliest(moments, costs).map(({ shot }) => shot);

describe("the grade of a shot", () => {
  for (const [name, stones, weight, x, miss, kind, grade] of GRADES)
    it(`is ${grade} for ${name}, with either turn`, () => {
      for (const side of [1, -1]) {
        const graded = gradeOf(thrown(stones, weight, x, { ...miss, side }));
        assert.deepEqual([graded.kind, graded.grade], [kind, grade]);
      }
    });

  it("is 1 for a near miss that loses the match", () => {
    const position = { hammer: 1, thrown: 15, stones: [them(-0.33, 0)] };
    const { grade, cost } = gradeOf(
      thrown([], "7", 0.1, { speed: 0.009, line: 0.002, ends: 1, position }),
    );
    assert.deepEqual([grade, cost], [1, 1]);
  });

  it("is not given to a stone that is thrown through on purpose", () => {
    const position = {
      hammer: 1,
      thrown: 15,
      stones: [them(0, 0)],
      scoreboard: [{ team1: 2, team2: 0 }],
    };
    assert.equal(gradeOf(thrown([], "control", 1.5, { position })), undefined);
    assert.equal(gradeOf(thrown([us(0, 0)], "control", 1.5)), undefined);
  });
});

describe("the coach", () => {
  it("gives points over four times the shots, by player, kind and turn", () => {
    const moments = [
      thrown([], "7", 0),
      thrown([], "7", 0, { speed: 0.1, side: -1, by: "Bo" }),
      thrown([them(0, 0)], "normal", 0, { line: 0.005, side: -1 }),
      thrown([us(0, 0)], "control", 1.5, { by: "Bo" }),
    ];
    assert.deepEqual(sheetOf(moments, moments.map(gradeOf), 1), {
      percentages: { all: 0.5, draw: 0.5, hit: 0.5, cw: 1, ccw: 0.25 },
      players: [
        { name: "Ann", percentages: { all: 0.75, draw: 1, hit: 0.5, cw: 1, ccw: 0.5 } },
        { name: "Bo", percentages: { all: 0, draw: 0, ccw: 0 } },
      ],
    });
    assert.deepEqual(sheetOf(moments, moments.map(gradeOf), 2), { percentages: {}, players: [] });
  });

  it("tells a wrong call from a bad throw", () => {
    const house = [them(0, 0), us(-1.3, 0.3)];
    assert.deepEqual(blame(thrown(house, "1", 1.2)), [true, false]);
    assert.deepEqual(blame(thrown(house, "normal", 0, { line: 0.015 })), [false, true]);
  });

  it("lists the three costliest, and leaves out trifles and the computer's", () => {
    const [person, computer] = [{}, { computer: { team: 1, level: "club" } }].map((settings) =>
      thrown([], "7", 0, settings),
    );
    assert.deepEqual(
      listed([person, computer, person, person, person], [0.1, 0.9, 0.3, 0.05, 0.2]),
      [3, 5, 1],
    );
    assert.deepEqual(listed([person, person], [0.001, undefined]), []);
    assert.deepEqual(listed([computer], [0.2]), [1]);
  });
});

describe("the shot of the match", () => {
  it("is never one that is graded as a miss, however much it helped", () => {
    const [good, poor] = [0, 0.03].map((line) => thrown([them(1.7, 0)], "7", 0, { line }));
    assert.ok(gradeOf(poor).grade < 3);
    const [best, none] = [good, poor].map((moment) => reportOf({ moments: [moment] }).best);
    assert.deepEqual([best.shot, none], [1, undefined]);
  });
});
