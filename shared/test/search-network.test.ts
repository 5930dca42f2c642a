import assert from "node:assert/strict";
import { FEATURE_COUNT } from "../analysis/features.ts";
import { Network } from "../analysis/network.ts";
import learned from "../computer/learned.json" with { type: "json" };
import { SearchNetwork } from "../computer/search-network.ts";
import { seeded } from "../random.ts";

describe("the network that a search uses", () => {
  const random = seeded(1);
  const positions = Array.from({ length: 500 }, () =>
    Float32Array.from({ length: FEATURE_COUNT }, () => (random() < 0.5 ? 0 : random() ** 4)),
  );

  it("gives the chances that the plain network does", () => {
    const [plain, quick] = [new Network(learned[0]), new SearchNetwork(learned[0])];
    for (const features of positions) {
      const expected = plain.run(features);
      assert.ok(quick.run(features).every((chance, at) => Math.abs(chance - expected[at]) < 1e-4));
    }
  });

  it("gives the very same answer, whatever it was asked before", () => {
    const network = new SearchNetwork(learned[0]);
    const answer = (features) => [...network.run(features)];
    const first = positions.map(answer);
    answer(new Float32Array(FEATURE_COUNT).fill(NaN));
    assert.deepEqual(first, positions.toReversed().map(answer).toReversed());
  });
});
