import { HACK, HALF_WIDTH, HOG_Y, NEAR_HOG_Y, RINGS } from "../../../shared/curling/sheet.ts";
import type { Stone } from "../../../shared/curling/stones.ts";
import { lerp, progress } from "../../../shared/math.ts";
import { SHEET_ENDS, type Camera, type Rect } from "./camera.ts";
import type { Graphics, Layers } from "./layers.ts";
import { drawHouse, NEAR_TEE_Y } from "./sheet.ts";
import { drawDot } from "./stones.ts";
import { COLOUR } from "./theme.ts";

const INSET = 5;
/** The share of the rail's height that goes to the ice from the house down to the hog line. */
const GUARD_SHARE = 0.2;

/** The whole sheet in a strip. The house keeps its shape, and the long approach is squeezed. */
export class Rail {
  private readonly graphics: Graphics;
  private strip: Rect = { x: 0, y: 0, width: 1, height: 1 };
  /** Places on the sheet and on screen that match, from the top down. */
  private knots: (readonly [sheetY: number, screenY: number])[] = [];

  constructor(layers: Layers) {
    this.graphics = layers.screenGraphics();
  }

  layOut(box: Rect): void {
    const width = box.width - 2 * INSET;
    const height = box.height - 2 * INSET;
    const y = box.y + INSET;
    this.strip = { x: box.x + INSET, y, width, height };
    const houseFront = y + (SHEET_ENDS.far + RINGS.twelve) * this.scale;
    this.knots = [
      [SHEET_ENDS.far, y],
      [-RINGS.twelve, houseFront],
      [HOG_Y, houseFront + height * GUARD_SHARE],
      [SHEET_ENDS.near, y + height],
    ];
  }

  sheetY(screenY: number): number {
    return this.convert(screenY, 1, 0);
  }

  draw(stones: readonly Stone[], camera: Camera): void {
    const { x, y, width, height } = this.strip;
    const middle = x + width / 2;
    const screenY = (sheetY: number): number => this.convert(sheetY, 0, 1);
    const g = this.graphics.clear();

    g.fillStyle(COLOUR.railIce).fillRoundedRect(x, y, width, height, 6);
    const top = screenY(camera.top);
    const seen = Math.max(12, screenY(camera.bottom) - top);
    g.fillStyle(COLOUR.ice).fillRoundedRect(x, top, width, seen, 4);

    for (const tee of [0, NEAR_TEE_Y]) drawHouse(g, middle, screenY(tee), this.scale);
    g.fillStyle(COLOUR.hogLine);
    for (const line of [HOG_Y, NEAR_HOG_Y]) g.fillRect(x, screenY(line), width, 1.5);
    g.fillStyle(COLOUR.night).fillRect(middle - 4, screenY(HACK.y) - 1.5, 8, 3);
    g.lineStyle(2, COLOUR.white).strokeRoundedRect(x - 1, top - 1, width + 2, seen + 2, 6);

    for (const stone of stones) {
      const at = [middle + stone.x * this.scale, screenY(stone.y)] as const;
      const radius = stone.y < HOG_Y ? 4 : 2.4;
      g.fillStyle(COLOUR.night).fillCircle(...at, radius + 0.7);
      drawDot(g, stone.team, ...at, radius);
    }
  }

  private get scale(): number {
    return this.strip.width / (2 * HALF_WIDTH);
  }

  private convert(value: number, from: 0 | 1, to: 0 | 1): number {
    let result = this.knots[0]![to];
    for (let index = 1; index < this.knots.length; index++) {
      const [above, below] = [this.knots[index - 1]!, this.knots[index]!];
      const share = progress(above[from], below[from], value);
      if (share > 0) result = lerp(above[to], below[to], share);
    }
    return result;
  }
}
