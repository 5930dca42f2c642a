import assert from "node:assert/strict";
import { merged } from "../carry/merging.ts";

const stored = (items) =>
  Object.fromEntries(
    Object.entries(items).map(([key, value]) => [
      key,
      typeof value === "string" ? value : JSON.stringify(value),
    ]),
  );
const visit = (code, seat) => ({ code, matchId: `match-${code}`, seat, playedAs: seat });

describe("a device that is carried to a browser that has played", () => {
  const own = stored({
    device: "own",
    name: "Tablet",
    muted: "yes",
    drills: "draw,guard",
    visits: [visit("MINE", "team1"), visit("BOTH", "team1"), visit("SEEN")],
    events: [
      { id: "RUN", key: "key" },
      { id: "PLAYED", team: "t1", pass: "pass" },
    ],
    daily: { "2027-01-01": { tries: [true] }, "2027-01-02": { tries: [false] } },
    puzzles: { level: 700, done: [1, 2] },
  });
  const come = stored({
    device: "come",
    name: "Zoë",
    drills: "draw,raise",
    visits: [visit("BOTH", "team2"), visit("OLD", "team1")],
    events: [{ id: "RUN", team: "t2", pass: "other" }],
    daily: { "2027-01-01": { tries: [false] }, "2027-01-02": { tries: [true] } },
    puzzles: { level: 900, done: [2, 3] },
    secrets: { OLD: "older" },
  });
  const all = merged(own, come);

  it("becomes that device, and keeps its own seats and teams under its old secret", () => {
    assert.deepEqual([all.device, all.name, all.muted], ["come", "Zoë", "yes"]);
    assert.deepEqual(JSON.parse(all.secrets), { MINE: "own", PLAYED: "own", OLD: "older" });
  });

  it("loses no match, key or progress of either", () => {
    const [visits, events, daily, puzzles] = ["visits", "events", "daily", "puzzles"].map((key) =>
      JSON.parse(all[key]),
    );
    assert.deepEqual(
      visits.map(({ code }) => code),
      ["BOTH", "OLD", "MINE", "SEEN"],
    );
    assert.deepEqual(events[0], { id: "RUN", key: "key", team: "t2", pass: "other" });
    assert.deepEqual(Object.values(daily), [{ tries: [true] }, { tries: [true] }]);
    assert.deepEqual([all.drills, puzzles], ["draw,guard,raise", { level: 900, done: [1, 2, 3] }]);
  });

  it("is the same when it is carried twice, and survives storage that makes no sense", () => {
    const twice = merged(all, come);
    assert.deepEqual(JSON.parse(twice.secrets), JSON.parse(all.secrets));
    assert.deepEqual({ ...twice, secrets: "" }, { ...all, secrets: "" });
    assert.equal(merged({ ...own, visits: "{", daily: "7", puzzles: "null" }, come).device, "come");
  });
});
