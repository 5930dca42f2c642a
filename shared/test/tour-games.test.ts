import assert from "node:assert/strict";
import * as fc from "fast-check";
import { watch } from "../../loadtest/benchmarks/tour/games.ts";
import { reportOf } from "../analysis/report.ts";
import { SPREAD } from "../curling/calls.ts";
import { Brushes } from "../ice/sweeping.ts";
import { startMatch } from "../match/advance.ts";
import { crewFor, throughCrew } from "../match/skill/crews.ts";
import { missFor } from "../match/skill/misses.ts";
import { matchViewOf } from "../protocol/match-view.ts";
import { timelineOf } from "../record/timeline.ts";
import { bestMinute } from "../tour/best-minute.ts";
import { openingFor } from "../tour/games.ts";
import { reviewOf } from "../tour/review.ts";
import { nextGame } from "../tour/rink.ts";
import { SPEED_TABLE } from "../weights.ts";
import { readRecord } from "./support/records.ts";
import { rated, rinkFrom } from "./support/tour.ts";

const RINK = rinkFrom(1);
const NAMES = RINK.curlers.map(({ name }) => name.split(" ")[0]);
const matchOf = (rink, now) => ({
  ...startMatch({ ...openingFor(nextGame(rink), "play"), hammer: 2 }),
  ...now,
});
const SEEDS = Array.from({ length: 400 }, (_, at) => `seed ${at}`);

/** In weight and in line, as multiples of `pro` delivery. */
function errorOf(rink, weight = "7", now = {}) {
  const match = matchOf(rink, now);
  const misses = SEEDS.map((seed) => missFor(seed, match, SPEED_TABLE[weight]));
  const of = (part) =>
    Math.hypot(...misses.map((miss) => miss[part])) / Math.sqrt(misses.length) / SPREAD.pro[part];
  return { speed: of("speed"), line: of("line") };
}

/** Which errors are at least 5% smaller with one rating at 90 than with all at 50. */
function helps(rating, ...when) {
  const [plain, better] = [{}, { [rating]: 90 }].map((other) =>
    errorOf(rated(RINK, 50, other), ...when),
  );
  return ["speed", "line"].filter((part) => better[part] < 0.95 * plain[part]).join();
}

describe("ratings on the ice", () => {
  it("throw a draw about like club delivery at 50, and like pro at 90", () => {
    for (const [rating, times] of [
      [50, 2],
      [90, 1],
    ])
      for (const error of Object.values(errorOf(rated(RINK, rating), "7", { thrown: 6 })))
        assert.ok(Math.abs(Math.log(error / times)) < Math.log(1.45), `${rating}: ${error}`);
  });

  it("each lessen their own error", () => {
    assert.deepEqual(
      ["aim", "touch", "bond", "power", "grit", "sweep"].map((rating) => helps(rating)),
      ["line", "speed", "speed,line", "", "", ""],
    );
    assert.equal(helps("power", "peel"), "speed,line");
    assert.equal(helps("grit", "7", { end: 4 }), "speed,line");
    assert.equal(helps("grit", "7", { thrown: 6 }), "speed,line");
  });

  it("count the fifth's Bond double", () => {
    const level = rated(RINK, 50, { aim: 99 });
    const withBond = (place, bond) => ({
      ...level,
      curlers: level.curlers.with(place, rated(RINK, 50, { aim: 99, bond }).curlers[place]),
    });
    assert.deepEqual(errorOf(withBond(4, 60)), errorOf(withBond(1, 70)));
    assert.deepEqual(errorOf(withBond(0, 90)), errorOf(level));
  });

  it("are shown to the guide as they are thrown", () => {
    const { speed, line } = matchViewOf(matchOf(RINK, { thrown: 4 })).tour.thrower;
    const thrown = errorOf(RINK, "7", { thrown: 4 });
    assert.ok(Math.abs(speed / SPREAD.pro.speed / thrown.speed - 1) < 0.1);
    assert.ok(Math.abs(line / SPREAD.pro.line / thrown.line - 1) < 0.1);
  });

  it("have the two sweep who are neither throwing nor in the house", () => {
    const crews = [1, 3, 5, 7].map((thrown) => {
      const match = matchOf(RINK, { thrown, phase: "sliding" });
      return crewFor(match, 1, match.lineups[1]).map(({ name }) => NAMES.indexOf(name));
    });
    assert.deepEqual(crews, [
      [1, 2],
      [0, 2],
      [0, 1],
      [0, 1],
    ]);
  });

  it("set what a person's sweeping can do, however many people help", () => {
    const stone = { team: 1, n: 1, x: 0, y: -20 };
    function effortOf(sweep, people) {
      const match = matchOf(rated(RINK, 50, { sweep }), { thrown: 1, phase: "sliding" });
      const sweepers = throughCrew(
        match,
        1,
        people.map((id) => ({ id, team: 1, effort: 1 })),
      );
      const brushes = new Brushes(stone, [{ step: 0, until: 9, sweepers }]);
      brushes.advance(0, [stone]);
      return brushes.on(stone).effort;
    }
    assert.ok(effortOf(50, [1]) < 0.6);
    assert.equal(effortOf(50, [1, 2, 3]), effortOf(50, [1]));
    assert.equal(effortOf(90, [1]), 1);
  });
});

