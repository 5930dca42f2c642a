import assert from "node:assert/strict";
import { throwerOf } from "../connection/people.ts";

/** The ids of those who are to throw a team's stones in an end, in order. */
function order(rules, people, end = 1) {
  const stones = rules === "doubles" ? 5 : 8;
  const players = Array.from({ length: people }, (_, index) => ({
    id: index + 1,
    seat: "team1",
    connected: true,
  }));
  const at = (thrown) => ({
    settings: { rules },
    end,
    turnTeam: 1,
    players,
    teams: [{ stonesRemaining: stones - thrown }],
  });
  return Array.from({ length: stones }, (_, thrown) => throwerOf(at(thrown))?.player.id).join("");
}

describe("whose stone it is", () => {
  it("runs from lead to skip", () => {
    assert.deepEqual(
      [2, 3, 4].map((people) => order("world", people)),
      ["11112222", "11122233", "11223344"],
    );
  });
  it("is 1–3–1 in doubles", () => assert.equal(order("doubles", 2), "12221"));
  it("is not said for someone alone", () => assert.equal(order("classic", 1), ""));
  it("gives everyone on a big team a turn", () => {
    for (const people of [5, 6, 8])
      assert.equal(new Set(order("classic", people, 1) + order("classic", people, 2)).size, people);
  });
});
