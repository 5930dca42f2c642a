import assert from "node:assert/strict";
import { sameStone } from "../curling/stones.ts";
import { advance } from "../match/advance.ts";
import { decide, rest, start, throwBy } from "./support/matches.ts";

const HOG = -21 * 0.3048;
const OUT = undefined;
const [GUARD, CORNER, HOUSE] = [
  [0, -3],
  [1.2, -3],
  [0.5, 0.5],
];
const own = (from, to) => ({ own: true, from, to });
const theirs = (from, to) => ({ own: false, from, to });

/**
 * The end's stone number `nth` moves each of `stones` from → to, and stops at `shooter`. What comes
 * of it under classic, world and doubles is that it `stands`, the shooter is `hogged`, the stones
 * are `restored`, or it is a `tick`. A dash is for a case that those rules cannot reach.
 */
const CASES = [
  [
    "a stone hits a guard and stops on the hog line",
    7,
    [theirs([0.6, HOG + 0.2], [0.7, -5])],
    [0.5, HOG],
    "hogged stands stands",
  ],
  ["a stone stops on the hog line untouched", 7, [], [0, HOG], "hogged hogged hogged"],
  ["a stone stops just past the hog line", 1, [], [0, HOG + 0.146], "stands stands stands"],
  [
    "a stone passes one that was spared",
    3,
    [theirs([0.5, HOG], [0.5, HOG])],
    HOUSE,
    "- stands stands",
  ],
  [
    "stone 3 removes one that was spared",
    3,
    [theirs([0.5, HOG], OUT)],
    HOUSE,
    "- restored restored",
  ],
  [
    "stone 2 taps a guard, which stays in, and rolls out",
    2,
    [theirs(CORNER, [1.4, -2.5])],
    OUT,
    "stands stands stands",
  ],
  [
    "stone 2 removes an opposing guard",
    2,
    [theirs(CORNER, OUT)],
    CORNER,
    "stands restored restored",
  ],
  ["stone 4 removes an opposing guard", 4, [theirs(CORNER, OUT)], CORNER, "stands restored stands"],
  [
    "stone 5 removes an opposing guard and moves others",
    5,
    [theirs(CORNER, OUT), own(HOUSE, [1, 1]), theirs([0, 1], OUT), own([-1, 0], [-1, 0])],
    OUT,
    "stands restored stands",
  ],
  ["stone 6 removes an opposing guard", 6, [theirs(CORNER, OUT)], CORNER, "stands stands stands"],
  [
    "stone 5 drives its own guard onto an opposing one, and out",
    5,
    [own([1, -5], [1, -4]), theirs(CORNER, OUT)],
    [1, -5],
    "stands restored stands",
  ],
  ["stone 5 removes a biter", 5, [theirs([0, -1.97], OUT)], HOUSE, "stands stands stands"],
  [
    "stone 5 removes a guard that just misses the house",
    5,
    [theirs([0, -1.98], OUT)],
    HOUSE,
    "stands restored stands",
  ],
  [
    "stone 5 removes a stone behind the tee line, outside the house",
    5,
    [theirs([2.1, 0.5], OUT)],
    HOUSE,
    "stands stands stands",
  ],
  [
    "stone 5 removes a stone that touches the tee line, outside the house",
    5,
    [theirs([2.1, -0.14], OUT)],
    HOUSE,
    "stands stands stands",
  ],
  ["stone 5 removes its own guard", 5, [own(CORNER, OUT)], HOUSE, "stands stands stands"],
  ["stone 3 removes its own guard", 3, [own(CORNER, OUT)], HOUSE, "stands stands restored"],
  [
    "stone 3 removes a stone from the house",
    3,
    [theirs(HOUSE, OUT)],
    HOUSE,
    "stands stands restored",
  ],
  [
    "stone 3 taps an opposing corner guard into the house",
    3,
    [theirs(CORNER, [1.2, 0])],
    CORNER,
    "stands stands stands",
  ],
  [
    "stone 2 ticks a centre guard aside",
    2,
    [theirs(GUARD, [1.5, -2])],
    [-1, -2],
    "stands tick stands",
  ],
  [
    "stone 5 ticks a guard that barely touched the centre line",
    5,
    [theirs([0.144, -3], [0.146, -2.9])],
    OUT,
    "stands tick stands",
  ],
  [
    "stone 5 moves a guard that barely missed the centre line",
    5,
    [theirs([0.146, -3], [1, -2.5])],
    OUT,
    "stands stands stands",
  ],
  [
    "stone 5 taps a centre guard into the house",
    5,
    [theirs(GUARD, [0, -1])],
    GUARD,
    "stands tick stands",
  ],
  [
    "stone 5 taps a centre guard along the line",
    5,
    [theirs(GUARD, [0.1, -2.4])],
    GUARD,
    "stands stands stands",
  ],
  ["stone 5 ticks its own centre guard", 5, [own(GUARD, [1.5, -2])], GUARD, "stands stands stands"],
  ["stone 6 ticks a centre guard", 6, [theirs(GUARD, [1.5, -2])], GUARD, "stands stands stands"],
  [
    "stone 5 ticks one guard and removes another",
    5,
    [theirs(GUARD, [1, -2.9]), theirs(CORNER, OUT)],
    GUARD,
    "stands restored stands",
  ],
];

