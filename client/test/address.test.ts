import assert from "node:assert/strict";
import { codeIn, readAddress } from "../device/address.ts";

describe("the address", () => {
  for (const search of [
    "?room=K7M2QX",
    "?room=%20k7m2qx%20",
    "?room=K7M2QX.",
    "?room=K7M2QX).",
    "?room=K7M2QX&fbclid=IwAR0",
    "?room=K7M2QX?fbclid=IwAR0",
    "?utm_source=chat&room=k7m2qx",
  ]) {
    it(`leads ${search} to room K7M2QX`, () => assert.equal(readAddress(search).code, "K7M2QX"));
  }

  it("makes up a code of six characters without look-alikes when it has none", () => {
    const codes = Array.from({ length: 200 }, () => readAddress("").code);
    for (const code of codes) assert.match(code, /^[^01258BILOQSUVZ]{6}$/);
    assert.ok(new Set(codes).size > 190);
  });

  it("reads a code that is typed with spaces, or pasted in a sentence's link", () => {
    for (const typed of ["9rn txa", " 9RN\u00a0TXA ", "Come: https://example.org/?room=9rntxa now"])
      assert.equal(codeIn(typed), "9RNTXA");
  });

  it("says what is wrong with a bad code", () => {
    assert.match(readAddress("?room=ab").error, /“ab” is not a room code/);
  });

  it("carries settings, and notes a value that is not on offer", () => {
    const { settings, notes } = readAddress("?ends=4&pace=warp");
    assert.deepEqual(settings, { ends: 4 });
    assert.match(notes.join(), /pace “warp”/);
  });
});
