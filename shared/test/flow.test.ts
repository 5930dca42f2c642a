import assert from "node:assert/strict";
import * as fc from "fast-check";
import { advance, replay, stonesRemaining } from "../match/advance.ts";
import { choicesOf, objection } from "../match/objections.ts";
import { settingsFault } from "../match/position.ts";
import { rulesOf, stonesInEnd } from "../match/rule-sets.ts";
import { totals, worthMeasuring } from "../match/scoring.ts";
import { changed, DEFAULT_SETTINGS } from "../match/settings.ts";
import { kindOf, sentenceFor } from "../problems.ts";
import { endOf, timelineOf } from "../record/timeline.ts";
import { championship } from "./support/championship.ts";
import { decide, play, rest, SEEDED, start, stone, throwBy } from "./support/matches.ts";
import { readRecord } from "./support/records.ts";

const places = ({ stones }) => stones.map(({ team, n, x, y }) => [team, n, x + 0, y]);
const score = (team1, team2) => ({ team1, team2 });
const doubles = (settings) => start(1, { rules: "doubles", ...settings });

/** Plays out a doubles end so that it finishes with just `stones` on the ice. */
function finishEnd(match, stones = []) {
  while (match.thrown < 9) match = play(match);
  return advance(advance(match, throwBy(match)), rest(stones));
}

describe("mixed doubles", () => {
  it("has 8 ends of 5 stones, and starts with a choice for the team that won the draw", () => {
    const match = doubles();
    assert.deepEqual(
      [match.settings.ends, stonesRemaining(match, 1), match.phase, match.turnTeam],
      [8, 5, "deciding", 1],
    );
    assert.equal(kindOf(objection(match, throwBy(match))), "notYourTurn");
    assert.equal(
      kindOf(objection(match, { type: "decide", shot: 0, team: 2, choice: "hammer" })),
      "notYourTurn",
    );
    assert.equal(
      kindOf(objection(match, { type: "decide", shot: 0, team: 1, choice: "restore" })),
      "invalid",
    );
  });

  for (const [choice, hammer, stones] of [
    [
      "hammer",
      1,
      [
        [1, 6, 0, 0.465],
        [2, 6, 0, -3.955],
      ],
    ],
    [
      "first",
      2,
      [
        [2, 6, 0, 0.465],
        [1, 6, 0, -3.955],
      ],
    ],
    [
      "powerLeft",
      1,
      [
        [1, 6, -1.219, -0.145],
        [2, 6, -1.1, -3.955],
      ],
    ],
    [
      "powerRight",
      1,
      [
        [1, 6, 1.219, -0.145],
        [2, 6, 1.1, -3.955],
      ],
    ],
  ]) {
    it(`places the stones for the choice "${choice}"`, () => {
      const match = decide(doubles(), choice);
      assert.deepEqual([places(match), match.hammer, match.turnTeam], [stones, hammer, 3 - hammer]);
      assert.equal(kindOf(objection(match, { type: "decide", shot: 0, team: 1, choice })), "stale");
    });
  }

  it("counts a placed stone", () => {
    const match = decide(doubles(), "hammer");
    assert.deepEqual(finishEnd(match, match.stones).scoreboard, [score(1, 0)]);
  });

  it("gives each team one power play, and none in an extra end", () => {
    const second = finishEnd(decide(doubles({ ends: 3 }), "powerLeft"));
    assert.deepEqual([second.turnTeam, choicesOf(second).length], [2, 4]);
    const third = finishEnd(decide(second, "hammer"));
    assert.deepEqual([third.turnTeam, choicesOf(third)], [1, ["hammer", "first"]]);
    const extra = finishEnd(decide(third, "hammer"));
    assert.deepEqual([extra.end, extra.turnTeam, choicesOf(extra)], [4, 2, ["hammer", "first"]]);
  });

  it("moves the hammer as in every change of end at the championships", function () {
    let changes = 0;
    for (const game of championship(this, "doubles-games.jsonl")) {
      let match = start(game.hammer[0], { rules: "doubles" });
      for (const [index, points] of game.ends.entries()) {
        match = decide(match, "hammer");
        assert.equal(match.hammer, game.hammer[index], `${game.id}, end ${index + 1}`);
        const team = points[0] > 0 ? 1 : 2;
        const counting = Array.from({ length: points[0] + points[1] }, (_, n) =>
          stone(team, 0.3 * n - 1, 0, n + 1),
        );
        // The score is wiped, since some teams played on after they had run out of stones.
        match = finishEnd({ ...match, scoreboard: [], end: 1 }, counting);
        if (index > 0) changes++;
      }
    }
    assert.equal(changes, 5134);
  });
});

