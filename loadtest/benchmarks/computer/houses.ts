import type { Call } from "../../../shared/curling/calls.ts";
import { distance, STONE_RADIUS } from "../../../shared/curling/sheet.ts";
import { stoneAmong, type Outcome, type Stone } from "../../../shared/curling/stones.ts";
import { CLASSIC_ICE } from "../../../shared/ice/conditions.ts";
import { iceNamed } from "../../../shared/ice/sheets.ts";
import { seeded } from "../../../shared/random.ts";
import { WEIGHTS } from "../../../shared/weights.ts";

export const THROWN = { team: 1, n: 8 } as const;

const UNKNOWN = { friction: 0.99, cw: 1.1, ccw: 0.95 };
const WORN = [0, 2, 9, 30, 14, 25, 8, 1, 0];

/** Unknown ice comes as it is read, and as it truly is late in a match. */
export const SHEETS = {
  classic: CLASSIC_ICE,
  club: iceNamed("club"),
  arena: iceNamed("arena"),
  unknown: iceNamed("unknown", UNKNOWN),
  run: iceNamed("unknown", { ...UNKNOWN, wear: WORN, flaw: { kind: "run", x: 0.3, pull: 0.002 } }),
  fall: iceNamed("unknown", {
    ...UNKNOWN,
    wear: WORN,
    flaw: { kind: "fall", x: -0.4, pull: 0.002 },
  }),
};

export interface Trial {
  readonly stones: readonly Stone[];
  readonly call: Call;
}

/** Throws of every weight into 12 stones that lie in and in front of the house. */
export function crowdedThrows(count: number, seed = 1, ice = CLASSIC_ICE): Trial[] {
  const random = seeded(seed);
  const between = (low: number, high: number): number => Math.fround(low + (high - low) * random());
  return Array.from({ length: count }, () => {
    const stones: Stone[] = [];
    while (stones.length < 12) {
      const at = { x: between(-1.5, 1.5), y: between(-3.5, 1.7) };
      if (stones.some((stone) => distance(stone, at) < 2 * STONE_RADIUS)) continue;
      stones.push({
        team: stones.length % 2 ? 1 : 2,
        n: (stones.length >> 1) + 1,
        ...at,
        angle: 0,
      });
    }
    const speed = ice.speeds[WEIGHTS[Math.floor(random() * WEIGHTS.length)]!];
    const side = random() < 0.5 ? 1 : -1;
    const broom = { x: between(-1, 1) - side * (speed < 2.6 ? 1.1 : 0.3), y: 0 };
    return { stones, call: { broom, speed, curl: side > 0 ? "cw" : "ccw" } };
  });
}

/** How far off the worst stone is, in metres. It is Infinity if one is out in only one of the two. */
export function worstError(real: Outcome, foreseen: Outcome): number {
  if (real.stones.length !== foreseen.stones.length) return Infinity;
  const errors = real.stones.map((stone) => {
    const twin = stoneAmong(foreseen.stones, stone);
    return twin ? distance(stone, twin) : Infinity;
  });
  return Math.max(0, ...errors);
}
