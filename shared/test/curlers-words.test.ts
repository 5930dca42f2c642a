import assert from "node:assert/strict";
import { byTheRings, forAHit } from "../curling/giving-ice.ts";
import { HACK } from "../curling/sheet.ts";
import { turnByHand } from "../curling/turns.ts";
import en from "../strings/languages/en.ts";
import fr from "../strings/languages/fr.ts";

describe("a curler's words", () => {
  it("have clockwise as a right-hander's in-turn, and a left-hander's out-turn", () =>
    assert.deepEqual(
      [false, true].flatMap((left) => ["cw", "ccw"].map((curl) => turnByHand(curl, left))),
      ["in", "out", "out", "in"],
    ));

  for (const [x, words] of [
    [0.02, "centre line"],
    [0.38, "middle of the 4-foot"],
    [-0.61, "edge of the 4-foot"],
    [1.1, "just inside the 8-foot"],
    [-1.3, "just outside the 8-foot"],
    [1.83, "edge of the 12-foot"],
    [2.2, "outside the house"],
  ])
    it(`give a broom at ${x} m as "${words}", wherever along its line it stands`, () => {
      for (const broom of [
        { x, y: 0 },
        { x: x / 2, y: HACK.y / 2 },
      ])
        assert.equal(en.turns.ice(byTheRings(broom)), words);
    });

  it("give a hit in brooms from the stone that it would curl onto", () => {
    const stones = [{ team: 2, x: 0.5, y: 0 }];
    const given = (x, curl, words = en) => words.turns.ice(forAHit({ x, y: 0 }, curl, stones));
    assert.deepEqual(
      [
        given(0.5, "cw"),
        given(0.35, "cw"),
        given(0.1, "cw"),
        given(0.78, "ccw"),
        given(0.9, "cw"),
        given(0.1, "cw", fr),
      ],
      [
        "on yellow",
        "edge of yellow",
        "a broom off yellow",
        "half a broom off yellow",
        "middle of the 8-foot",
        "à un balai de la jaune",
      ],
    );
  });
});
