import assert from "node:assert/strict";
import { merged } from "../pages/carry/merging.ts";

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
    drills: "draw,guard",
    visits: [visit("MINE", "team1"), visit("BOTH", "team1"), visit("SEEN")],
    events: [
      { id: "RUN", key: "new key" },
      { id: "PLAYED", team: "t1", pass: "pass" },
    ],
    daily: { "2027-01-01": { tries: [true] }, "2027-01-02": { tries: [false] } },
    puzzles: { level: 700, done: [1, 2] },
  });
  const come = stored({
    name: "Zoë",
    muted: "yes",
    drills: "draw,raise",
    visits: [visit("BOTH", "team2"), visit("SEEN", "team2"), visit("OLD", "team1")],
    events: [{ id: "RUN", key: "old key", team: "t2" }],
    daily: { "2027-01-01": { tries: [false] }, "2027-01-02": { tries: [true] } },
    puzzles: { level: 900, done: [2, 3] },
    places: { BOTH: 0, SEEN: 0, OLD: 1, RUN: 0 },
  });
  const all = merged(own, come, ["first", "second"]);

  it("leaves that its own secret, name and seats, and adds the seats and teams that it lacked", () => {
    assert.deepEqual([all.device, all.name, all.muted], ["own", "Tablet", "yes"]);
    assert.deepEqual(JSON.parse(all.secrets), { SEEN: "first", OLD: "second", RUN: "first" });
  });

  it("loses no match, key or progress of either", () => {
    const [visits, events, daily, puzzles] = ["visits", "events", "daily", "puzzles"].map((key) =>
      JSON.parse(all[key]),
    );
    assert.deepEqual(
      visits.map(({ code, seat }) => `${code} ${seat}`),
      ["BOTH team1", "SEEN team2", "OLD team1", "MINE team1"],
    );
    assert.deepEqual(events[0], { id: "RUN", key: "new key", otherKey: "old key", team: "t2" });
    assert.deepEqual(Object.values(daily), [{ tries: [true] }, { tries: [true] }]);
    assert.deepEqual([all.drills, puzzles], ["draw,guard,raise", { level: 900, done: [1, 2, 3] }]);
  });

  it("keeps the rinks of both, with the key of one that an account had brought", () => {
    const [mine, theirs] = [
      [{ id: "a", key: "1" }, { id: "b" }],
      [
        { id: "b", key: "2" },
        { id: "c", key: "3" },
      ],
    ];
    const { rinks } = merged(stored({ rinks: mine }), stored({ rinks: theirs }), []);
    assert.deepEqual(
      JSON.parse(rinks)
        .map(({ id, key }) => id + key)
        .toSorted(),
      ["a1", "b2", "c3"],
    );
  });

  it("replaces only a copy that has been taken back when it is carried again, and survives storage that makes no sense", () => {
    const secrets = all.secrets.replaceAll("first", "third");
    assert.deepEqual(merged(all, come, ["third", "fourth"], ["first"]), { ...all, secrets });
    assert.equal(
      merged({ ...own, visits: "{", daily: "7", puzzles: "null" }, come, []).device,
      "own",
    );
  });
});
