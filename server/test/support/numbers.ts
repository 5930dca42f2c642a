import assert from "node:assert/strict";

export function near(actual, expected, tolerance, what = "value") {
  const message = `${what} is ${actual}, not within ${tolerance} of ${expected}`;
  assert.ok(Math.abs(actual - expected) <= tolerance, message);
}