const layout = (stones) => stones.map(({ team, n, x, y }) => [team, n, x + 0, y].join()).toSorted();

function check(rules, thrower, side, [, nth, moves, shooter], expected) {
  const at = (stone, [x, y]) => ({ angle: 0, ...stone, x: side * x, y });
  const stones = moves.map((move) => at({ team: move.own ? thrower : 3 - thrower }, move.from));
  const hammer = nth % 2 === 0 ? thrower : 3 - thrower;
  const before = start(1, { rules, position: { hammer, thrown: nth - 1, stones } });
  const sliding = advance(before, throwBy(before));
  const thrown = { team: thrower, n: sliding.lastShot.n };

  const fates = [
    ...before.stones.map((stone, index) => [stone, moves[index].to]),
    [thrown, shooter],
  ];
  const left = fates.filter(([, to]) => to).map(([stone, to]) => at(stone, to));
  const out = fates
    .filter(([, to]) => !to)
    .map(([stone]) => at({ ...stone, reason: "side" }, [2.3, 0]));
  const struck = before.stones.filter(
    (_, index) => String(moves[index].from) !== String(moves[index].to),
  );
  const contacts = struck.map((stone) => ({ step: 1, stones: [thrown, stone], speed: 1 }));
  const after = advance(sliding, rest(left, { out, contacts }));

  const playsOn = (match, lie, reason) => {
    assert.deepEqual(layout(match.stones), layout(lie));
    assert.deepEqual([match.phase, match.turnTeam, match.shot], ["aiming", 3 - thrower, 1]);
    if (reason)
      assert.deepEqual(
        match.lastShot.out.map((stone) => [stone.n, stone.reason]),
        [[thrown.n, reason]],
      );
  };
  if (expected === "stands") playsOn(after, left);
  if (expected === "hogged")
    playsOn(
      after,
      left.filter((stone) => !sameStone(stone, thrown)),
      "hog",
    );
  if (expected === "restored") playsOn(after, before.stones, "violation");
  if (expected === "tick") {
    assert.deepEqual([after.phase, after.turnTeam, after.shot], ["deciding", 3 - thrower, 1]);
    playsOn(decide(after, "leave"), left);
    playsOn(decide(after, "restore"), before.stones, "violation");
  }
  assert.equal(after.lastShot.violation?.rule, { restored: "takeout", tick: "tick" }[expected]);
}

const blanks = (ends) => Array.from({ length: ends }, () => ({ team1: 0, team2: 0 }));

/** The match after an end in which `hammer` threw last, and `scorer` took one. */
const afterEnd = (rules, hammer, scorer, scoreboard = []) => {
  const stones = scorer ? [{ team: scorer, x: 0, y: 0 }] : [];
  const thrown = rules === "doubles" ? 9 : 15;
  const last = start(1, { rules, ends: 10, position: { hammer, thrown, stones, scoreboard } });
  const next = advance(advance(last, throwBy(last)), rest(last.stones));
  return next.phase === "deciding" ? decide(next, "hammer") : next;
};

for (const [column, rules] of ["classic", "world", "doubles"].entries()) {
  describe(`under ${rules} rules, for either team and on either side`, () => {
    for (const row of CASES) {
      const expected = row[4].split(" ")[column];
      if (expected === "-") continue;
      it(`${row[0]}: ${expected}`, () => {
        for (const thrower of [1, 2])
          for (const side of [1, -1]) check(rules, thrower, side, row, expected);
      });
    }

    it("has the right team lead off after a score, a steal, a blank, and blanks when level at the end", () => {
      for (const [hammer, other] of [
        [1, 2],
        [2, 1],
      ]) {
        const afterBlank = rules === "doubles" ? hammer : other;
        for (const [match, lead, end] of [
          [afterEnd(rules, hammer, hammer), hammer, 2],
          [afterEnd(rules, hammer, other), other, 2],
          [afterEnd(rules, hammer, 0), afterBlank, 2],
          [afterEnd(rules, hammer, 0, blanks(9)), afterBlank, 11],
          [afterEnd(rules, hammer, 0, blanks(10)), afterBlank, 12],
        ]) {
          assert.deepEqual([match.phase, match.turnTeam, match.end], ["aiming", lead, end]);
        }
      }
    });
  });
}
