import assert from "node:assert/strict";
import { eventView } from "../../server/bonspiel/view.ts";
import { handOver, withdraw } from "../../shared/bonspiel/play.ts";
import { called, open, started, win } from "../../shared/test/support/events.ts";
import { nextFor } from "../common/event/next.ts";

/** What each team is told. */
function told(event) {
  const view = eventView({ event, version: 1 });
  return Object.fromEntries(view.teams.map((team) => [team.id, nextFor(view, team).kind]));
}

describe("what a player does next", () => {
  for (const [format, playoff] of [
    ["knockout", "none"],
    ["roundRobin", "none"],
    ["roundRobin", "page"],
    ["schenkel", "none"],
    ["schenkel", "page"],
  ]) {
    it(`is true at every step of a ${format} with ${playoff === "page" ? "a" : "no"} playoff`, () => {
      for (let size = 4; size <= 11; size++) {
        let event = started(format, size, { playoff }, size);
        const sentHome = new Set();
        const promised = new Set();
        for (let step = 0; open(event).length > 0; step++) {
          const playing = open(event).flatMap(({ teams }) => teams);
          for (const [team, kind] of Object.entries(told(event))) {
            assert.equal(kind === "play", playing.includes(team));
            if (kind === "out") sentHome.add(team);
            else assert.ok(!sentHome.has(team), `${team} was out, and then told ${kind}`);
            if (kind === "play") promised.delete(team);
            // With an odd number, the last round of a Schenkel may turn out to be a bye.
            if (kind === "against" || (kind === "pending" && format !== "schenkel"))
              promised.add(team);
          }
          const game = open(event)[step % open(event).length];
          event = win(event, game, game.teams[step % 2]);
        }
        assert.deepEqual([...promised], []);
        assert.deepEqual([...new Set(Object.values(told(event)))], ["over"]);
      }
    });
  }

  it("is to finish a game as it began, if the team changes hands in the middle of it", () => {
    const event = started("knockout", 2);
    const [{ id }] = open(event);
    const [late, early] = [true, false].map((underWay) =>
      called(handOver(event, "t1", "club", new Set(underWay ? [id] : []))),
    );
    const back = handOver(early, "t1", undefined, new Set([id]));
    assert.deepEqual(
      [late, early, back].map((each) => told(each).t1),
      ["play", "computer", "computer"],
    );
  });

  it("tells of a bye, a loss, a withdrawal and a pause", () => {
    let event = started("knockout", 7);
    const [first, second] = open(event);
    assert.equal(told(event)[event.byes[0].team], "bye");
    event = withdraw(
      win({ ...event, paused: true }, first, first.teams[0]),
      second.teams[0],
      new Map(),
    );
    assert.deepEqual(
      [...first.teams, second.teams[0]].map((team) => told(event)[team]),
      ["paused", "out", "withdrawn"],
    );
  });
});
