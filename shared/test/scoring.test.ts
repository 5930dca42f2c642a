import assert from "node:assert/strict";
import * as fc from "fast-check";
import { counters, scoreEnd } from "../match/scoring.ts";
import { championship } from "./support/championship.ts";
import { SEEDED, stone } from "./support/matches.ts";

const BITE = 6 * 0.3048 + 0.145;
const score = (stones) => Object.values(scoreEnd(stones.map((each) => stone(...each))));

// prettier-ignore
const CASES = [
  ["an empty house is blank", [], [0, 0]],
  ["guards do not count", [[1, 0, -3], [2, 1, -4]], [0, 0]],
  ["a biter counts", [[1, 0, -(BITE - 0.001)]], [1, 0]],
  ["a stone 1 mm clear of the house does not", [[1, BITE + 0.001, 0]], [0, 0]],
  ["a back biter counts", [[2, 0, BITE - 0.001]], [0, 1]],
  ["each stone closer than the other team's best counts", [[1, 0.1, 0], [1, 0, 0.5], [2, -0.9, 0], [1, 0, -1.2]], [2, 0]],
  ["one shot stone beats three behind it", [[2, 0, 0], [1, 0.4, 0], [1, -0.4, 0], [1, 0, 0.4]], [0, 1]],
  ["an opponent outside the house cuts nothing off", [[1, BITE - 0.0003, 0], [2, -BITE - 0.0003, 0]], [1, 0]],
  ["a tie within 1 mm for first stone is blank", [[1, 0.5, 0], [2, -0.5009, 0], [1, 0, 1]], [0, 0]],
  ["a difference of exactly 1 mm is a tie", [[1, 0.5, 0], [2, -0.501, 0]], [0, 0]],
  ["1.1 mm decides", [[1, 0.5, 0], [2, -0.5011, 0]], [1, 0]],
  ["a tie for second stone leaves only the first", [[1, 0, 0], [1, 0.8, 0], [2, -0.8005, 0]], [1, 0]],
  ["two of one team may tie", [[2, 0.5, 0], [2, -0.5, 0], [1, 0, 1]], [0, 2]],
  ["an eight-ender is eight", [0, 1, 2, 3, 4, 5, 6, 7].map((n) => [1, n * 0.4 - 1.4, 0]), [8, 0]],
];

describe("scoring", () => {
  for (const [name, stones, expected] of CASES) {
    it(`${name}, also mirrored and with colours swapped`, () => {
      assert.deepEqual(score(stones), expected);
      assert.deepEqual(score(stones.map(([team, x, y]) => [team, -x, y])), expected);
      assert.deepEqual(
        score(stones.map(([team, x, y]) => [3 - team, x, y])),
        expected.toReversed(),
      );
    });
  }

  it("gives points to one team only, whatever the order of the stones", () => {
    const place = fc.integer({ min: -2200, max: 2200 }).map((mm) => mm / 1000);
    const house = fc.array(fc.tuple(fc.constantFrom(1, 2), place, place), { maxLength: 16 });
    fc.assert(
      fc.property(house, (stones) => {
        assert.equal(Math.min(...score(stones)), 0);
        assert.deepEqual(score(stones.toReversed()), score(stones));
        for (const { x, y } of counters(stones.map((each) => stone(...each)))) {
          assert.ok(Math.hypot(x, y) <= BITE + 1e-9);
        }
      }),
      SEEDED,
    );
  });

  it("agrees with the official score of every championship end whose diagram is sound", function () {
    const ends = championship(this, "ends.jsonl").filter((end) => end.diagramMatches);
    assert.equal(ends.length, 4456);
    for (const end of ends) assert.deepEqual(score(end.stones), end.score, end.id);
  });
});
