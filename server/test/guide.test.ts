import assert from "node:assert/strict";
import { guideOf, openPath } from "../../shared/analysis/guide.ts";
import { distance } from "../../shared/curling/sheet.ts";
import { CURLS } from "../../shared/curling/turns.ts";
import { CLASSIC_ICE } from "../../shared/ice/conditions.ts";
import { RULE_SETS } from "../../shared/match/rule-sets.ts";
import { simulate } from "../../shared/physics/slide.ts";
import { stone } from "../../shared/test/support/matches.ts";
import { WEIGHTS } from "../../shared/weights.ts";
import { near } from "./support/numbers.ts";
import { call, GUARDED, PEEL, TICK } from "./support/players.ts";

const shooter = { team: 1, n: 8 };
const turn = (stones, more = {}) => ({
  rules: RULE_SETS.classic,
  thrown: 6,
  stones,
  shooter,
  ...more,
});
const pointsOf = ({ points }, until = Infinity) =>
  points.filter(([step]) => step <= until).map(([, x, y]) => ({ x, y }));

function gapTo(line, point) {
  const gaps = line.slice(1).map((to, index) => {
    const from = line[index];
    const [dx, dy] = [to.x - from.x, to.y - from.y];
    const along = ((point.x - from.x) * dx + (point.y - from.y) * dy) / (dx * dx + dy * dy || 1);
    const share = Math.min(1, Math.max(0, along));
    return distance(point, { x: from.x + share * dx, y: from.y + share * dy });
  });
  return Math.min(...gaps);
}

function assertSamePath(shown, real, what) {
  near(Math.max(...real.map((point) => gapTo(shown, point))), 0, 0.02, what);
  near(Math.max(...shown.map((point) => gapTo(real, point))), 0, 0.02, what);
  near(distance(shown.at(-1), real.at(-1)), 0, 0.02, `the end of ${what}`);
}

describe("the guide", () => {
  const everyCall = WEIGHTS.flatMap((weight) =>
    CURLS.map((curl) => [`${weight} ${curl}`, call(weight, curl === "cw" ? -0.8 : 0.5, curl)]),
  );

  it("is within 2 cm of Rapier's path on open ice, at every weight and with both turns", () => {
    for (const [what, shot] of everyCall) {
      const real = pointsOf(simulate(CLASSIC_ICE, [], shooter, shot).paths[0]);
      const { path, struck } = guideOf(CLASSIC_ICE, turn([]), shot);
      assertSamePath(path, real, what);
      assert.deepEqual([struck, openPath(CLASSIC_ICE, shot)], [undefined, path]);
    }
  });

  it("ends within 2 cm of the first contact, and points the way that the struck stone goes", () => {
    for (const [what, shot] of everyCall) {
      const open = openPath(CLASSIC_ICE, shot);
      const { x, y } = open.findLast((point) => point.y < Math.min(0, open.at(-1).y - 0.3));
      const stones = [stone(2, x + 0.12, y), stone(2, x + 0.5, y + 0.9, 2)];
      const [thrown, hit] = simulate(CLASSIC_ICE, stones, shooter, shot).paths;
      const { path, struck } = guideOf(CLASSIC_ICE, turn(stones), shot);
      assertSamePath(path, pointsOf(thrown, hit.points[0][0]), what);

      assert.equal(struck.stone, stones[0], what);
      const [from, to] = pointsOf(hit);
      const heading = Math.atan2(to.x - from.x, to.y - from.y);
      near(Math.atan2(struck.direction.x, struck.direction.y), heading, 0.03, what);
    }
  });

  it("names the shot, and warns of one that the rules would take back", () => {
    const stones = [stone(2, 0, GUARDED.position.stones[0].y)];
    const guide = (shot, thrown) =>
      guideOf(CLASSIC_ICE, turn(stones, { rules: RULE_SETS.world, thrown }), shot);
    assert.equal(guide(call("9", -1.3), 1).name, "comeAround");
    assert.deepEqual(
      [guide(PEEL, 1), guide(TICK, 1), guide(PEEL, 5)].map(({ violation }) => violation?.rule),
      ["takeout", "tick", undefined],
    );
  });
});
