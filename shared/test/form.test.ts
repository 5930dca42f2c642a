import assert from "node:assert/strict";
import { drillFor, figureOf, habitOf, tallyOf } from "../analysis/form.ts";
import { delivered } from "../curling/calls.ts";
import { CLASSIC_ICE } from "../ice/conditions.ts";
import { nextStone, startMatch } from "../match/advance.ts";
import { DEFAULT_SETTINGS } from "../match/settings.ts";
import { simulate } from "../physics/slide.ts";
import { extend } from "../record/timeline.ts";
import { SPEED_TABLE } from "../weights.ts";

const DRAW = { broom: { x: -1.3, y: 0 }, speed: SPEED_TABLE["7"], curl: "cw" };
const GUARD = { broom: { x: 1.3, y: 0 }, speed: SPEED_TABLE["2"], curl: "ccw" };

/** Team 1's stone, onto an empty sheet. */
function momentOf(call, miss, more = {}) {
  const match = startMatch({ settings: { ...DEFAULT_SETTINGS, delivery: "hand" }, hammer: 2 });
  const thrown = extend(
    { match, moments: [] },
    { type: "throw", shot: 0, team: 1, by: "Ann", call, miss, ...more },
  );
  const outcome = simulate(CLASSIC_ICE, [], nextStone(match), delivered(call, miss));
  return extend(thrown, { type: "rest", outcome }).moments[0];
}

describe("a player's record", () => {
  const [made, guard] = [momentOf(DRAW), momentOf(GUARD)];
  const light = momentOf(DRAW, { speed: -0.04, line: 0 });
  const wide = momentOf(DRAW, { speed: 0, line: -0.015 });

  it("has percentages by shot and turn, across matches", () => {
    const tallies = [tallyOf([made, guard], 1), tallyOf([light, wide], 1)];
    assert.deepEqual(tallies[0].shots, { "draw cw": [4, 1], "guard ccw": [4, 1] });
    assert.deepEqual(tallies[1].misses, { light: 1, wide: 1 });
    assert.deepEqual(figureOf(tallies, undefined, ["ccw"]), { shots: 1, share: 1 });
    assert.deepEqual(figureOf(tallies, ["draw"]), { shots: 3, share: (4 + 2 + 2) / 12 });
  });

  it("leaves out the other team's stones, a teammate's and the clock's", () => {
    const others = [
      momentOf(DRAW, undefined, { by: "Bob" }),
      momentOf(DRAW, undefined, { timedOut: true }),
    ];
    assert.deepEqual(tallyOf([guard, ...others], 1, "Ann").shots, { "guard ccw": [4, 1] });
    assert.deepEqual(tallyOf([guard], 2).shots, {});
  });

  it("advises the drill for the shot that cost most, or for the release once a miss is a habit", () => {
    assert.equal(drillFor([tallyOf([made, made, made, guard], 1)]), undefined);
    assert.equal(drillFor([tallyOf([made, light, wide, guard], 1)]), "draw");
    const often = [tallyOf(Array(5).fill(light), 1)];
    assert.deepEqual([habitOf(often), drillFor(often)], ["light", "release"]);
    assert.equal(habitOf([{ misses: { light: 5, heavy: 2, wide: 20, narrow: 18 } }]), undefined);
  });
});
