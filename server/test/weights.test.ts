import assert from "node:assert/strict";
import { CLASSIC_ICE } from "../../shared/ice/conditions.ts";
import { simulate } from "../../shared/physics/slide.ts";
import { BUTTON_BROOM, SPEED_TABLE, WEIGHTS } from "../../shared/weights.ts";
import { calibrateSpeed, stopOnOpenIce } from "../training/calibration.ts";
import { near } from "./support/numbers.ts";
import { call } from "./support/players.ts";

const open = (shot) => simulate(CLASSIC_ICE, [], { team: 1, n: 1 }, shot);
const STOPS = [-5.6, -4.1, -2.6, -1.52, -0.91, -0.38, 0, 0.38, 0.91, 1.52, 3.6576, 5.4864];

function curlAtTee(weight) {
  const { points } = open(call(weight, 0)).paths[0];
  const after = points.findIndex(([, , y]) => y >= 0);
  if (after < 0) return points.at(-1)[1];
  const [[, x0, y0], [, x1, y1]] = points.slice(after - 1);
  return x0 + ((x1 - x0) * -y0) / (y1 - y0);
}

describe("the weights, on open ice with the broom on the tee", () => {
  it("are 15, from draw 1 up to peel", () => {
    const names = "1 2 3 4 5 6 7 8 9 10 hack board control normal peel".split(" ");
    assert.deepEqual(Object.keys(SPEED_TABLE), names);
  });

  STOPS.forEach((y, index) => {
    it(`stop weight ${WEIGHTS[index]} within 3 cm of y = ${y}`, () => {
      near(stopOnOpenIce(CLASSIC_ICE, call(WEIGHTS[index], 0)).y, y, 0.03);
    });
  });

  for (const [weight, seconds] of Object.entries({ 7: 13.8, control: 10, normal: 9, peel: 8 })) {
    it(`take weight ${weight} from hog to hog in ${seconds} s`, () => {
      near(open(call(weight, 0)).hogToHog, seconds, 0.1);
    });
  }

  it("curl a draw 1.2 to 1.5 m, less with every step up, and a peel at most 0.35 m", () => {
    const curls = WEIGHTS.slice(6).map(curlAtTee);
    near(curls[0], 1.35, 0.15);
    assert.deepEqual(
      curls,
      curls.toSorted((a, b) => b - a),
    );
    near(curls.at(-1), 0.175, 0.175);
  });

  it("are what calibration finds today", () => {
    for (const weight of ["1", "7", "peel"])
      near(calibrateSpeed(CLASSIC_ICE, weight), SPEED_TABLE[weight], 2e-4);
  });

  it("find the button from the first broom", () => {
    const [{ x, y }] = open(call("7", BUTTON_BROOM.x)).stones;
    near(Math.hypot(x, y), 0, 0.05);
  });

  it("slide on a friction table that matches the FCV1 fit", () => {
    for (let speed = 0; speed <= 4.5; speed += 0.0137) {
      const fit = 0.00200985 / (speed + 0.06385782) + 0.00626286;
      near(CLASSIC_ICE.friction(speed) / fit, 1, 0.002);
    }
  });
});
