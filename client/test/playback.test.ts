import assert from "node:assert/strict";
import * as fc from "fast-check";
import { near } from "../../server/test/support/numbers.ts";
import { frameGap } from "../../shared/protocol/frame-gap.ts";
import { SEEDED, stone } from "../../shared/test/support/matches.ts";
import { Playback } from "../connection/playback.ts";

const AT_REST = {
  phase: "aiming",
  end: 1,
  clock: 0,
  stones: [],
  sessionId: "a",
  settings: { sweeping: true },
};
/** A stone that moves 1 m a second. */
const moving = (clock) => ({
  ...AT_REST,
  phase: "sliding",
  clock,
  stones: [stone(1, 0, clock / 1000)],
});

/** Feeds patches sent `gap` ms apart, each `delays[k]` late but in order, and watches the stone. */
function watch(delays, fps, gap = 42) {
  const playback = new Playback();
  playback.push(AT_REST, -1000);
  let latest = 0;
  const arrivals = delays.map((delay, k) => (latest = Math.max(latest, gap * k + delay)));
  const seen = [];
  let next = 0;
  for (let now = 0; now < gap * delays.length; now += 1000 / fps) {
    for (; arrivals[next] <= now; next++) playback.push(moving(gap * next), arrivals[next]);
    seen.push(playback.stonesAt(now)[0]?.y);
  }
  return seen.filter((y) => y > 0);
}

describe("playback", () => {
  for (const fps of [30, 60, 144]) {
    it(`moves a stone evenly at ${fps} frames a second under 100 ms of jitter`, () => {
      const jitter = fc.array(fc.integer({ min: 0, max: 100 }), { minLength: 60, maxLength: 60 });
      fc.assert(
        fc.property(jitter, (delays) => {
          const seen = watch(delays, fps);
          assert.ok(seen.length > fps);
          seen.slice(1).forEach((y, index) => near(y - seen[index], 1 / fps, 1e-9));
        }),
        SEEDED,
      );
    });
  }

  it("runs a swept stone on by itself while a sparse frame is late, but not into another", () => {
    const jitter = fc.array(fc.integer({ min: 0, max: 100 }), { minLength: 30, maxLength: 30 });
    fc.assert(
      fc.property(jitter, (delays) => {
        // A throw's first frames are close together, so there the stone has no need to.
        const seen = watch([0, 0, ...delays], 60, 90);
        seen.slice(1).forEach((y, index) => near(y - seen[index], 1 / 60, 1e-9));
      }),
      SEEDED,
    );
    const playback = new Playback();
    playback.push(AT_REST, -1000);
    for (const clock of [0, 90])
      playback.push(
        { ...moving(clock), stones: [...moving(clock).stones, stone(2, 0, 0.4)] },
        clock,
      );
    assert.equal(playback.stonesAt(1000)[0].y, 0.09);
  });

  it("keeps as much room for jitter when frames thin out, by easing back a little at first", () => {
    const clocks = [0];
    while (clocks.length < 40) clocks.push(clocks.at(-1) + frameGap(clocks.at(-1)) + 4);
    const jitter = fc.array(fc.integer({ min: 0, max: 100 }), { minLength: 40, maxLength: 40 });
    fc.assert(
      fc.property(jitter, (delays) => {
        const playback = new Playback();
        playback.push(AT_REST, -1000);
        const seen = [];
        for (let now = 0, next = 0; now < clocks.at(-1); now += 10) {
          for (; clocks[next] + delays[next] <= now; next++)
            playback.push({ ...moving(clocks[next]), settings: {} }, clocks[next] + delays[next]);
          seen.push(playback.stonesAt(now)[0]?.y);
        }
        const steps = seen.filter((y) => y > 0).map((y, at, all) => y - all[at - 1]);
        for (const step of steps.slice(1)) near(step, 0.0097, 0.00031);
        near(steps.at(-1), 0.01, 1e-9);
      }),
      SEEDED,
    );
  });

  it("catches up after a stall, and never runs backwards", () => {
    const seen = watch(
      Array.from({ length: 96 }, (_, k) => (k === 40 ? 1500 : 0)),
      60,
    );
    assert.deepEqual(
      seen,
      seen.toSorted((a, b) => a - b),
    );
    near(seen.at(-1), 4, 0.45);
  });

  it("holds back a scored end until the last stone is seen to reach its place", () => {
    const playback = new Playback();
    playback.push(AT_REST, 0);
    playback.push(moving(0), 1000);
    const scored = { ...AT_REST, end: 2, clock: 20, lastEnd: { stones: [stone(1, 0, 0.02)] } };
    const due = playback.push(scored, 1020);
    near(playback.stonesAt(due - 5)[0].y, 0.015, 1e-9);
    assert.deepEqual([playback.stateAt(due - 1).end, playback.stateAt(due).end], [1, 2]);
  });

  it("shows a late joiner the moving stone at once", () => {
    const playback = new Playback();
    assert.equal(playback.push(moving(3000), 50), 50);
    assert.equal(playback.stonesAt(50)[0].y, 3);
  });
});
