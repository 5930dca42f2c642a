import assert from "node:assert/strict";
import { kindOf, Refused } from "../problems.ts";

describe("a refusal", () => {
  it("has its sentence and its kind, and takes no stack", () => {
    const { message, problem, stack } = new Refused({ code: "malformed", detail: "No such seat." });
    assert.deepEqual([message, kindOf(problem)], ["No such seat.", "invalid"]);
    assert.doesNotMatch(stack, /problems\.test/);
  });

  it("leaves a later fault its stack", () => {
    void new Refused({ code: "tooManyMessages" });
    assert.match(new Error("A fault").stack, /problems\.test/);
  });
});
