import assert from "node:assert/strict";
import { near } from "../../server/test/support/numbers.ts";
import { call } from "../../server/test/support/players.ts";
import { stone } from "../../shared/test/support/matches.ts";
import { adviceOn, bandOf } from "../sheet/band.ts";
import { Rubbing } from "../sheet/controls/rubbing.ts";
import { NEEDLE, readKey, readThumb } from "../sheet/controls/stroke.ts";

/** A thumb that leans so many degrees and bows a little, as a screen reports it in whole pixels. */
function stroke({ ms = 1000, lean = 0, bow = 0, hertz = 60, lane = 240, push = 0.6 }) {
  const times = Array.from(
    { length: Math.floor((ms * hertz) / 1000) + 1 },
    (_, at) => (1000 * at) / hertz,
  );
  const trace = [...times, ms].map((time) => {
    const y = push * (time / ms);
    const x = y * Math.tan((lean * Math.PI) / 180) + bow * Math.sin((Math.PI * time) / ms);
    return { x: Math.round(x * lane) / lane, y: Math.round(y * lane) / lane };
  });
  return readThumb(trace, ms);
}

describe("a stroke of the thumb", () => {
  it("is exact if it is straight and on time", () =>
    assert.deepEqual(stroke({}), { speed: 0, line: 0 }));

  it("is out by 0.01 m/s and 0.002 rad if it is good, and by 0.06 and 0.01 if it is careless", () => {
    for (const [ms, lean, speed, line] of [
      [1025, 2.5, 0.01, 0.002],
      [850, -12.5, -0.06, -0.01],
    ]) {
      const miss = stroke({ ms, lean });
      near(miss.speed, speed, 1e-4);
      near(miss.line, line, 1e-4);
    }
  });

  it("gives the same stone at 60 and 120 Hz, and on any size of screen", () => {
    const bowed = { ms: 1043, lean: 4, bow: 0.03 };
    const usual = stroke(bowed);
    for (const hertz of [60, 120]) {
      for (const lane of [130, 240, 320]) {
        const { speed, line } = stroke({ ...bowed, hertz, lane });
        assert.equal(speed, usual.speed);
        near(line, usual.line, 1e-4);
      }
    }
  });

  it("is called off by coming back down, even with enough of it left", () => {
    const trace = [0, 0.4, 0.8, 0.21].map((y) => ({ x: 0.02, y }));
    assert.equal(readThumb(trace, 1000), "off");
  });

  it("is never worse than the room accepts", () =>
    assert.deepEqual(
      [stroke({ ms: 1480, lean: 60 }), stroke({ ms: 560, lean: -60 })],
      [
        { speed: 0.15, line: 0.02 },
        { speed: -0.15, line: -0.02 },
      ],
    ));

  it("is called off by a flick, by holding on, and by not going up", () =>
    assert.deepEqual([{ ms: 200 }, { ms: 1600 }, { push: 0.1 }, { push: -0.3 }].map(stroke), [
      "early",
      "late",
      "short",
      "short",
    ]));

  it("by a key takes its line from the needle", () => {
    assert.deepEqual(readKey(NEEDLE.period / 2, 1000), { speed: 0, line: 0 });
    assert.deepEqual(readKey(NEEDLE.period / 4, 975), { speed: -0.01, line: NEEDLE.reach });
  });
});

describe("rubbing", () => {
  it("is harder the faster it goes, alike at 60 and 120 Hz, and dies away", () => {
    const efforts = [
      [130, 60],
      [260, 60],
      [260, 120],
      [900, 60],
    ].map(([speed, hertz]) => {
      const rubbing = new Rubbing();
      for (let at = 0; at <= hertz; at++) rubbing.move(speed / hertz, (1000 * at) / hertz);
      assert.ok(rubbing.effort(1700) < 0.05);
      return rubbing.effort(1004);
    });
    [0.25, 0.5, 0.5, 1].forEach((effort, index) => near(efforts[index], effort, 0.03));
  });
});

describe("the band", () => {
  it("never calls a stone of the right weight light or heavy, and tells one that is well out at once", () => {
    for (let n = 1; n <= 8; n++) {
      const shot = { team: 1, n, call: call() };
      for (const y of [-38, -20, -6]) {
        const advice = (stop) => adviceOn(shot, 0, bandOf(shot, [stone(1, 0, y, n)], stop));
        assert.deepEqual([-1.4, -0.05, 0.05, 1.4].map(advice), [
          "light",
          "close",
          "close",
          "heavy",
        ]);
      }
    }
  });

  it("holds the true stop, and narrows as the stone comes", () => {
    for (let n = 1; n <= 8; n++) {
      const widths = [-38, -20, -6, -0.5].map((y) => {
        const { from, to } = bandOf({ team: 1, n, call: call() }, [stone(1, 0, y, n)], 0);
        assert.ok(from < 0 && to > 0);
        return to - from;
      });
      assert.ok(widths[0] > 2 && widths[3] < 0.25);
      assert.deepEqual(
        widths,
        widths.toSorted((a, b) => b - a),
      );
    }
  });
});
