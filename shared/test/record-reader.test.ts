import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import * as fc from "fast-check";
import { UnreadableRecord } from "../record/reader.ts";
import { timelineOf } from "../record/timeline.ts";
import { SEEDED } from "./support/matches.ts";
import { readRecord } from "./support/records.ts";

const good = () =>
  JSON.parse(
    readFileSync(new URL("../../server/test/fixtures/v1-record.json", import.meta.url), "utf8"),
  );

/** Walks down `record` by the given choices, and puts `value` where the walk ends. */
function spoil(record, choices, value) {
  let holder = record;
  for (const [depth, choice] of choices.entries()) {
    const keys = Object.keys(holder);
    const key = depth === 0 && choice % 2 ? "actions" : keys[choice % keys.length];
    const deeper = holder[key];
    if (
      depth === choices.length - 1 ||
      typeof deeper !== "object" ||
      Object.keys(deeper).length === 0
    ) {
      holder[key] = value;
      break;
    }
    holder = deeper;
  }
  return record;
}

describe("the record reader", () => {
  it("gives a record that the rules can play, or says why not, whatever it is fed", () => {
    const value = fc.oneof(fc.anything({ maxDepth: 2 }), fc.integer({ min: -1, max: 9 }));
    const nearlyGood = fc
      .tuple(fc.array(fc.nat(), { minLength: 1, maxLength: 7 }), value)
      .map(([choices, each]) => spoil(good(), choices, each));
    const outcomes = new Set();
    fc.assert(
      fc.property(fc.oneof(value, nearlyGood, nearlyGood), (data) => {
        try {
          timelineOf(readRecord(data));
          outcomes.add("read");
        } catch (error) {
          assert.ok(error instanceof UnreadableRecord, error.stack);
          outcomes.add(error.code);
        }
      }),
      { ...SEEDED, numRuns: 600 },
    );
    assert.ok(outcomes.has("read") && outcomes.has("recordDamaged"));
  });

  it("refuses a newer version by name, whatever else has changed", () => {
    assert.throws(() => readRecord({ version: 4, moves: [] }), /newer version .*record version 4/);
  });
});
