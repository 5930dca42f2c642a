import assert from "node:assert/strict";
import { changeOf } from "../connection/snapshot.ts";
import { TeamAim } from "../pages/match/team-aim.ts";

const room = (aim, sessionId = "a") => ({
  phase: "aiming",
  shot: 0,
  turnTeam: 1,
  settings: {},
  sessionId,
  players: { [sessionId]: { id: 1, seat: "team1" } },
  aim: { by: 0, broom: { x: -1.3, y: 0 }, weight: "7", curl: "cw", ...aim },
});

/** A device that has seen `first`, and then chosen `weight`. */
function device(first, weight) {
  const sent = [];
  const team = new TeamAim(
    (message) => sent.push(message.weight),
    () => {},
  );
  let before;
  const sees = (state) => (
    team.follow(changeOf(state, before)),
    (before = state),
    team.aim.value.weight
  );
  sees(first);
  team.adjust((aim) => ({ ...aim, weight }));
  return { sent, sees };
}

describe("a team's call", () => {
  it("is not undone by the echo of an earlier change", () => {
    assert.equal(device(room(), "3").sees(room({ by: 1, weight: "5" })), "3");
  });

  it("gives way to a teammate's, and to another tab's once its own has been echoed", () => {
    assert.equal(device(room(), "3").sees(room({ by: 2, weight: "5" })), "5");
    const { sees } = device(room(), "3");
    sees(room({ by: 1, weight: "3" }));
    assert.equal(sees(room({ by: 1, weight: "peel" })), "peel");
  });

  it("is a teammate's again after a change was lost in a drop", () => {
    assert.equal(device(room({ by: 2 }), "peel").sees(room({ by: 2 }, "b")), "7");
  });
});
