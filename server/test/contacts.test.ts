import assert from "node:assert/strict";
import * as fc from "fast-check";
import { CLASSIC_ICE } from "../../shared/ice/conditions.ts";
import { iceNamed, ICES } from "../../shared/ice/sheets.ts";
import { StoneWorld } from "../../shared/physics/stone-world.ts";
import { SEEDED, stone } from "../../shared/test/support/matches.ts";
import { SPEED_TABLE } from "../../shared/weights.ts";
import { near } from "./support/numbers.ts";

const DIAMETER = 0.29;
/** Without friction or curl, all that changes a velocity is a contact. */
const GLASS = { ...CLASSIC_ICE, friction: () => 0, curl: () => 0 };

/** Sends the first stone up the sheet, and returns all as they are a step after the first contact. */
function hit(speed, places, spin = 0, ice = GLASS) {
  const world = new StoneWorld(
    ice,
    places.map(([x, y], index) => stone(1, x, y, index + 1)),
  );
  world.launch(world.stones[0], { vx: 0, vy: speed, spin });
  let contacts = 0;
  const count = () => contacts++;
  for (let step = 0; step < 600; step++) {
    const before = contacts;
    world.step(count);
    if (before > 0) break;
  }
  world.free();
  return world.stones;
}

const degrees = ({ vx, vy }) => (Math.atan2(vx, vy) * 180) / Math.PI;
/** Starting places that put the contact at 20 different phases of a step. */
const phases = (speed) => Array.from({ length: 20 }, (_, k) => -0.31 - ((k / 20) * speed) / 120);

describe("contacts", () => {
  for (const angle of [5, 30, 60, 80]) {
    it(`send a struck stone off at ${angle}°, within 0.1° at any phase of the tick`, () => {
      for (const y of phases(4)) {
        const [, struck] = hit(
          4,
          [
            [0, y],
            [DIAMETER * Math.sin((angle * Math.PI) / 180), 0],
          ],
          -2.2,
        );
        near(degrees(struck), angle, 0.1, "angle");
      }
    });
  }

  for (const speed of [0.05, 0.1, 0.5, 1, 2, 4, 4.5]) {
    it(`have a restitution of 0.9 at ${speed} m/s, so the struck stone takes 95%`, () => {
      for (const y of phases(speed)) {
        const [, struck] = hit(speed, [
          [0, y],
          [0, 0],
        ]);
        // The shooter keeps the rest of the momentum, which after a soft tap is too little to move.
        near((2 * struck.vy) / speed - 1, 0.9, 0.005, "restitution");
        near(struck.vy / speed, 0.95, 0.0025, "share");
      }
    });
  }

  for (const gap of [0, 1e-5, 0.001]) {
    it(`pass a hit through a pair that is ${gap * 1000} mm apart`, () => {
      for (const y of phases(3)) {
        const [, , last] = hit(3, [
          [0, y],
          [0, 0],
          [0, DIAMETER + gap],
        ]);
        near(last.vy, 3 * 0.95 ** 2, 0.005, "speed");
      }
    });
  }

  it("leave the first two of a frozen pair almost dead", () => {
    const speeds = hit(3, [
      [0, -0.4],
      [0, 0],
      [0, DIAMETER],
    ]).map(({ vy }) => vy.toFixed(2));
    assert.deepEqual(speeds, ["0.14", "0.15", "2.71"]);
  });

  it("pass a hit down a chain of 15 frozen stones", () => {
    const chain = Array.from({ length: 15 }, (_, index) => [0, index * DIAMETER]);
    const stones = hit(4.5, [[0, -0.4], ...chain]);
    near(stones.at(-1).vy, 4.5 * 0.95 ** 15, 0.005, "speed");
    for (const each of stones.slice(0, -1)) assert.ok(each.vy >= 0 && each.vy < 0.2);
  });

  it("catch a graze by 2 mm at peel weight, and let a miss by 2 mm go by", () => {
    for (const y of phases(SPEED_TABLE.peel)) {
      assert.ok(
        hit(SPEED_TABLE.peel, [
          [0, y],
          [DIAMETER - 0.002, 0],
        ])[1].vx > 0.3,
      );
    }
    assert.equal(
      hit(SPEED_TABLE.peel, [
        [0, -0.4],
        [DIAMETER + 0.002, 0],
      ])[1].speed,
      0,
    );
  });

  it("keep momentum, and never add energy", () => {
    const offset = fc.integer({ min: -285, max: 285 }).map((mm) => mm / 1000);
    const speed = fc.integer({ min: 100, max: 4500 }).map((mm) => mm / 1000);
    fc.assert(
      fc.property(offset, speed, (x, v) => {
        const [a, b] = hit(
          v,
          [
            [0, -0.3],
            [x, 0],
          ],
          2,
        );
        fc.pre(a.moving && b.moving);
        near(a.vx + b.vx, 0, 1e-5, "momentum across");
        near(a.vy + b.vy, v, 1e-5, "momentum along");
        assert.ok(a.speed ** 2 + b.speed ** 2 < v ** 2);
      }),
      SEEDED,
    );
  });

  it("on classic ice give the struck stone no spin, so that it runs straight", () => {
    const world = new StoneWorld(CLASSIC_ICE, [stone(1, 0, -0.4), stone(2, 0.05, 0)]);
    const [shooter, struck] = world.stones;
    world.launch(shooter, { vx: 0, vy: 1, spin: -2 });
    while (!struck.moving) world.step();
    const heading = degrees(struck);
    while (world.moving) world.step();
    world.free();
    assert.ok(struck.y > 4);
    near(degrees({ vx: struck.x - 0.05, vy: struck.y }), heading, 0.01, "heading");
    assert.equal(struck.angle, 0);
  });
});

