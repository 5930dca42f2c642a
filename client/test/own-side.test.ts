import assert from "node:assert/strict";
import { DRAW } from "../../server/test/support/players.ts";
import { advance, startMatch } from "../../shared/match/advance.ts";
import { changed, DEFAULT_SETTINGS } from "../../shared/match/settings.ts";
import { matchViewOf } from "../../shared/protocol/match-view.ts";
import { News } from "../pages/match/news.ts";
import { OwnBrush } from "../connection/own-brush.ts";
import { Repeats } from "../pages/match/repeats.ts";
import { statusOf } from "../sheet/words/status.ts";
import { Notices } from "../ui/notices.ts";

describe("this device's brush", () => {
  it("is on the other team's stone only past the tee", () => {
    const brush = new OwnBrush(() => true);
    const lastShot = { team: 2, n: 1 };
    const stateAt = (y) => ({
      shot: 0,
      turnTeam: 2,
      sessionId: "own",
      players: { own: { id: 1, seat: "team1" } },
      lastShot,
      stones: [{ ...lastShot, x: 0, y }],
      brushes: [],
      toSweep: y > 0 ? [{ ...lastShot, by: 1 }] : [],
    });
    brush.sweep(stateAt(-2.5), 1);
    assert.deepEqual(
      [-2.5, 0.1].map((y) => brush.among(stateAt(y)).brushes.length),
      [0, 1],
    );
  });
});

describe("a second tap", () => {
  it("on Take the win is no request, unless the first was refused", () => {
    const repeats = new Repeats();
    const tap = (choice = "win") => repeats.isRepeat("remedy", { choice });
    assert.deepEqual([tap("wait"), tap(), tap()], [false, false, true]);
    repeats.forget();
    assert.equal(tap(), false);
  });
});

describe("the warning that a throw did not get through", () => {
  it("goes once the stone has been thrown, from whichever tab", () => {
    const notices = new Notices();
    const news = new News(notices);
    const state = { players: {}, requests: [], settings: {} };
    const change = { state, before: state, earlier: state };
    news.tell({ ...change, rejoined: true }, { throwing: true });
    assert.match(notices.message.value, /did not get through/);
    news.tell({ ...change, movedOn: true }, {});
    assert.equal(notices.message.value, undefined);
  });
});

describe("the status", () => {
  const picture = { live: true, stones: [], counters: [] };
  const said = (match) => statusOf({ state: matchViewOf(match), picture })[0];

  it("says that time ran out for a decision, and for a throw after its stone has stopped", () => {
    const settings = changed(DEFAULT_SETTINGS, { rules: "doubles" });
    const move = { shot: 0, timedOut: true };
    const chosen = advance(startMatch({ settings, hammer: 1 }), {
      ...move,
      type: "decide",
      team: 1,
      choice: "hammer",
    });
    assert.equal(said(chosen), "Time ran out for Team 1: hammer taken");
    const thrown = advance(chosen, { ...move, type: "throw", team: 2, by: "", call: DRAW });
    const outcome = { stones: chosen.stones, out: [], contacts: [], paths: [], hogToHog: 0 };
    assert.equal(said(advance(thrown, { type: "rest", outcome })), "Time ran out for Team 2");
  });
});