describe("a watched game", () => {
  let record, timeline;
  before(() => {
    ({ record } = watch(nextGame(RINK), "one", 1));
    timeline = timelineOf(record);
  });

  it("is the same from the same seed and rinks, and another from another seed", () => {
    fc.assert(
      fc.property(fc.nat(), (seed) => {
        const [first, again] = [0, 1].map(
          () => watch(nextGame(rinkFrom(seed)), `seed ${seed}`, 1).record,
        );
        assert.deepEqual(first, again);
      }),
      { seed: 1, numRuns: 2 },
    );
    assert.notDeepEqual(watch(nextGame(RINK), "two", 1).record.actions, record.actions);
  });

  it("is a record like any other, thrown by each curler in turn", () => {
    const stored = JSON.parse(JSON.stringify({ ...record, createdAt: "2026-01-01T00:00:00Z" }));
    assert.deepEqual(readRecord(stored), stored);
    const own = record.actions.filter(({ type, team }) => type === "throw" && team === 1);
    assert.deepEqual(
      own.slice(0, 8).map(({ by }) => NAMES.indexOf(by)),
      [0, 1, 2, 3, 0, 1, 2, 3],
    );
  });

  it("leaves those who swept weaker in later ends, but not in the same one", () => {
    const strengths = timeline.moments
      .filter(({ sliding }) => sliding.turnTeam === 1 && sliding.lastShot.n > 1 && sliding.end <= 3)
      .map(({ sliding }) => crewFor(sliding, 1, sliding.lineups[1])[0].strength);
    assert.equal(new Set(strengths.slice(0, 3)).size, 1);
    assert.ok(strengths.at(-1) < strengths[0], String(strengths));
  });

  it("shares the whole swing of the chances among its curlers", () => {
    const { showings, won } = reviewOf(record);
    const [own, theirs] = [1, 2].map((team) =>
      showings[team].reduce((total, { added }) => total + added, 0),
    );
    assert.ok(Math.abs(reportOf(timeline).chances[0] + own - theirs - Number(won)) < 1e-6);
  });

  it("is cut to a minute that has its last stone and its biggest swing", () => {
    const { moments } = timeline;
    const chances = [0, ...moments].map((_, at) => (at > 6 ? 0.1 : 0.9));
    const shots = bestMinute(
      moments,
      chances,
      moments.map(() => 11_000),
    );
    assert.deepEqual([shots.length, shots.includes(7), shots.at(-1)], [5, true, moments.length]);
    assert.deepEqual(
      shots,
      shots.toSorted((a, b) => a - b),
    );
  });
});