const GRIPPING = { ...GLASS, grip: iceNamed("club").grip };
const HALF_STONE = DIAMETER / 2;

/** How far the back stone of a pair leaves its line, when the front one is hit at half a stone on its left. */
const dragAt = (gap, ice = GRIPPING) =>
  degrees(
    hit(
      3,
      [
        [-HALF_STONE, -0.4],
        [0, 0],
        [0, DIAMETER + gap],
      ],
      0,
      ice,
    )[2],
  );

const between = (min, max) => fc.integer({ min, max }).map((each) => each / 1000);

const turning = (rate) => (rate * HALF_STONE) ** 2 / 2;

describe("stones that grip each other", () => {
  it("do so on every ice but classic", () =>
    assert.deepEqual(
      ICES.map((name) => iceNamed(name).grip),
      [0, 0.1, 0.1, 0.1],
    ));

  it("leave a half-stone hit at 24°, and not the 30° of the line of centres", () => {
    for (const y of phases(3))
      near(
        degrees(
          hit(
            3,
            [
              [0, y],
              [HALF_STONE, 0],
            ],
            0,
            GRIPPING,
          )[1],
        ),
        24.3,
        0.2,
      );
  });

  it("drag the back stone of a frozen pair 3° to 8° the way that the front one was sent", () => {
    assert.ok(dragAt(0) > 3 && dragAt(0) < 8, `${dragAt(0)}°`);
    near(dragAt(0, GLASS), 0, 0.01);
  });

  it("drag less with every centimetre of gap, and next to nothing at 5 cm", () => {
    const drags = [0, 0.01, 0.02, 0.03, 0.04, 0.05].map((gap) => dragAt(gap));
    assert.deepEqual(
      drags,
      drags.toSorted((a, b) => b - a),
    );
    near(drags.at(-1), 0, 1.5);
  });

  it("give a cut stone a turn, and it curls with that turn", () => {
    const world = new StoneWorld(iceNamed("arena"), [stone(1, 0, -0.4), stone(2, HALF_STONE, 0)]);
    const [shooter, struck] = world.stones;
    world.launch(shooter, { vx: 0, vy: 1, spin: 0 });
    while (!struck.moving) world.step();
    const heading = degrees(struck);
    while (world.moving) world.step();
    world.free();
    const bend = degrees({ vx: struck.x - HALF_STONE, vy: struck.y }) - heading;
    assert.ok(
      Math.abs(bend) > 1 && Math.sign(bend) === -Math.sign(struck.angle),
      `${bend}° with ${struck.angle} rad`,
    );
  });

  it("keep momentum, and never gain energy, in spin or in speed", () => {
    fc.assert(
      fc.property(between(-280, 280), between(300, 4500), between(-2500, 2500), (x, v, spin) => {
        const world = new StoneWorld(GRIPPING, [stone(1, 0, -0.3), stone(2, x, 0)]);
        const [a, b] = world.stones;
        world.launch(a, { vx: 0, vy: v, spin });
        for (let step = 0; step < 200 && !b.moving; step++) world.step();
        const before = [a.angle, b.angle];
        world.step();
        const spins = [a, b].map(({ angle }, at) => (angle - before[at]) * 120);
        world.free();
        fc.pre(a.moving && b.moving);
        near(a.vx + b.vx, 0, 1e-4, "momentum across");
        near(a.vy + b.vy, v, 1e-4, "momentum along");
        assert.ok(
          a.speed ** 2 + b.speed ** 2 + turning(spins[0]) + turning(spins[1]) <=
            v ** 2 + turning(spin),
        );
      }),
      SEEDED,
    );
  });
});
