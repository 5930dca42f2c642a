import assert from "node:assert/strict";
import { hint, hintQuestion } from "../../shared/computer/advice.ts";
import { callFor, finishOf } from "../../shared/computer/candidates.ts";
import { planShot } from "../../shared/computer/skip.ts";
import { RINGS } from "../../shared/curling/sheet.ts";
import { advance, startMatch } from "../../shared/match/advance.ts";
import { PRESETS } from "../../shared/match/presets.ts";
import { changed, DEFAULT_SETTINGS, iceOf } from "../../shared/match/settings.ts";
import { LINEUPS } from "../../shared/match/skill/lineups.ts";
import { nextThrower } from "../../shared/match/skill/throwers.ts";
import { AWAY, call } from "./support/players.ts";

/** Team 1 has hammer, and is so far ahead. Gives what the champion calls, and where that would stop. */
function callIn(format, lead, ends, stones = []) {
  const scoreboard = [{ team1: Math.max(0, lead), team2: Math.max(0, -lead) }];
  const position = { hammer: 1, thrown: stones.length, stones, scoreboard };
  const match = startMatch({
    settings: changed(DEFAULT_SETTINGS, { ...format, ends, position }),
    hammer: 1,
  });
  const plan = planShot({ match, lineup: LINEUPS.champion, variety: ends + lead, quick: true });
  const ice = iceOf(match);
  return { ...plan, stop: finishOf(ice, callFor(ice, { ...plan, x: plan.broom.x })) };
}

const hints = (layout) => hint(hintQuestion({ team: 1, rules: "world", ...layout })).shots;

describe("the champion, as a skip", () => {
  for (const preset of ["quick", "championship"])
    it(`opens in front of the tee without hammer, in ${preset}`, () => {
      for (const lead of [-2, -1, 0, 1])
        for (const ends of [2, 8])
          assert.ok(callIn(PRESETS[preset], lead, ends).stop.y < 0, `${lead} ${ends}`);
    });

  it("puts a corner guard in front of the house, and not beside it", () => {
    for (const ends of [2, 3]) {
      const { intent, stop } = callIn(PRESETS.championship, -2, ends, [{ team: 2, x: 0, y: -0.6 }]);
      assert.equal(intent, "cornerGuard");
      assert.ok(stop.y < -1.7 && Math.abs(stop.x) < RINGS.twelve);
    }
  });

  it("hints at a corner guard, two down with hammer in the last end, and never at guarding their stone", () => {
    const shots = hints({
      stones: [{ team: 2, x: 0, y: -0.55 }],
      left: 15,
      score: [0, 2],
      endsLeft: 1,
    });
    assert.deepEqual(
      [shots[0].intent, shots[0].reason],
      ["cornerGuard", { means: "coverAtSide", purpose: "two" }],
    );
    assert.ok(shots.every(({ intent }) => intent !== "guard" && intent !== "centreGuard"));
  });

  it("blanks to keep the hammer for the last end, and says so", () => {
    const [best] = hints({
      stones: [{ team: 2, x: 0.8, y: -0.4 }],
      left: 1,
      score: [3, 3],
      endsLeft: 2,
    });
    assert.deepEqual(
      [best.intent, best.reason],
      ["blank", { means: "clearsHouse", purpose: "blank" }],
    );
  });
});

describe("Beginner", () => {
  const nothing = { stones: [], out: [], contacts: [], paths: [], hogToHog: 0 };
  function shakinessAfter(calls) {
    let match = startMatch({ settings: DEFAULT_SETTINGS, hammer: 2 });
    for (const each of calls.flatMap((own) => [own, AWAY])) {
      match = advance(match, {
        type: "throw",
        shot: match.shot,
        team: match.turnTeam,
        by: "",
        call: each,
      });
      match = advance(match, { type: "rest", outcome: nothing });
    }
    return nextThrower(match, 2, LINEUPS.beginner).shakiness;
  }

  it("steadies against a team that makes the same call three times running, until it makes another", () => {
    const same = call("7");
    assert.deepEqual(
      [
        [same, same],
        [same, same, same],
        [same, same, same, call("7", -1.28)],
      ].map(shakinessAfter),
      [4.5, 1.6, 4.5],
    );
  });
});