const lastEnd = (rules, lead, thrown, stones = []) =>
  start(1, {
    rules,
    ends: 2,
    position: { hammer: 2, thrown, stones, scoreboard: [score(lead, 0)] },
  });

describe("running out of stones", () => {
  it("stops a world match once the team behind cannot draw level, and leaves the end unscored", () => {
    const match = lastEnd("world", 3, 11);
    assert.equal(play(match, [0, -3]).phase, "aiming");
    const over = play(match);
    assert.deepEqual(
      [over.phase, over.winner, over.finish, over.scoreboard.length],
      ["over", 1, "ranOut", 1],
    );
  });

  it("counts a stone that is knocked out, and the placed stone in doubles", () => {
    const match = lastEnd("doubles", 3, 6, [{ team: 2, x: 0, y: 0 }]);
    assert.equal(play(match).phase, "aiming");
    assert.equal(advance(advance(match, throwBy(match)), rest([])).finish, "ranOut");
  });

  it("stops between ends when those that are left are too few", () => {
    const position = { hammer: 1, thrown: 15, stones: [], scoreboard: [score(8, 0)] };
    assert.equal(play(start(1, { rules: "world", ends: 3, position })).phase, "aiming");
    const over = play(start(1, { rules: "world", ends: 3, position }), [0, 0]);
    assert.deepEqual([over.finish, over.scoreboard.length], ["ranOut", 2]);
  });

  it("never stops a classic match", () =>
    assert.equal(play(lastEnd("classic", 8, 11)).phase, "aiming"));
});

