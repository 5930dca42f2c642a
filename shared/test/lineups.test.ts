import assert from "node:assert/strict";
import { createHash, createHmac } from "node:crypto";
import { Brushes } from "../ice/sweeping.ts";
import { startMatch } from "../match/advance.ts";
import { LINEUPS } from "../match/skill/lineups.ts";
import { drawn, missFor } from "../match/skill/misses.ts";
import { LEVELS } from "../match/options.ts";
import { changed, DEFAULT_SETTINGS } from "../match/settings.ts";

const SEED = "00112233445566778899aabbccddeeff";
const start = (change, lineups) =>
  startMatch({ hammer: 2, settings: changed(DEFAULT_SETTINGS, change), lineups });

const missesOf = (level) => {
  const match = start({ delivery: "pro", computer: { team: 1, level } });
  return JSON.stringify(
    Array.from({ length: 160 }, (_, shot) => missFor(SEED, { ...match, shot })),
  );
};

describe("a seed", () => {
  it("gives the numbers that Node's keyed hash gives, by which stored matches were played", () => {
    for (const purpose of ["ice", "miss 0", "slip 159", "lot 7"]) {
      const bytes = createHmac("sha256", SEED).update(purpose).digest();
      assert.deepEqual(
        drawn(SEED, purpose),
        [0, 6, 12, 18].map((at) => bytes.readUIntBE(at, 6) / 2 ** 48),
      );
    }
  });

  it("gives each level the misses that it had before records kept a lineup", () => {
    assert.deepEqual(
      LEVELS.map((level) => createHash("sha1").update(missesOf(level)).digest("hex").slice(0, 8)),
      ["b0465e01", "11a04e4c", "471d0ef8"],
    );
  });
});

describe("a lineup", () => {
  it("shares an end's stones among its throwers, each with their own miss", () => {
    const throwers = [0, 3, 0, 3].map((shakiness) => ({ shakiness, slips: 0 }));
    const match = start({}, { 1: { ...LINEUPS.club, throwers } });
    const missed = Array.from(
      { length: 8 },
      (_, stone) => missFor(SEED, { ...match, thrown: 2 * stone }) !== undefined,
    );
    assert.deepEqual(missed, [false, false, true, true, false, false, true, true]);
  });

  it("is the record's, and not today's preset for the level", () => {
    const computer = { team: 1, level: "beginner" };
    assert.ok(missFor(SEED, start({ computer })));
    assert.equal(missFor(SEED, start({ computer }, { 1: LINEUPS.champion })), undefined);
  });

  it("has sweepers whose breath lasts as their stamina says", () => {
    const sweepers = [1, 2].map((stamina) => ({ id: stamina, team: 1, stamina, effort: 1 }));
    const brushes = new Brushes({ team: 1, n: 1 }, [{ step: 0, until: 2000, sweepers }]);
    for (let step = 0; step < 1200; step++)
      brushes.advance(step, [{ team: 1, n: 1, x: 0, y: -10 }]);
    const [usual, fit] = brushes.all.map(({ breath }) => breath);
    assert.ok(Math.abs(fit ** 2 - usual) < 0.01 && usual < 0.7);
  });
});
