import assert from "node:assert/strict";
import { DRILLS } from "../../shared/analysis/tasks/drills.ts";
import { endFeat, featsIn, finestIn, latestFeat } from "../../shared/analysis/feats.ts";
import { CLASSIC_ICE } from "../../shared/ice/conditions.ts";
import { simulate } from "../../shared/physics/slide.ts";
import { extend } from "../../shared/record/timeline.ts";
import { start, throwBy } from "../../shared/test/support/matches.ts";
import { AWAY, call, DRAW } from "./support/players.ts";
import { useServer } from "./support/rooms.ts";
import { until } from "./support/wait.ts";

const red = (x, y) => ({ team: 1, x, y });
const yellow = (x, y) => ({ team: 2, x, y });
const IN_LINE = [yellow(0, -1), yellow(0, 0.2)];
const DOUBLE = call("normal", -0.3);

/** Red throws first, on Rapier's ice. */
function momentsOf(stones, shots, settings = {}, thrown = 8) {
  let timeline = {
    match: start(2, { position: { hammer: 2, thrown, stones }, ...settings }),
    moments: [],
  };
  for (const shot of shots) {
    const { match } = timeline;
    timeline = extend(timeline, { ...throwBy(match), call: shot });
    const outcome = simulate(CLASSIC_ICE, match.stones, timeline.match.lastShot, shot);
    timeline = extend(timeline, { type: "rest", outcome });
  }
  return timeline.moments;
}

describe("a feat", () => {
  // prettier-ignore
  for (const [feat, what, stones, shot] of [
    ["double", "two of theirs out", IN_LINE, DOUBLE],
    ["triple", "three of theirs out", [yellow(0, -1), yellow(0.3, -0.6), yellow(-0.3, -0.6)], call("peel", -0.33)],
    ["comeAround", "a draw for shot behind a guard", [yellow(0, -3)], call("9", -1.3)],
    ["freeze", "a stone frozen to their counter", [yellow(0.5, 0.7)], call("8", -0.81)],
    ["raise", "a guard raised for shot", [red(-0.1, -2.3), yellow(1.2, 0)], call("7", -1.09)],
    ["runBack", "a run-back for shot", DRILLS.runBack.stones, call("board", -0.67)],
    ["button", "a draw that takes the button from them", [yellow(0.6, 0)], DRAW],
    [undefined, "the button of an empty house", [], DRAW],
    [undefined, "the button, when it lay shot already", [red(0.6, 0)], DRAW],
    [undefined, "a plain takeout", [yellow(1, 0)], call("normal", 0.63)],
    [undefined, "a freeze to its own stone", [red(0.5, 0.7)], call("8", -0.81)],
    [undefined, "a come-around that is only second shot", [yellow(0, -3), yellow(0.6, 0)], call("9", -1.3)],
  ]) {
    it(`is ${feat ?? "not made"} of ${what}`, () => assert.equal(latestFeat(momentsOf(stones, [shot])), feat));
  }

  it("is never the computer's, or a shot that is taken back", () => {
    const computer = { team: 1, level: "champion" };
    assert.equal(latestFeat(momentsOf(IN_LINE, [DOUBLE], { computer })), undefined);
    const guarded = [yellow(0, -3), yellow(0, -1.8)];
    assert.equal(latestFeat(momentsOf(guarded, [call("peel", -0.17)], {}, 4)), "double");
    assert.equal(
      latestFeat(momentsOf(guarded, [call("peel", -0.17)], { rules: "world" }, 4)),
      undefined,
    );
  });

  it("is named once an end for each team", () => {
    const moments = momentsOf([yellow(0.9, 0)], [DRAW, call("normal", -0.55), DRAW]);
    assert.deepEqual(featsIn(moments), ["button", undefined, undefined]);
    assert.equal(latestFeat(moments.slice(2)), "button");
  });

  it("is the shot to share, or else a team's last stone is", () => {
    const moments = momentsOf(IN_LINE, [DOUBLE, AWAY, AWAY, AWAY, AWAY]);
    assert.deepEqual(
      [undefined, 1, 2].map((team) => finestIn(moments, team)),
      [1, 1, 4],
    );
  });

  it("is an end that is stolen, or worth three", () => {
    const ends = [
      [0, 0],
      [1, 0],
      [2, 0],
      [3, 0],
      [0, 1],
    ];
    assert.deepEqual(
      ends.map(([team1, team2]) => endFeat({ team1, team2 }, 1)),
      [
        undefined,
        undefined,
        undefined,
        { team: 1, points: 3, stolen: false },
        { team: 2, points: 1, stolen: true },
      ],
    );
  });
});

describe("a room", () => {
  const server = useServer();

  it("names a feat in the patch that ends its throw, and not on the next", async () => {
    const { lead, hammer } = await server.pair({
      settings: { position: { hammer: 2, thrown: 8, stones: IN_LINE } },
    });
    await lead.play(DOUBLE);
    assert.equal(lead.state.lastShot.feat, "double");
    await until(() => hammer.state.shot === 1);
    await hammer.play(AWAY);
    assert.equal(hammer.state.lastShot.feat, undefined);
  });
});
