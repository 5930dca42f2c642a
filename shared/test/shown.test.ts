import assert from "node:assert/strict";
import { DEFAULT_SETTINGS } from "../match/settings.ts";
import { readOn } from "../record/reader.ts";
import { shownOf } from "../record/shown.ts";

const call = { broom: { x: 0, y: 0 }, speed: 2.4, curl: "cw" };
const sweptWith = (brush) => ({
  version: 2,
  id: "old",
  createdAt: "2026-01-01T00:00:00.000Z",
  settings: { ...DEFAULT_SETTINGS, sweeping: true },
  hammer: 2,
  actions: [
    { type: "throw", shot: 0, team: 1, by: "", call },
    {
      type: "sweep",
      shot: 0,
      step: 1,
      until: 9,
      sweepers: [{ id: 1, team: 1, effort: 1, ...brush }],
    },
  ],
});

describe("an older record, as it is given out", () => {
  it("keeps its version until it has a sweep that the older Hogline would misread", () => {
    const brushes = [{}, { side: "curl" }, { stone: { team: 2, n: 1 } }];
    const versions = brushes.map((brush) => shownOf(readOn(undefined, sweptWith(brush))).version);
    assert.deepEqual(versions, [2, 3, 3]);
  });
});
