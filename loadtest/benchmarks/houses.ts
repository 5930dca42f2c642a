import type { Call } from "../../shared/curling/calls.ts";
import { distance, STONE_RADIUS } from "../../shared/curling/sheet.ts";
import { stoneAmong, type Outcome, type Stone } from "../../shared/curling/stones.ts";
import { seeded } from "../../shared/random.ts";
import { SPEED_TABLE, WEIGHTS } from "../../shared/weights.ts";

export const THROWN = { team: 1, n: 8 } as const;

export interface Trial {
  readonly stones: readonly Stone[];
  readonly call: Call;
}

/** Throws of every weight into 12 stones that lie in and in front of the house. */
export function crowdedThrows(count: number, seed = 1): Trial[] {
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
    const speed = SPEED_TABLE[WEIGHTS[Math.floor(random() * WEIGHTS.length)]!];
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