describe("a position", () => {
  const good = {
    hammer: 1,
    thrown: 3,
    stones: [stone(2, 0, 0), stone(1, 0.29, 0), stone(2, 1, -3)],
  };
  const faultOf = (change, settings) =>
    settingsFault(changed(DEFAULT_SETTINGS, { ...settings, position: { ...good, ...change } }));

  it("starts in mid-end, with the stones numbered in order for each team", () => {
    const match = start(2, { position: { ...good, scoreboard: [score(0, 2)] } });
    assert.equal(faultOf({}), undefined);
    assert.deepEqual([match.shot, match.end, match.hammer, match.turnTeam], [0, 2, 1, 1]);
    assert.deepEqual([stonesRemaining(match, 1), stonesRemaining(match, 2)], [7, 6]);
    assert.deepEqual(
      match.stones.map(({ n }) => n),
      [1, 1, 2],
    );
  });

  it("in doubles places nothing, skips the choice, and gives no two stones one number", () => {
    const match = doubles({ position: { hammer: 1, thrown: 0, stones: good.stones.slice(0, 2) } });
    assert.deepEqual([match.phase, match.stones.length], ["aiming", 2]);
    assert.deepEqual(places(play(match, [1, 1])).at(-1), [2, 2, 1, 1]);
  });

  for (const [change, cause, settings] of [
    [{ stones: [stone(1, 0, 0), stone(2, 0.28, 0)] }, /overlap/],
    [{ stones: [stone(1, 2.24, 0)] }, /out of play/],
    [{ stones: [stone(1, 0, 1.98)] }, /out of play/],
    [{ stones: [stone(1, 0, -6.3)] }, /out of play/],
    [{ stones: [stone(1, 0, -7)] }, /out of play/, { rules: "world" }],
    [{ thrown: 2 }, /2 of Team 2's stones, but with 2 thrown there can be only 1/],
    [{ thrown: 16 }, /at most 15/],
    [{ thrown: 10 }, /at most 9/, { rules: "doubles" }],
    [{ scoreboard: [score(1, 1)] }, /both teams score/],
    [{ scoreboard: [score(9, 0)] }, /more than 8/],
    [{ scoreboard: [score(7, 0)] }, /more than 6/, { rules: "doubles" }],
    [{ scoreboard: [score(1, 0), score(0, 1)] }, /end 1 the match is already won/, { ends: 1 }],
    [
      { scoreboard: [score(8, 0), score(1, 0)] },
      /end 2 the match is already won/,
      { rules: "world", ends: 3 },
    ],
  ]) {
    it(`is refused for ${JSON.stringify({ ...change, ...settings })}`, () =>
      assert.match(sentenceFor(faultOf(change, settings)), cause));
  }
});

const measured = (...stones) =>
  worthMeasuring(stones.map(([team, y]) => stone(team, 0, y))).map(({ y }) => y);

describe("the measure", () => {
  it("is offered for first stone, for a later counter, and for a biter", () => {
    assert.deepEqual(measured([2, -0.52], [1, 0.5]), [0.5, -0.52]);
    assert.deepEqual(measured([1, 0], [2, -0.9], [1, 0.93]), [-0.9, 0.93]);
    assert.deepEqual(measured([1, 0], [1, -1.98]), [-1.98]);
  });

  it("is not offered when the count is plain", () => {
    assert.deepEqual(measured([1, 0.5], [1, -0.51], [2, 1], [2, -1.01], [1, -1.98]), []);
  });
});

const moved = (each, to) => (to ? [stone(each.team, to[0] / 10, to[1] / 10, each.n)] : []);

function nextActions(match, { shooter, hit, to, choice }) {
  const choices = choicesOf(match);
  if (choices.length > 0)
    return [
      {
        type: "decide",
        shot: match.shot,
        team: match.turnTeam,
        choice: choices[choice % choices.length],
      },
    ];
  const { team, n } = advance(match, throwBy(match)).lastShot;
  const struck = hit === null ? undefined : match.stones[hit % match.stones.length];
  const stones = [
    ...match.stones.flatMap((each) =>
      each === struck ? moved(each, to && [to[0], Math.max(to[1], -60)]) : [each],
    ),
    ...moved({ team, n }, shooter),
  ];
  const out = [...(struck && !to ? [struck] : []), ...(shooter ? [] : [stone(team, 0, 2, n)])].map(
    (each) => ({ ...each, reason: "back" }),
  );
  const contacts = struck
    ? [
        {
          step: 1,
          stones: [
            { team, n },
            { team: struck.team, n: struck.n },
          ],
          speed: 1,
        },
      ]
    : [];
  return [throwBy(match), rest(stones, { out, contacts })];
}

describe("any match under any rules", () => {
  const spot = fc.option(
    fc.tuple(fc.integer({ min: -20, max: 20 }), fc.integer({ min: -68, max: 18 })),
    { freq: 4 },
  );
  const turn = fc.record({
    shooter: spot,
    hit: fc.option(fc.nat(), { freq: 2 }),
    to: spot,
    choice: fc.nat(),
  });

  it("keeps its books, and is told again exactly by its record", () => {
    const seen = new Set();
    const turns = fc.array(turn, { minLength: 40, maxLength: 70 });
    fc.assert(
      fc.property(
        fc.constantFrom("classic", "world", "doubles"),
        fc.constantFrom(1, 2),
        fc.integer({ min: 1, max: 3 }),
        turns,
        (rules, hammer, ends, plan) => {
          const settings = changed(DEFAULT_SETTINGS, { rules, ends });
          const record = {
            version: 1,
            id: "a",
            createdAt: "2026-01-01T00:00:00Z",
            hammer,
            settings,
            actions: [],
          };
          let match = replay(record);
          const most = stonesInEnd(rulesOf(match));
          for (const each of plan) {
            if (match.phase === "over") break;
            const before = match;
            const actions = nextActions(match, each);
            record.actions.push(...actions);
            match = actions.reduce(advance, match);
            seen.add(match.finish).add(match.lastShot?.violation?.rule);

            assert.equal(
              new Set(match.stones.map(({ team, n }) => `${team}/${n}`)).size,
              match.stones.length,
            );
            for (const team of [1, 2]) {
              assert.ok(
                match.stones.filter((one) => one.team === team).length +
                  stonesRemaining(match, team) <=
                  most,
              );
            }
            assert.equal(
              match.shot,
              match.scoreboard.length * 2 * rulesOf(match).stones +
                (match.thrown % (2 * rulesOf(match).stones)),
            );
            const { team1, team2 } = totals(match.scoreboard);
            if (match.winner) assert.equal(match.winner, team1 > team2 ? 1 : team2 > team1 && 2);
            if (actions.length === 2 && match.lastShot.violation?.restored)
              assert.deepEqual(places(match).toSorted(), places(before).toSorted());
            if (rules === "classic")
              assert.ok(!match.lastShot.violation && match.phase !== "deciding");
          }
          const told = timelineOf(readRecord(JSON.parse(JSON.stringify(record))));
          assert.equal(JSON.stringify(told.match), JSON.stringify(match));
          const played = Array.from(
            { length: match.end },
            (_, index) => endOf(told, index + 1) ?? [],
          ).flat();
          assert.equal(played.flatMap(({ shots }) => shots).length, match.shot);
        },
      ),
      SEEDED,
    );
    for (const event of ["played", "ranOut", "takeout", "tick"]) assert.ok(seen.has(event), event);
  });
});
