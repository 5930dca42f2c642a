import assert from "node:assert/strict";
import * as fc from "fast-check";
import { crowdedThrows, THROWN } from "../../loadtest/benchmarks/computer/houses.ts";
import { CLASSIC_ICE } from "../../shared/ice/conditions.ts";
import { simulate } from "../../shared/physics/slide.ts";
import { SEEDED } from "../../shared/test/support/matches.ts";
import { pack, unpack } from "../store/packing.ts";

const rest = (outcome) => ({ type: "rest", outcome });
const throughAndBack = (action, lying = []) => JSON.stringify(unpack(pack(action, lying), lying));

describe("a packed action", () => {
  it("comes back to the last digit, in under a sixth of the room", () => {
    const sizes = { plain: 0, packed: 0 };
    for (const { stones, call } of crowdedThrows(20)) {
      const action = rest(simulate(CLASSIC_ICE, stones, THROWN, call));
      assert.equal(throughAndBack(action, stones), JSON.stringify(action));
      assert.equal(throughAndBack(action), JSON.stringify(action));
      sizes.plain += JSON.stringify(action).length;
      sizes.packed += pack(action, stones).length;
    }
    assert.ok(sizes.packed < sizes.plain / 6, JSON.stringify(sizes));
  });

  it("keeps a path whose points are finer than those that are recorded", () => {
    const number = fc.oneof(
      fc.double({ min: -1e4, max: 1e4, noNaN: true }),
      fc.integer({ min: -1e6, max: 1e6 }).map((whole) => whole / 100),
    );
    fc.assert(
      fc.property(
        fc.array(fc.tuple(number, number, number, number), { minLength: 1 }),
        (points) => {
          const action = rest({ stones: [], paths: [{ team: 1, n: 1, points }] });
          assert.equal(throughAndBack(action), JSON.stringify(action));
        },
      ),
      SEEDED,
    );
  });

  /** These bytes are in hosts' databases. They never change. */
  it("that tables of version 7 hold is still read", () => {
    const lying = [{ team: 2, n: 1, x: 0.5, y: -1, angle: 3 }];
    const points = [
      [0, 0, -38.405, 0],
      [57, -0.038, -37.272, -1.06],
      [60.25, -0.04, -37.2, -1.1],
    ];
    const outcome = {
      stones: lying,
      out: [],
      contacts: [],
      paths: [{ team: 1, n: 1, points }],
      hogToHog: 0,
    };
    assert.deepEqual(
      unpack(
        Buffer.from("I8qfVHGhrqmxuWmsTjTIcRY6xmbIDjM1ttDRNTQwM4TIGxqY6RgaGKE716C2FgA=", "base64"),
        lying,
      ),
      rest(outcome),
    );
  });
});
