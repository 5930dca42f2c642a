import {
  HACK,
  HALF_WIDTH,
  HOG_Y,
  NEAR_HOG_Y,
  NEAR_TEE_Y,
  RINGS,
} from "../../../shared/curling/sheet.ts";
import type { Stone } from "../../../shared/curling/stones.ts";
import { clamp, lerp, progress } from "../../../shared/math.ts";
import type { Graphics, Layers } from "../scene/layers.ts";
import type { Rect } from "../scene/rects.ts";
import { Still } from "../scene/still.ts";
import { COLOUR, drawDot } from "../scene/theme.ts";
import type { Camera } from "./camera.ts";
import { SHEET_ENDS } from "./framing.ts";
import { drawHouse } from "./sheet.ts";

const INSET = { x: 7, y: 5 } as const;
/**
 * The rail's greatest width over height. A short rail is narrowed, so that both houses stay round and
 * apart.
 */
const STOUTEST = 0.25;
/** The share of the rail's height that goes to the ice from the house down to the hog line. */
const GUARD_SHARE = { usual: 0.2, most: 0.28 } as const;

/** The whole sheet in a strip. The house keeps its shape, and the long approach is squeezed. */
export class Rail {
  private readonly graphics: Graphics;
  /** The sheet itself, which changes only with the layout. */
  private readonly plan: Graphics;
  private readonly still: Still;
  private strip: Rect = { x: 0, y: 0, width: 1, height: 1 };
  /** Places on the sheet and on screen that match, from the top down. */
  private knots: (readonly [sheetY: number, screenY: number])[] = [];

  private laidOut = "";

  constructor(private readonly layers: Layers) {
    this.graphics = layers.screenGraphics();
    this.plan = layers.offstage(layers.scene.add.graphics());
    this.still = new Still(layers, "rail");
  }

  /** `column` is the whole height, of which `box` is what the chips leave. */
  layOut(box: Rect, column: number): void {
    const key = JSON.stringify([box, column, this.layers.ratio]);
    if (key === this.laidOut) return;
    this.laidOut = key;
    const height = Math.max(1, box.height - 2 * INSET.y);
    const width = clamp(box.width - 2 * INSET.x, 0, height * STOUTEST);
    const y = box.y + INSET.y;
    this.strip = { x: box.x + (box.width - width) / 2, y, width, height };
    const houseFront = y + (SHEET_ENDS.far + RINGS.twelve) * this.scale;
    // The hog line stays put as chips come and go, for as long as there is room.
    const guards = Math.min((column - 2 * INSET.y) * GUARD_SHARE.usual, height * GUARD_SHARE.most);
    this.knots = [
      [SHEET_ENDS.far, y],
      [-RINGS.twelve, houseFront],
      [HOG_Y, houseFront + guards],
      [SHEET_ENDS.near, y + height],
    ];
    this.paintPlan();
  }

  /** Has the rail painted again, after the canvas has been wiped. */
  invalidate(): void {
    this.laidOut = "";
  }

  sheetY(screenY: number): number {
    return this.convert(screenY, 1, 0);
  }

  draw(stones: readonly Stone[], camera: Camera): void {
    const { x, width } = this.strip;
    const g = this.graphics.clear();
    if (width === 0) return;
    const top = this.screenY(camera.top);
    const seen = Math.max(12, this.screenY(camera.bottom) - top);
    g.fillStyle(COLOUR.white, 0.25).fillRect(x, top, width, seen);
    g.lineStyle(2.5, COLOUR.white).strokeRoundedRect(x - 1, top - 1, width + 2, seen + 2, 5);

    for (const stone of stones) {
      const at = [x + width / 2 + stone.x * this.scale, this.screenY(stone.y)] as const;
      const radius = stone.y < HOG_Y ? 4 : 2.4;
      g.fillStyle(COLOUR.night).fillCircle(...at, radius + 0.7);
      drawDot(g, stone.team, ...at, radius);
    }
  }

  private paintPlan(): void {
    const { x, y, width, height } = this.strip;
    const middle = x + width / 2;
    // A big screen leaves no room for the rail.
    if (width === 0) return this.still.paint({ x, y, width: 1, height: 1 }, []);
    const g = this.plan.clear().fillStyle(COLOUR.railIce).fillRoundedRect(x, y, width, height, 6);
    for (const tee of [0, NEAR_TEE_Y]) drawHouse(g, middle, this.screenY(tee), this.scale);
    g.fillStyle(COLOUR.hogLine);
    for (const line of [HOG_Y, NEAR_HOG_Y]) g.fillRect(x, this.screenY(line), width, 1.5);
    g.fillStyle(COLOUR.night).fillRect(middle - 4, this.screenY(HACK.y) - 1.5, 8, 3);
    this.still.paint({ x, y, width, height }, [g]);
  }

  private screenY(sheetY: number): number {
    return this.convert(sheetY, 0, 1);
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
