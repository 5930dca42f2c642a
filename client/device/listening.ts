import { clamp } from "../../shared/math.ts";
import { distance } from "../../shared/sheet.ts";
import { sameStone, type Stone } from "../../shared/stones.ts";

/** As seen on screen, in m/s: a hard hit at brisk pace, and the least that makes a sound. */
const SPEED = { full: 6, least: 0.02 } as const;

const strengthOf = (speed: number): number =>
  speed < SPEED.least ? 0 : Math.sqrt(clamp(speed / SPEED.full, 0, 1));

/** Works out the sounds of one throw from where its stones are seen, so that they match the picture. */
export class Listener {
  private last: { readonly stone: Stone; readonly speed: number }[] = [];
  private pending = 0;

  /** `seconds` have passed since the last call. */
  hear(stones: readonly Stone[], seconds: number): { rumble: number; knock: number } {
    let gained = 0;
    this.last = stones.map((stone) => {
      const before = this.last.find((each) => sameStone(each.stone, stone));
      if (!before) return { stone, speed: Infinity };
      const speed = distance(before.stone, stone) / seconds;
      // Only a contact makes a stone much faster. The thrown one starts at the hack, far from any.
      if (speed > 1.5 * before.speed && stone.y > -10)
        gained = Math.max(gained, speed - before.speed);
      return { stone, speed };
    });
    // A contact falls somewhere inside one look, so its gain is spread over two.
    const knock = this.pending > 0 ? strengthOf(this.pending + gained) : 0;
    this.pending = this.pending > 0 ? 0 : gained;
    const speeds = this.last.map(({ speed }) => speed).filter(Number.isFinite);
    return { rumble: strengthOf(Math.max(0, ...speeds)), knock };
  }
}
