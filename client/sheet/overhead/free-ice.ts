import type { Point } from "../../../shared/curling/sheet.ts";
import { clamp } from "../../../shared/math.ts";
import { around, overlap, type Rect, type Size } from "../scene/rects.ts";
import type { Camera } from "./camera.ts";
import { stoneBox } from "./framing.ts";

/** Finds places for one frame's labels, clear of the stones, the covers and one another. */
export class FreeIce {
  private readonly taken: Rect[];

  constructor(
    private readonly camera: Camera,
    stones: readonly Point[],
    covers: readonly Rect[],
  ) {
    this.taken = [...covers, ...stones.map((stone) => stoneBox(camera.rect, camera, stone))];
  }

  reserve(box: Rect): void {
    this.taken.push(box);
  }

  /** The first of the `middles` that is free once it is moved into view. With none, a label is left out. */
  take({ width, height }: Size, middles: readonly Point[]): Point | undefined {
    const { rect } = this.camera;
    for (const { x, y } of middles) {
      const middle = {
        x: clamp(x, rect.x + width / 2, rect.x + rect.width - width / 2),
        y: clamp(y, rect.y + height / 2, rect.y + rect.height - height / 2),
      };
      const box = around(middle, { width, height });
      if (this.taken.some((other) => overlap(other, box))) continue;
      this.reserve(box);
      return middle;
    }
    return undefined;
  }
}
