import { distance, HOG_Y, type Point, STONE_RADIUS } from "../../shared/curling/sheet.ts";
import { sameStone, type Stone } from "../../shared/curling/stones.ts";
import { clamp, lerp } from "../../shared/math.ts";
import type { Swept } from "./input.ts";

/** Speeds as seen on screen, in m/s: a hard hit at brisk pace, and the least that makes a sound. */
const SPEED = { full: 6, least: 0.02 } as const;

/**
 * A stone counts as struck at `STRUCK` times its recent top speed. `FADE` is the share of that top
 * speed that is left after a second.
 */
const STRUCK = 6;
const FADE = 0.3;

const strengthOf = (speed: number): number =>
  speed < SPEED.least ? 0 : Math.sqrt(clamp(speed / SPEED.full, 0, 1));

/**
 * The least time between two hits on a stone, in seconds. A stone that has just been hit has no top
 * speed yet, so a late patch would pass for a second hit.
 */
const RINGING = 0.5;

interface Seen {
  readonly stone: Stone;
  readonly speed: number;
  readonly top: number;
  /** Seconds since it was last hit. */
  readonly calm: number;
}

/** Where two stones have met, and the angle of the line along which they touched. */
export interface Touch extends Point {
  readonly across: number;
}

export interface Heard {
  readonly rumble: number;
  readonly knock: number;
  readonly touches: readonly Touch[];
}

/** A listener that is called for each frame of a throw. */
export type OnHeard = (heard: Heard, swept: Swept | undefined) => void;

/** Works out a throw's rumble and knocks from where its stones are seen, so that they match the picture. */
export class Listener {
  private last: Seen[] = [];
  private pending = 0;

  /** `seconds` have passed since the last call. */
  hear(stones: readonly Stone[], seconds: number): Heard {
    const hit: Stone[] = [];
    let gained = 0;
    this.last = stones.map((stone) => {
      const before = this.last.find((each) => sameStone(each.stone, stone));
      if (!before) return { stone, speed: 0, top: 0, calm: RINGING };
      const speed = distance(before.stone, stone) / seconds;
      // A late patch makes a stone stop and jump, so a hit needs far more than its recent top speed.
      const struck =
        stone.y > HOG_Y &&
        speed > STRUCK * before.top &&
        before.calm >= RINGING &&
        this.last.length > 1;
      if (struck) hit.push(before.stone);
      if (struck || this.pending > 0) gained = Math.max(gained, speed - before.top);
      return {
        stone,
        speed,
        top: Math.max(speed, before.top * FADE ** seconds),
        calm: struck ? 0 : before.calm + seconds,
      };
    });
    // A contact falls somewhere between two samples, so its gain in speed is spread over two.
    const knock = this.pending > 0 ? strengthOf(this.pending + gained) : 0;
    this.pending = this.pending > 0 ? 0 : gained;
    return {
      rumble: strengthOf(Math.max(0, ...this.last.map(({ speed }) => speed))),
      knock,
      touches: hit.flatMap((stone) => touchOf(stone, stones)),
    };
  }
}

/** Where a stone that has just been set moving was touched, if another stone is near enough. */
function touchOf(stone: Stone, stones: readonly Stone[]): Touch[] {
  const [other] = stones
    .filter((each) => !sameStone(each, stone))
    .toSorted((a, b) => distance(a, stone) - distance(b, stone));
  if (!other || distance(other, stone) > 4 * STONE_RADIUS) return [];
  const share = STONE_RADIUS / distance(other, stone);
  const across = Math.atan2(other.x - stone.x, stone.y - other.y);
  return [{ x: lerp(stone.x, other.x, share), y: lerp(stone.y, other.y, share), across }];
}
