import assert from "node:assert/strict";
import { DRILLS } from "../../shared/analysis/tasks/drills.ts";
import { effectOf } from "../../shared/analysis/effect.ts";
import { faultIn } from "../../shared/analysis/tasks/goals.ts";
import { nameCall, nameShot } from "../../shared/analysis/shot-names.ts";
import { callOn, CLASSIC_ICE } from "../../shared/ice/conditions.ts";
import { iceNamed } from "../../shared/ice/sheets.ts";
import { simulate } from "../../shared/physics/slide.ts";
import { AWAY, call } from "./support/players.ts";

const red = (x, y) => ({ team: 1, x, y });
const yellow = (x, y) => ({ team: 2, x, y });

/** Red throws, on Rapier's ice. */
function play(placed, shot, ice = CLASSIC_ICE) {
  const stones = placed.map((stone, index) => ({ ...stone, n: index + 1, angle: 0 }));
  const thrown = { team: 1, n: 8 };
  const outcome = simulate(ice, stones, thrown, shot);
  return effectOf(ice, stones, { ...thrown, call: shot }, outcome);
}

const flip = (point) => ({ ...point, x: -point.x });
const mirrored = (shot) => ({
  ...shot,
  broom: flip(shot.broom),
  curl: shot.curl === "cw" ? "ccw" : "cw",
});

const IN_LINE = [yellow(0, -1), yellow(0, 0.2)];
const GUARD = [yellow(0, -3)];
const GUARDS = [yellow(0, -4), red(0.25, -3), red(-0.25, -2.6), red(0.6, -2.2)];
const THREE = [yellow(0, -1), yellow(0.3, -0.6), yellow(-0.3, -0.6)];

describe("a shot's name", () => {
  // prettier-ignore
  for (const [name, what, stones, shot] of [
    ["draw", "stops in the open house", [], call("7", -1.3)],
    ["centreGuard", "stops short on the centre line", [], call("2", -1.3)],
    ["cornerGuard", "stops short and to one side", [], call("2", 0)],
    ["aside", "stops beside the house", [], call("5", 0.65)],
    ["guard", "stops in front of a counter", [red(0, 0)], call("2", -1.3)],
    ["comeAround", "curls behind a guard", GUARD, call("9", -1.3)],
    ["freeze", "stops against a stone", [yellow(0.5, 0.7)], call("8", -0.81)],
    ["hogged", "stops short of the hog line", GUARD, { ...call("1"), speed: 2.1 }],
    ["wide", "curls over the side line", [], call("7", 1.5)],
    ["throwThrough", "runs over the back line", GUARD, call("peel", 1)],
    ["tap", "drives a stone back at weight 9", [yellow(0, 0)], call("9", -1.17)],
    ["tap", "drives a stone back by way of one frozen to it", [yellow(0, -0.3), yellow(0, 0)], call("9", -1.1)],
    ["tick", "nudges a guard aside", GUARD, call("9", -1.11)],
    ["raise", "taps its own guard into the house", [red(-0.1, -2.3)], call("7", -1.09)],
    ["rub", "only grazes a guard at peel weight", GUARD, call("peel", 0.07)],
    ["takeout", "hits on the nose", [yellow(0, 0)], call("normal", -0.37)],
    ["hitAndRoll", "hits and rolls across the house", [yellow(0, 0)], call("normal", -0.45)],
    ["clear", "hits and rolls out", [yellow(0, 0)], call("normal", -0.55)],
    ["peel", "removes a guard and itself", GUARD, call("peel", -0.4)],
    ["runBack", "puts one opposing stone out by way of another", IN_LINE, call("normal", -0.35)],
    ["runBack", "drives its own guard onto a counter", DRILLS.runBack.stones, call("board", -0.67)],
    ["inOff", "comes off its own stone onto another", [red(1, -1), yellow(0, 0)], call("normal", 0.44)],
    ["jam", "drives the target onto its own stone, which goes", [yellow(0, -0.5), red(0, 0.3)], call("normal", -0.36)],
    ["double", "removes two", IN_LINE, call("normal", -0.3)],
    ["triple", "removes three counters at peel weight", THREE, call("peel", -0.33)],
    ["triple", "removes three guards of both colours at peel weight", GUARDS, call("peel", -0.25)],
  ]) {
    it(`is ${name} if it ${what}, on either side`, () => {
      const both = [play(stones, shot), play(stones.map(flip), mirrored(shot))];
      assert.deepEqual(both.map((effect) => nameShot(effect, false)), [name, name]);
    });
  }

  it("is blank only if it is the last stone, and leaves the house empty", () => {
    const effect = play([yellow(0, 0)], call("normal", -0.55));
    assert.deepEqual([nameShot(effect, true), nameShot(effect, false)], ["blank", "clear"]);
  });

  it("does not count a guard that was spared on the hog line as removed", () => {
    const effect = play([yellow(2, -6.4), yellow(0, 0)], call("normal", -0.37));
    assert.equal(nameShot(effect, false), "takeout");
  });
});

