import assert from "node:assert/strict";
import { advance, replay } from "../match/advance.ts";
import { endOf, timelineOf } from "../record/timeline.ts";
import { start, stone } from "./support/matches.ts";
import { readRecord } from "./support/records.ts";

const TWO = [stone(2, 0, 0), stone(2, 0.5, 0)];
const recordOf = ({ settings }, actions) =>
  readRecord({
    version: 1,
    id: "a",
    createdAt: "2026-01-01T00:00:00Z",
    settings,
    hammer: 1,
    actions,
  });

describe("conceding in mid-end", () => {
  // prettier-ignore
  for (const [what, rules, thrown, stones, scoreboard] of [
    ["scores what the only team with a stone left lies", "world", 15, TWO, [{ team1: 0, team2: 2 }]],
    ["does so in doubles", "doubles", 9, TWO, [{ team1: 0, team2: 2 }]],
    ["scores nothing while both have stones", "world", 14, TWO, []],
    ["scores nothing for a team that has thrown them all", "world", 15, [stone(1, 0, 0)], []],
    ["scores no blank for an empty house", "world", 15, [], []],
    ["scores nothing in the classic game", "classic", 15, TWO, []],
  ]) {
    it(`${what}, whoever concedes`, () => {
      const match = start(2, { rules, position: { hammer: 2, thrown, stones } });
      for (const team of [1, 2]) {
        const after = advance(match, { type: "concede", team });
        assert.deepEqual([after.scoreboard, after.winner], [scoreboard, 3 - team]);
        const end = endOf(timelineOf(recordOf(match, [{ type: "concede", team }])), 1);
        assert.deepEqual([end.score, end.stones.length], [scoreboard[0] ?? null, stones.length]);
      }
    });
  }
});

describe("a stored match", () => {
  it("opens though a power play was undone in it, by a change of rules and back", () => {
    const match = start(1, { rules: "doubles" });
    const { settings } = match;
    const record = recordOf(match, [
      { type: "decide", shot: 0, team: 1, choice: "powerLeft" },
      { type: "configure", settings: { ...settings, rules: "classic" } },
      { type: "configure", settings },
      { type: "decide", shot: 0, team: 1, choice: "first" },
    ]);
    assert.deepEqual([replay(record).hammer, replay(record).powerPlays[1]], [2, 0]);
  });
});
