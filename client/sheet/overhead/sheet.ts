import {
  BACK_LINE_Y,
  BOARDS_Y,
  FAR_HACK_Y,
  feet,
  HACK,
  HALF_WIDTH,
  HOG_Y,
  NEAR_HOG_Y,
  NEAR_TEE_Y,
} from "../../../shared/curling/sheet.ts";
import type { Graphics, Image, Layers } from "../scene/layers.ts";
import { ICE_KEY, keepSize, PEBBLE_KEY, TEXTURE_SIZE, WORDMARK_KEY } from "../scene/textures.ts";
import { COLOUR, HOUSE } from "../scene/theme.ts";
import type { Camera } from "./camera.ts";
import { SHEET_ENDS } from "./framing.ts";

const HOG_LINE_WIDTH = feet(4 / 12);
const THIN_LINE = 0.013;
/** The stripes give the eye something to measure speed by. */
const BOARDS = { width: 0.13, stripe: 0.5, stripeEvery: 2.75 } as const;
const WORDMARK = 3.4;

export function drawHouse(g: Graphics, x: number, y: number, scale = 1): void {
  for (const [radius, colour] of HOUSE) g.fillStyle(colour).fillCircle(x, y, radius * scale);
}

/** One end of the sheet, about the tee at `y`. `toward` is the way to its hack: 1 up the sheet, or −1. */
function drawEnd(g: Graphics, y: number, toward: 1 | -1): void {
  const band = (from: number, to: number): unknown =>
    g.fillRect(-HALF_WIDTH, y + toward * from, 2 * HALF_WIDTH, toward * (to - from));
  g.fillStyle(COLOUR.boards, 0.13);
  band(BACK_LINE_Y, SHEET_ENDS.far);
  drawHouse(g, 0, y);
  g.fillStyle(COLOUR.line, 0.75);
  for (const line of [0, BACK_LINE_Y]) band(line - THIN_LINE / 2, line + THIN_LINE / 2);
  g.fillStyle(COLOUR.hogLine);
  band(HOG_Y - HOG_LINE_WIDTH, HOG_Y);
  g.fillStyle(COLOUR.boards);
  band(BOARDS_Y + 0.25, SHEET_ENDS.far);
  g.fillStyle(COLOUR.night);
  for (const x of [-0.23, 0.08]) g.fillRect(x, y + toward * FAR_HACK_Y, 0.15, toward * 0.22);
}

/** The ice and what is painted in it. What is out of view is hidden, since all else is drawn on each frame. */
export class Sheet {
  private readonly tiles: Image[] = [];
  private readonly ends: Readonly<Record<"far" | "near", Graphics>>;
  private readonly wordmark: Image;
  private readonly lines: Graphics;

  constructor(layers: Layers) {
    const { add } = layers.scene;
    const ice = add.image(0, -SHEET_ENDS.far, ICE_KEY).setOrigin(0.5, 0);
    layers.onIce(ice.setDisplaySize(2 * HALF_WIDTH, SHEET_ENDS.far - SHEET_ENDS.near), "floor");
    const wordmark = add.image(0, -NEAR_TEE_Y / 2, WORDMARK_KEY).setDisplaySize(WORDMARK, WORDMARK);
    this.wordmark = layers.onIce(wordmark, "floor");
    this.ends = { far: layers.sheetGraphics("sheet"), near: layers.sheetGraphics("sheet") };
    drawEnd(this.ends.far, 0, 1);
    drawEnd(this.ends.near, NEAR_TEE_Y, -1);
    this.lines = layers.sheetGraphics("sheet");

    for (let top = SHEET_ENDS.far; top > SHEET_ENDS.near; top -= TEXTURE_SIZE.pebble) {
      for (const x of [-HALF_WIDTH, 0]) {
        const tile = add.image(x, -top, PEBBLE_KEY).setOrigin(0, 0);
        this.tiles.push(layers.onIce(tile, "pebble"));
      }
    }
  }

  /** `grain` is how much of the pebble shows, from 0 to 1. */
  draw({ top, bottom }: Camera, grain: number): void {
    this.ends.far.setVisible(top > HOG_Y - HOG_LINE_WIDTH);
    this.ends.near.setVisible(bottom < NEAR_HOG_Y + HOG_LINE_WIDTH);
    this.wordmark.setVisible(
      Math.abs((top + bottom - NEAR_TEE_Y) / 2) < (top - bottom + WORDMARK) / 2,
    );
    this.drawLines(top, bottom);
    const size = TEXTURE_SIZE.pebble;
    for (const tile of this.tiles) {
      tile.setVisible(grain > 0 && -tile.y > bottom && -tile.y - size < top);
      if (tile.visible) keepSize(tile, size).setAlpha(grain);
    }
  }

  /** The centre line, and the boards, whose inner edges are the side lines. */
  private drawLines(top: number, bottom: number): void {
    const g = this.lines.clear().fillStyle(COLOUR.line, 0.75);
    g.fillRect(-THIN_LINE / 2, HACK.y, THIN_LINE, FAR_HACK_Y - HACK.y);
    const { width, stripe, stripeEvery } = BOARDS;
    const sides = [-HALF_WIDTH - width, HALF_WIDTH];
    g.fillStyle(COLOUR.boards);
    for (const x of sides) g.fillRect(x, SHEET_ENDS.near, width, SHEET_ENDS.far - SHEET_ENDS.near);
    g.fillStyle(COLOUR.boardStripe);
    for (let y = HOG_Y + 2; y > Math.max(SHEET_ENDS.near, bottom - stripe); y -= stripeEvery)
      for (const x of y < top ? sides : []) g.fillRect(x, y, width, stripe);
  }
}
