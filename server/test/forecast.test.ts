import assert from "node:assert/strict";
import {
  crowdedThrows,
  SHEETS,
  THROWN,
  worstError,
} from "../../loadtest/benchmarks/computer/houses.ts";
import { median, quantile } from "../../loadtest/statistics.ts";
import { distance } from "../../shared/curling/sheet.ts";
import { CLASSIC_ICE, makeIce } from "../../shared/ice/conditions.ts";
import { forecast, forecastWithPaths } from "../../shared/ice/forecast.ts";
import { simulate } from "../../shared/physics/slide.ts";
import { stone } from "../../shared/test/support/matches.ts";
import { near } from "./support/numbers.ts";
import { call } from "./support/players.ts";

describe("the forecast", () => {
  for (const [name, ice] of Object.entries(SHEETS))
    it(`puts the worst stone within 1 cm of Rapier in the median, and 5 cm in 95% of throws: ${name}`, () => {
      const errors = crowdedThrows(name === "classic" ? 120 : 50, 7, ice).map(
        ({ stones, call: shot }) =>
          worstError(simulate(ice, stones, THROWN, shot), forecast(ice, stones, THROWN, shot)),
      );
      near(median(errors), 0, 0.01);
      near(quantile(errors, 0.95), 0, 0.05);
    });

  it("passes a hit down a frozen chain, as Rapier does", () => {
    const chain = [0, 1, 2, 3].map((n) => stone(2, 0.4, n * 0.29001 - 1, n + 1));
    const shot = call("9", -0.35);
    assert.ok(forecast(CLASSIC_ICE, chain, THROWN, shot).contacts.length >= 4);
    near(
      worstError(
        simulate(CLASSIC_ICE, chain, THROWN, shot),
        forecast(CLASSIC_ICE, chain, THROWN, shot),
      ),
      0,
      0.01,
    );
  });

  it("sends a stone out at a side line that it would have curled back from", () => {
    assert.equal(
      forecast(CLASSIC_ICE, [], THROWN, { ...call(), broom: { x: -2.37, y: -12.5 } }).out[0].reason,
      "side",
    );
  });

  it("traces paths that end where the stones do", () => {
    for (const { stones, call: shot } of crowdedThrows(30)) {
      const traced = forecastWithPaths(CLASSIC_ICE, stones, THROWN, shot);
      assert.deepEqual(traced.stones, forecast(CLASSIC_ICE, stones, THROWN, shot).stones);
      for (const { team, n, points } of traced.paths) {
        const [, x, y] = points.at(-1);
        near(
          distance(
            { x, y },
            [...traced.stones, ...traced.out].find((each) => each.team === team && each.n === n),
          ),
          0,
          1e-6,
        );
      }
    }
  });
});

describe("other ice", () => {
  const keen = makeIce({
    ...CLASSIC_ICE,
    friction: (speed) => 0.98 * CLASSIC_ICE.friction(speed),
    curl: (speed, hand) => (hand < 0 ? 1.2 : 1.05) * CLASSIC_ICE.curl(speed, hand),
  });

  it("carries a stone further and wider, in Rapier and the forecast alike, beside the classic", () => {
    const [[classic], [real], [foreseen], [again]] = [
      forecast(CLASSIC_ICE, [], THROWN, call()),
      simulate(keen, [], THROWN, call()),
      forecast(keen, [], THROWN, call()),
      forecast(CLASSIC_ICE, [], THROWN, call()),
    ].map(({ stones }) => stones);
    assert.ok(real.y > classic.y + 0.5 && real.x > classic.x + 0.2);
    near(distance(real, foreseen), 0, 0.01);
    assert.deepEqual(again, classic);
  });
});
