import assert from "node:assert/strict";
import { near } from "../../server/test/support/numbers.ts";
import { HACK, RINGS, STONE_RADIUS } from "../../shared/curling/sheet.ts";
import { followFraming, homeFraming, SHEET_ENDS } from "../sheet/overhead/framing.ts";

const SCREENS = [
  [276, 270],
  [346, 370],
  [330, 375],
  [760, 900],
  [346, 96],
];
const STEP = 0.02;

describe("the camera, during a slide", () => {
  for (const [width, height] of SCREENS) {
    it(`at ${width} × ${height} keeps the stone in view, never jumps or goes back, and is home first`, () => {
      const rect = { x: 0, y: 0, width, height };
      for (const reach of [0, -2.6, -6.2]) {
        const home = homeFraming(rect, { reach, stones: [] });
        let last = followFraming(rect, home, HACK.y);
        for (let y = HACK.y; y < 2; y += STEP) {
          const { top, scale } = followFraming(rect, home, y);
          const bottom = top - height / scale;
          assert.ok(
            bottom < y - 2 * STONE_RADIUS && bottom > SHEET_ENDS.near - 1e-9 && top > y,
            `at ${y}`,
          );
          assert.ok(top >= last.top && top - last.top < 2 * STEP, `the top at ${y}`);
          near(scale / last.scale, 1, 0.01);
          if (y > Math.min(reach, -RINGS.twelve) - 2 * STONE_RADIUS) near(top, home.top, 1e-9);
          last = { top, scale };
        }
        near(last.scale, home.scale, 1e-9);
      }
    });
  }
});
