import assert from "node:assert/strict";
import * as fc from "fast-check";
import { SYSTEM_CLOCK } from "../../shared/clock.ts";
import { distance, HALF_WIDTH } from "../../shared/curling/sheet.ts";
import { sameStone } from "../../shared/curling/stones.ts";
import { ThrowRunner } from "../../shared/engine/throw-runner.ts";
import { CLASSIC_ICE } from "../../shared/ice/conditions.ts";
import { advance } from "../../shared/match/advance.ts";
import { simulate, Slide } from "../../shared/physics/slide.ts";
import { SEEDED, start, stone, throwBy } from "../../shared/test/support/matches.ts";
import { DRAW_WEIGHTS } from "../../shared/weights.ts";
import { stopOnOpenIce } from "../training/calibration.ts";
import { near } from "./support/numbers.ts";
import { call } from "./support/players.ts";

const THROWN = { team: 1, n: 8 };
const FEW = { ...SEEDED, numRuns: 40 };
const mm = (min, max) => fc.integer({ min, max }).map((value) => value / 1000);

const crowd = fc
  .array(fc.tuple(mm(-900, 900), mm(-2500, 1500)), { minLength: 12, maxLength: 15 })
  .map((places) =>
    places
      .map(([x, y], index) => stone(2 - (index % 2), x, y, (index >> 1) + 1))
      .filter((a, index, all) => all.slice(0, index).every((b) => distance(a, b) >= 0.29)),
  );
const shot = fc.record({
  broom: fc.record({ x: mm(-900, 900), y: mm(-1000, 1000) }),
  speed: mm(2350, 4500),
  curl: fc.constantFrom("cw", "ccw"),
});

function liveThrow(stones, shotCall, pace) {
  const match = { ...start(2, { pace }), stones, thrown: 14, numbered: { 1: 7, 2: 7 } };
  return new ThrowRunner(advance(match, { ...throwBy(match), call: shotCall }), 1, SYSTEM_CLOCK);
}

/** Plays a live throw with ticks that come `gap()` ms apart. */
function finish(live, gap) {
  for (let now = 0; live.moving; now += gap()) live.runUntil(now, () => {});
  const outcome = live.outcome();
  live.free();
  return outcome;
}

const flip = (point) => ({ ...point, x: -point.x });

const duration = (weight, pace) => {
  const live = liveThrow([], call(weight), pace);
  finish(live, () => 1000);
  return live.clock / 1000;
};