describe("a hit that removes only the thrower's own counter", () => {
  it("is not called a takeout", () =>
    assert.equal(nameShot(play([red(0, 0)], call("peel", -0.3)), false), "ownStone"));
});

describe("a call", () => {
  // prettier-ignore
  for (const [name, what, stones, shot, last] of [
    ["tick", "would only graze a guard", GUARD, call("peel", 0.07), false],
    ["tap", "would jam", [yellow(0, -0.5), red(0, 0.3)], call("normal", -0.36), false],
    ["throwThrough", "would run out at the side", [], call("7", 1.5), false],
    ["freeze", "stops against a stone", [yellow(0, 0.35)], call("7", -1.3), false],
    ["draw", "is the last, and stops against a stone", [yellow(0, 0.35)], call("7", -1.3), true],
  ])
    it(`is for a ${name} if it ${what}`, () => assert.equal(nameCall(play(stones, shot), last), name));
});

describe("a drill", () => {
  it("for drag is missed by the same hit on ice that has none", () => {
    const { stones, answer } = DRILLS.drag;
    const smooth = { ...iceNamed("club"), grip: 0 };
    assert.equal(faultIn(DRILLS.drag, play(stones, callOn(smooth, answer), smooth)), "stillInPlay");
  });

  const NAMES = { hitAndStay: "takeout", release: "draw", drag: "runBack" };
  for (const [name, drill] of Object.entries(DRILLS).filter(([, { sweptAfter }]) => !sweptAfter)) {
    it(`${name} is made by its answer, which goes by that name, and not by a stone thrown away`, () => {
      const ice = iceNamed(drill.ice);
      const good = play(drill.stones, callOn(ice, drill.answer), ice);
      assert.equal(faultIn(drill, good), undefined);
      assert.equal(nameShot(good, false), NAMES[name] ?? name);
      assert.ok(faultIn(drill, play(drill.stones, AWAY)));
    });
  }

  // prettier-ignore
  for (const [name, fault, shot] of [
    ["draw", "wrecked", call("peel", 1.07, "ccw")],
    ["draw", "through", call("peel", 0.5, "ccw")],
    ["draw", "notShot", call("2", 1.35, "ccw")],
    ["draw", "hogged", { ...call("1"), speed: 2.1 }],
    ["guard", "noGuard", call("4", -0.3)],
    ["guard", "uncovered", call("1", -0.4)],
    ["hitAndStay", "missed", call("board", 0.5, "ccw")],
    ["hitAndStay", "short", call("2", 1.45, "ccw")],
    ["hitAndStay", "stillInPlay", call("9", 1.8, "ccw")],
    ["hitAndStay", "rolledOut", call("peel", 0.8, "ccw")],
    ["comeAround", "wrecked", call("8", 0.4, "ccw")],
    ["comeAround", "exposed", call("8", 1.3, "ccw")],
    ["freeze", "notFrozen", call("8", -1.07)],
    ["freeze", "notFrozen", call("8", -0.55)],
    ["freeze", "notFrozen", call("7", -0.81)],
    ["freeze", "pushed", call("10", -0.7)],
    ["peel", "shooterStayed", call("peel", 0.82)],
    ["raise", "raisedOff", call("peel", 0.35, "ccw")],
    ["hitAndRoll", "wrongStone", call("hack", -0.7)],
    ["hitAndRoll", "exposed", call("hack", -0.2)],
    ["double", "onlyOne", call("peel", -0.1, "ccw")],
    ["runBack", "notCounting", call("peel", -0.27)],
  ]) {
    it(`${name} is missed as ${fault} at ${shot.speed.toFixed(2)} m/s, on either side`, () => {
      const drill = DRILLS[name];
      const both = [play(drill.stones, shot), play(drill.stones.map(flip), mirrored(shot))];
      assert.deepEqual(both.map((effect) => faultIn(drill, effect)), [fault, fault]);
    });
  }
});
