import assert from "node:assert/strict";
import { chanceOf } from "../analysis/evaluation.ts";
import { reportOf } from "../analysis/report.ts";
import { advance, stonesRemaining } from "../match/advance.ts";
import { settingsFault } from "../match/position.ts";
import { changed, DEFAULT_SETTINGS } from "../match/settings.ts";
import { joinOptions, parse } from "../protocol/messages.ts";
import { endOf, extend, timelineOf } from "../record/timeline.ts";
import { play, playEnd, rest, start, stone, throwBy } from "./support/matches.ts";

/** The actions of a stone that stops at `[x, y]`, or with no place, goes over the back line. */
function throwTo(match, place, more = {}) {
  const thrown = throwBy(match);
  const { team, n } = advance(match, thrown).lastShot;
  const out = [{ ...stone(team, 0, 2, n), reason: "back" }];
  return [thrown, { ...(place ? rest([stone(team, ...place, n)]) : rest([], { out })), ...more }];
}
const draw = (match, ...places) =>
  places.reduce((at, place) => throwTo(at, place).reduce(advance, at), match);
const distances = ({ buttonDraw }) => buttonDraw.throws.map(({ distance }) => distance);

const opening = (more) => start(1, { firstHammer: "draw", ...more });

const set = (match, firstHammer) =>
  advance(match, { type: "configure", settings: changed(match.settings, { firstHammer }) });

describe("a draw to the button for first hammer", () => {
  it("is one stone each at an empty house, and the nearer takes hammer with all its stones", () => {
    const half = draw(opening(), [0.3, 0.4]);
    assert.deepEqual([half.end, half.stones, half.turnTeam], [0, [], 1]);
    assert.deepEqual([stonesRemaining(half, 1), stonesRemaining(half, 2)], [1, 0]);

    for (const [place, hammer] of [
      [[0, -0.49], 1],
      [[0.51, 0], 2],
    ]) {
      const match = draw(half, place);
      assert.deepEqual(
        [match.end, match.hammer, match.turnTeam, match.stones, match.scoreboard, match.phase],
        [1, hammer, 3 - hammer, [], [], "aiming"],
      );
      assert.deepEqual(
        [stonesRemaining(match, 1), play(match).lastShot.n, distances(match)[0]],
        [8, 1, 0.5],
      );
    }
  });

  it("counts 199.6 cm for a stone that is short, wide or through, and measures a biter", () => {
    const match = draw(opening(), [0, -7], [2.1, 0], undefined, [0, 1.97]);
    assert.deepEqual([distances(match), match.hammer], [[1.996, 1.996, 1.996, 1.97], 1]);
  });

  it("is thrown again when level within a millimetre, and after three tries goes by lot", () => {
    const tied = draw(opening(), [0, 0.2], [0.201, 0], undefined, undefined, [0, 0]);
    assert.deepEqual([tied.end, tied.buttonDraw.winner], [0, undefined]);
    for (const lot of [1, 2]) {
      const match = throwTo(tied, [0, 0], { lot }).reduce(advance, tied);
      assert.deepEqual([match.end, match.hammer, match.buttonDraw.byLot], [1, lot, true]);
    }
  });

  it("gives its winner the first choice in doubles, with no stones placed until then", () => {
    assert.deepEqual(
      [opening({ rules: "doubles" }).phase, opening({ rules: "doubles" }).stones],
      ["aiming", []],
    );
    const match = draw(opening({ rules: "doubles" }), [0, 0.1], [0, 0.5]);
    assert.deepEqual([match.phase, match.turnTeam, stonesRemaining(match, 1)], ["deciding", 2, 5]);
  });

  it("comes and goes with its setting until a stone is thrown", () => {
    assert.deepEqual(set(start(), "draw"), opening());
    assert.deepEqual(set(opening(), "lot"), start());
  });

  it("is end 0 of the record, and moves the chart without being the shot of the match", () => {
    let timeline = timelineOf({ hammer: 1, settings: opening({ ends: 1 }).settings, actions: [] });
    for (const place of [
      [0, 0.05],
      [0, 1],
    ])
      timeline = throwTo(timeline.match, place).reduce(extend, timeline);
    assert.deepEqual(
      [endOf(timeline, 0).shots.length, endOf(timeline, 0).stones.length, endOf(timeline, 1).shots],
      [2, 2, []],
    );
    const { chances, best } = reportOf(extend(timeline, { type: "concede", team: 1 }));
    assert.deepEqual([chances[0], chances[1] < 0.25, best], [0.5, true, undefined]);
  });
});

const level = () => playEnd(playEnd(start(1, { ends: 2, tiebreak: "draw" }), 1, 2), 2, 2);

const lastStone = (tiebreak) =>
  chanceOf(start(1, { ends: 1, tiebreak, position: { hammer: 1, thrown: 14, stones: [] } }), 1);

describe("a draw to the button for a tie", () => {
  it("takes the place of an extra end, and adds nothing to the score", () => {
    assert.deepEqual([level().end, level().phase, stonesRemaining(level(), 1)], [3, "aiming", 1]);
    const match = draw(level(), [0, 0.4], [0, 0.3]);
    assert.deepEqual(
      [match.phase, match.finish, match.winner, match.scoreboard.length],
      ["over", "played", 1, 2],
    );
  });

  it("is not held when one team is ahead", () => {
    const match = playEnd(start(1, { ends: 1, tiebreak: "draw" }), 2, 1);
    assert.deepEqual([match.winner, match.buttonDraw], [2, undefined]);
  });

  it("makes a blank last end worth half a win, and not a second hammer", () => {
    assert.ok(lastStone("draw") < lastStone("ends"));
    assert.equal(chanceOf(level(), 1), 0.5);
  });
});

const settingsOf = (settings) => parse(joinOptions, { code: "ROOM", settings }).settings;

describe("the settings for clocks and draws", () => {
  it("are left out of a match while they have their defaults", () => {
    assert.deepEqual(
      settingsOf({ clock: 0, firstHammer: "lot", tiebreak: "ends" }),
      DEFAULT_SETTINGS,
    );
    for (const change of [
      { clock: 10 },
      { clock: 120 },
      { firstHammer: "draw" },
      { tiebreak: "draw" },
    ]) {
      assert.deepEqual(settingsOf(change), { ...DEFAULT_SETTINGS, ...change });
      assert.equal(
        settingsFault(changed(DEFAULT_SETTINGS, { ...change, rated: true })).code,
        "ratedExtras",
      );
    }
  });

  it("refuse a clock outside 10 to 120 whole seconds", () => {
    for (const clock of [9, 121, 30.5, "30", -1])
      assert.throws(() => settingsOf({ clock }), /0, or 10 to 120/);
  });
});