describe("a throw", () => {
  it("leaves the hack heading for the broom, spinning 5 turns in 14 s", () => {
    const slide = new Slide(CLASSIC_ICE, [], THROWN, {
      broom: { x: 2, y: -18.4048 },
      speed: 3,
      curl: "ccw",
    });
    slide.step();
    const { x, y, angle } = slide.thrown;
    slide.free();
    near(x / (y + 38.4048), 0.1, 0.001, "heading");
    near(Math.hypot(x, y + 38.4048) * 120, 3, 0.002, "speed");
    near(angle * 120 * 14, 10 * Math.PI, 0.01, "spin");
  });

  it("bends right and turns its handle clockwise when thrown clockwise", () => {
    const [{ x, angle }] = simulate(CLASSIC_ICE, [], THROWN, call("7", 0)).stones;
    assert.ok(x > 1 && angle < -2 * Math.PI);
  });

  it("goes out at the touch of a side line, and hits nothing on its way back", () => {
    const wide = { ...call("7"), broom: { x: -2.37, y: -12.5 } };
    const onOpenIce = stopOnOpenIce(CLASSIC_ICE, wide);
    assert.ok(onOpenIce.x > -HALF_WIDTH + 0.145, "it would have curled back in");
    const waiting = stone(2, onOpenIce.x + 0.1, onOpenIce.y);
    const { stones, out, contacts } = simulate(CLASSIC_ICE, [waiting], THROWN, wide);
    assert.deepEqual([stones, contacts, out[0].reason], [[waiting], [], "side"]);
    near(-out[0].x + 0.145, HALF_WIDTH, 0.001);
  });

  it("goes out once wholly over the back line, without a bounce", () => {
    const { stones, out } = simulate(CLASSIC_ICE, [], THROWN, call("hack", 0));
    assert.deepEqual([stones, out[0].reason], [[], "back"]);
    near(out[0].y - 0.145, 1.8288 + 0.003, 0.003);
  });

  it("never gains energy, always ends, and leaves no stones overlapping or creeping", () => {
    let contacts = 0;
    fc.assert(
      fc.property(crowd, shot, (resting, shotCall) => {
        const slide = new Slide(CLASSIC_ICE, resting, THROWN, shotCall);
        let energy = Infinity;
        while (slide.moving) {
          slide.step();
          const now = slide.stones.reduce((sum, { speed }) => sum + speed ** 2, 0);
          assert.ok(now <= energy && slide.steps < 120 * 60);
          energy = now;
        }
        const outcome = slide.outcome();
        slide.free();
        contacts += outcome.contacts.length;

        outcome.stones.forEach((a, index) => {
          for (const b of outcome.stones.slice(0, index)) assert.ok(distance(a, b) >= 0.29);
        });
        const touched = outcome.contacts.flatMap((contact) => contact.stones);
        for (const each of resting.filter((a) => !touched.some((b) => sameStone(a, b)))) {
          assert.deepEqual(
            outcome.stones.find((a) => sameStone(a, each)),
            each,
          );
        }
      }),
      FEW,
    );
    assert.ok(contacts > 2 * FEW.numRuns, "the houses were not crowded enough to prove anything");
  });

  it("ends from every corner of what the room accepts", () => {
    for (const x of [-HALF_WIDTH, 0, HALF_WIDTH]) {
      for (const y of [-37.4048, 5.4864]) {
        for (const speed of [1.5, 4.5]) {
          const { stones, out } = simulate(CLASSIC_ICE, [], THROWN, {
            broom: { x, y },
            speed,
            curl: "cw",
          });
          assert.equal(stones.length + out.length, 1);
        }
      }
    }
  });

  it("is mirrored by its mirror image", () => {
    fc.assert(
      fc.property(crowd, shot, (resting, { broom, speed, curl }) => {
        const seen = simulate(CLASSIC_ICE, resting, THROWN, { broom, speed, curl }).stones;
        const other = { broom: flip(broom), speed, curl: curl === "cw" ? "ccw" : "cw" };
        const mirrored = simulate(CLASSIC_ICE, resting.map(flip), THROWN, other).stones.map(flip);
        assert.equal(mirrored.length, seen.length);
        seen.forEach((each, index) => near(distance(each, mirrored[index]), 0, 1e-6));
      }),
      { ...FEW, numRuns: 20 },
    );
  });

  it("repeats exactly at either pace, at any tick rate, and across stalls", () => {
    fc.assert(
      fc.property(crowd, shot, (resting, shotCall) => {
        const rest = resting.filter((each) => !sameStone(each, THROWN));
        const expected = simulate(CLASSIC_ICE, rest, THROWN, shotCall);
        let tick = 0;
        for (const [pace, gap] of [
          ["real", () => 1000 / 30],
          ["brisk", () => 1000 / 144],
          ["brisk", () => (++tick % 50 ? 8 : 1700)],
        ]) {
          assert.deepEqual(finish(liveThrow(rest, shotCall, pace), gap), expected);
        }
      }),
      { ...FEW, numRuns: 8 },
    );
  });

  it("takes at most 8 s as a brisk draw, and 29 s as a real one", () => {
    for (const weight of DRAW_WEIGHTS) near(duration(weight, "brisk"), 6, 2);
    near(duration("7", "real"), 29, 0.5);
  });

  it("records paths that stay within 5 mm of the stones at every step", () => {
    const slide = new Slide(
      CLASSIC_ICE,
      [stone(2, 0.45, 0), stone(2, 0.9, 0.9, 2)],
      THROWN,
      call("normal", 0),
    );
    const samples = [];
    while (slide.moving) {
      slide.step();
      samples.push(...slide.stones.map((s) => ({ ...s, at: slide.steps })));
    }
    const { paths } = slide.outcome();
    slide.free();
    assert.ok(paths.length >= 2 && sameStone(paths[0], THROWN));
    for (const { points, ...id } of paths) {
      assert.ok(points.length < 100);
      for (const sample of samples.filter((each) => sameStone(each, id))) {
        const [t0, x0, y0] = points.findLast(([at]) => at <= sample.at) ?? points[0];
        const [t1, x1, y1] = points.find(([at]) => at >= sample.at) ?? points.at(-1);
        const share = t1 === t0 ? 0 : (sample.at - t0) / (t1 - t0);
        near(distance(sample, { x: x0 + (x1 - x0) * share, y: y0 + (y1 - y0) * share }), 0, 0.005);
      }
    }
  });
});
