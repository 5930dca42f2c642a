import assert from "node:assert/strict";
import { Timekeeper } from "../room/clocks/timekeeper.ts";

/** Team 1's turn. Each step is a time in seconds, and who is there from then on. */
function waitAfter(...steps) {
  const clock = { now: 0 };
  const time = new Timekeeper(clock);
  for (const [seconds, here] of [[0, [1, 2]], ...steps]) {
    clock.now = 1000 * seconds;
    time.note("turn", 1, (team) => here.includes(team));
  }
  return time.waitFor(1);
}

describe("the time for a rated throw", () => {
  it("cannot be run out by an opponent who keeps the match paused", () => {
    const wait = waitAfter([10, [1]], [12, [1, 2]], [272, [1]], [312, [1, 2]]);
    assert.deepEqual(wait, { team: 1, left: 60_000, choices: [] });
  });

  it("is stretched only once by the thrower's own coming and going", () => {
    const once = [
      [280, [2]],
      [290, [1, 2]],
    ];
    assert.equal(waitAfter(...once).left, 60_000);
    assert.equal(waitAfter(...once, [330, [2]], [340, [1, 2]]).left, 10_000);
  });
});
