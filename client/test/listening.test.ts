import assert from "node:assert/strict";
import { stone } from "../../shared/test/support/matches.ts";
import { Listener } from "../sheet/listening.ts";

/** How many knocks are heard as two resting stones are seen at these places, frame by frame. */
function knocksIn(frames) {
  const listener = new Listener();
  const heard = frames.map((ys) =>
    listener.hear(
      ys.map((y, n) => stone(2, n, y, n + 1)),
      1 / 60,
    ),
  );
  return heard.filter(({ knock }) => knock > 0).length;
}

describe("a knock", () => {
  it("is heard once, though a late patch makes the struck stone stall and jump", () =>
    assert.equal(knocksIn([0, 0, 0.002, 0.002, 0.002, 0.3, 0.35, 0.4].map((y) => [y, 0])), 1));

  it("is heard for each stone of a double", () =>
    assert.equal(
      knocksIn([0, 0, 1, 2, 3, 4, 5, 6].map((at) => [at / 20, Math.max(0, at - 4) / 20])),
      2,
    ));
});
