import assert from "node:assert/strict";
import { faultIn } from "../../shared/analysis/tasks/goals.ts";
import { thrower } from "../../shared/analysis/tasks/thrower.ts";
import { startMatch } from "../../shared/match/advance.ts";
import { DEFAULT_SETTINGS } from "../../shared/match/settings.ts";
import { mean } from "../../shared/math.ts";
import { simulate } from "../../shared/physics/slide.ts";
import { PUZZLES } from "../../shared/puzzles/collection.ts";
import { puzzleOn } from "../../shared/puzzles/daily.ts";
import { dayOf } from "../../shared/puzzles/days.ts";
import { chancesIn, missedIn } from "../../shared/puzzles/missed.ts";
import { aimOf, isLastStone, pack, ratingOf, THEMES, unpack } from "../../shared/puzzles/puzzle.ts";
import { lanesOf } from "../../shared/puzzles/survey.ts";
import { seeded } from "../../shared/random.ts";
import { mine } from "../training/puzzles/mining.ts";
import { flawIn } from "../training/puzzles/proof.ts";
import { useServer } from "./support/rooms.ts";

const MONDAY = dayOf("2027-01-04");

describe("the puzzles", () => {
  it("are a thousand different positions, with plenty of each theme", () => {
    assert.ok(new Set(PUZZLES.map(({ stones }) => JSON.stringify(stones))).size >= 1000);
    for (const theme of THEMES)
      assert.ok(PUZZLES.filter((each) => each.theme === theme).length >= 30, theme);
  });

  it("hold with Rapier, in a sample of every theme", () => {
    for (const theme of THEMES) {
      const own = PUZZLES.filter((each) => each.theme === theme);
      for (const at of [0, 13, 29]) assert.equal(flawIn(own[at]), undefined, `${theme} ${at}`);
    }
  });

  it("fail their proof with a wrong answer, a narrow one, or a goal that a plain draw meets", () => {
    const answer = { weight: "7", curl: "cw", from: -1.36, to: -1.24 };
    const easy = { stones: [], theme: "draw", goal: { least: 1 }, answer };
    assert.match(flawIn(easy), /a plain cw 6/);
    assert.match(flawIn({ ...easy, answer: { ...answer, weight: "peel" } }), /answer fails/);
    assert.match(flawIn({ ...easy, answer: { ...answer, to: -1.34 } }), /too narrow/);
  });

  it("are mined alike from one seed, and lose nothing in packing", () => {
    const [one, again] = [5, 5].map((seed) => mine(seeded(seed)).next().value);
    assert.deepEqual(one, again);
    assert.deepEqual(unpack(pack(one)), one);
  });
});

describe("today's shot", () => {
  const server = useServer();
  const { TZ } = process.env;
  after(() => (TZ === undefined ? delete process.env.TZ : (process.env.TZ = TZ)));

  it("is a last stone, harder each day of the week, and comes once in two years", () => {
    const weeks = Array.from({ length: 104 }, (_, week) =>
      Array.from({ length: 7 }, (__, day) => puzzleOn(MONDAY + 7 * week + day)),
    );
    assert.equal(new Set(weeks.flat()).size, 7 * 104);
    assert.ok(weeks.flat().every(isLastStone));
    const ratings = weeks.map((week) => week.map(ratingOf));
    for (const week of ratings)
      assert.deepEqual(
        week,
        week.toSorted((a, b) => a - b),
      );
    assert.ok(mean(ratings.map((week) => week[6] - week[0])) > 500);
  });

  it("is the same in any time zone, and a bad date is told so", async () => {
    const { stones, goal } = puzzleOn(dayOf("2027-01-31"));
    for (const zone of ["Pacific/Kiritimati", "Etc/GMT+12"]) {
      process.env.TZ = zone;
      const given = await server.json("api/daily?date=2027-01-31");
      assert.deepEqual([given.date, given.stones, given.goal], ["2027-01-31", stones, goal]);
      const { date } = await server.json("api/daily");
      assert.ok(Math.abs(Date.parse(`${date}T12:00Z`) - Date.now()) <= 12.1 * 3_600_000);
    }
    for (const date of ["2027-02-30", "31/01/2027", "", "2027-01-31&date=2027-01-30"]) {
      const response = await server.get(`api/daily?date=${date}`);
      assert.equal(response.status, 400, date);
      assert.match((await response.json()).error, /such as 2027-01-31/);
    }
  });
});

/** Team 2's last stone, with one of its own counting, and one of Team 1's in the open. */
function lastStone(after) {
  const stones = [
    { team: 1, x: 0.3, y: 0.2 },
    { team: 2, x: -1.2, y: 0.5 },
  ];
  const settings = { ...DEFAULT_SETTINGS, position: { hammer: 2, thrown: 15, stones } };
  const before = startMatch({ settings, hammer: 2 });
  return [{ before, outcome: { stones: after ?? before.stones } }];
}

describe("a missed chance", () => {
  it("is a last stone that could have scored more, with the colours changed, and an answer that holds", () => {
    const [chance] = chancesIn(lastStone(), 2);
    const { goal, answer, got, layout } = missedIn(chance, [...lanesOf(chance.layout)]);
    assert.deepEqual(
      [got, goal, layout.stones.map(({ team }) => team)],
      [-1, { least: 2 }, [2, 1]],
    );
    assert.equal(faultIn(goal, thrower(layout, simulate)(aimOf(answer))), undefined);
  });

  it("is a draw for one that went through in the last end, though earlier that is a blank", () => {
    const goals = [1, 2].map((ends) => {
      const position = { hammer: 1, thrown: 15, stones: [] };
      const before = startMatch({ settings: { ...DEFAULT_SETTINGS, ends, position }, hammer: 1 });
      const [chance] = chancesIn([{ before, outcome: { stones: [] } }], 1);
      return missedIn(chance, [...lanesOf(chance.layout)])?.goal;
    });
    assert.deepEqual(goals, [{ least: 1 }, undefined]);
  });

  it("is not one that was made, or the other team's", () => {
    const [chance] = chancesIn(
      lastStone([
        { team: 2, x: 0.3, y: 0 },
        { team: 2, x: -1.2, y: 0.5 },
      ]),
      2,
    );
    assert.equal(missedIn(chance, [...lanesOf(chance.layout)]), undefined);
    assert.deepEqual(chancesIn(lastStone(), 1), []);
  });
});
