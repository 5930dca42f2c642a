import assert from "node:assert/strict";
import en from "./support/english.ts";
import { termsIn } from "../ui/help/terms.ts";

const termsOf = (words) => termsIn(words).map(({ term }) => term);

describe("curling's words in a text", () => {
  it("are found once each, whole, and the longer of two that overlap", () => {
    assert.deepEqual(termsOf("Guards: a guard in the Free guard zone"), ["guard", "guardZone"]);
    assert.deepEqual(termsOf("A hit and roll"), ["roll"]);
    assert.deepEqual(termsOf("Send a friend to the warehouse"), []);
  });

  it("include every shot that the game names, but those in plain words", () => {
    const named = [
      "hogged",
      "centreGuard",
      "draw",
      "comeAround",
      "freeze",
      "rub",
      "raise",
      "tap",
      "tick",
      "takeout",
      "hitAndRoll",
      "clear",
      "peel",
      "runBack",
      "inOff",
      "jam",
      "double",
      "triple",
      "blank",
    ];
    assert.deepEqual(
      named.filter((shot) => termsIn(en.guide.shot(shot)).length === 0),
      [],
    );
  });
});
